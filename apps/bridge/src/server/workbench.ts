import { basename } from 'node:path';
import { Client, Refusal } from '@wirebench/engine';
import {
  asString,
  type ConnectOptions,
  createViews,
  type ServerSpec,
  type ServerState,
  type Target,
  type Views,
  type WireEvent,
} from '@wirebench/wire';
import { LiveFindings } from './live-findings.ts';
import { WatchedResources } from './watched.ts';

export interface OpenServer {
  spec: ServerSpec;
  client: Client;
  views: Views;
  findings: LiveFindings;
  startedAt: number;
}

// Start-up output with no newline makes no event, so it is looked at regularly.
const STARTING_REFRESH_MS = 500;
const RUNNERS = /^(node|npx|bunx?|deno|tsx|python[\d.]*|uvx?|pipx|docker|go|dotnet|java|ruby|run|exec)(\.exe|\.cmd)?$/;

/** A name for a server that has not said its own. */
function guessName(target: Target): string {
  if (target.transport === 'http') return /\/\/(?:[^/]*@)?([^/?#]+)/.exec(target.url)?.[1] ?? target.url;
  const words = [target.command, ...target.args].filter((word) => !word.startsWith('-')).map((word) => basename(word));
  return words.find((word) => !RUNNERS.test(word)) ?? basename(target.command);
}

/** The servers that are open in this bridge. They outlive any page. */
export class Workbench {
  private readonly servers = new Map<string, OpenServer>();
  private readonly watchers = new Set<() => void>();
  private sending = false;

  constructor(private readonly defaults: ConnectOptions) {}

  add(spec: ServerSpec, record?: string): string {
    const watched = new WatchedResources();
    const onChange = (event?: WireEvent) => {
      this.sending = event?.type === 'http-request' || (event?.type === 'frame' && event.from === 'client');
      watched.check(client);
      this.changed();
    };
    const { timeoutMs = this.defaults.timeoutMs, protocol = this.defaults.protocol } = spec;
    const settings = { logLevel: 'debug', ...spec.settings };
    const client = new Client(spec.target, { ...spec, timeoutMs, protocol, settings, record, live: true, onChange });
    const { recorder } = client;
    const findings = new LiveFindings(recorder.folds, this.changed, async () => {
      const { muteKey, readMutes } = await import('./mutes.ts');
      return readMutes(muteKey(spec, recorder.masker.target));
    });
    this.servers.set(recorder.id, {
      spec,
      client,
      views: createViews(recorder.folds, recorder, findings),
      findings,
      startedAt: Date.now(),
    });
    this.connect(client);
    return recorder.id;
  }

  get(id: string): OpenServer {
    const server = this.servers.get(id);
    if (!server) throw new Refusal('That server is no longer open.');
    return server;
  }

  connect(client: Client): void {
    const timer = setInterval(this.changed, STARTING_REFRESH_MS);
    void client.connect().finally(() => clearInterval(timer));
  }

  async remove(id: string): Promise<void> {
    const { client } = this.get(id);
    this.servers.delete(id);
    await client.close();
    client.recorder.file.close();
  }

  /** Ends every server. They stay in the state, so that an open page keeps what it shows. */
  async close(): Promise<void> {
    await Promise.all([...this.servers.values()].map(({ client }) => client.close()));
  }

  /** `watcher` is called after every event, until the function that this gives is called. */
  watch(watcher: () => void): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }

  /** Whether the latest thing to happen is that Wirebench sent something. */
  justSent(): boolean {
    return this.sending;
  }

  state(): ServerState[] {
    return [...this.servers].map(([id, { spec, client, findings, startedAt }]) => {
      const { folds, masker, file } = client.recorder;
      const watched = client.settings.watched.map((uri) => masker.text(uri));
      return {
        id,
        name: spec.name || asString(folds.catalog.identity?.info.name)?.slice(0, 100) || guessName(masker.target),
        target: masker.target,
        saved: spec.saved,
        connection: client.state,
        signIn: client.signIn?.state,
        settings: { ...client.settings, watched },
        waiting: client.inbox.rounds.map(({ asked, call, method, name }) => ({ asked, call, method, name })),
        updates: watched.map((uri) => [uri, folds.catalog.updates.get(uri) ?? 0]),
        recording: { path: file.path, startedAt, problem: file.problem },
        findings: findings.state,
        versions: {
          seq: folds.seq,
          calls: folds.calls.version,
          catalog: folds.catalog.version,
          findings: findings.version,
        },
      };
    });
  }

  private readonly changed = (): void => {
    for (const watcher of this.watchers) watcher();
  };
}

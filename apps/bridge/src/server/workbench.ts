import { resolve } from 'node:path';
import { type Client, RecordingFile, Refusal } from '@wirebench/engine';
import type { ConfigSource, ConnectOptions, ServerSpec, ServerState, Message, WireEvent } from '@wirebench/wire';
import { OpenServer } from './open-server.ts';
import { RecordedTab, type Reopening } from './recorded-tab.ts';
import type { Tab, TabRecording } from './tab.ts';

export type { OpenServer };

// Start-up output with no newline makes no event, so it is looked at regularly.
const STARTING_REFRESH_MS = 500;

export interface Change {
  /** The same for all changes of one tab. */
  tab?: unknown;
  /** Wirebench sent something, so a reply may be about to follow. */
  sent?: boolean;
  replied?: boolean;
}

/** The tabs that are open in this bridge. They outlive any page. */
export class Workbench {
  /** Wirebench is stopping, so nothing new may begin. */
  closing = false;
  private readonly open = new Map<string, Tab>();
  private readonly watchers = new Set<(change: Change) => void>();

  constructor(
    private readonly defaults: ConnectOptions,
    /** A config that the command line named without choosing one of its servers. */
    readonly config?: ConfigSource,
  ) {}

  add(spec: ServerSpec, record?: string): string {
    const { timeoutMs = this.defaults.timeoutMs, protocol = this.defaults.protocol } = spec;
    const tab = Symbol();
    const onEvent = (event?: WireEvent, message?: Message) => {
      const sent = event?.type === 'http-request' || (event?.type === 'frame' && event.from === 'client');
      this.tell({ tab, sent, replied: !sent && (message?.kind === 'result' || message?.kind === 'error') });
    };
    const restart = () => this.connect(server.client);
    const server: OpenServer = new OpenServer(
      spec,
      { timeoutMs, protocol, record },
      onEvent,
      () => this.tell({ tab }),
      restart,
    );
    this.open.set(server.id, server);
    this.connect(server.client);
    return server.id;
  }

  /** Gives the tab that shows this file, opening a read-only one if there is none. */
  async reopen(path: string, options: Reopening = {}): Promise<Tab> {
    const known = this.tabOf(path);
    if (known) return known;
    const file = await RecordingFile.begin(resolve(path));
    const tab = this.tabOf(path) ?? new RecordedTab(file, options, () => this.tell({ tab: path }));
    if (tab.recording !== file) await file.close();
    this.open.set(tab.id, tab);
    this.changed();
    return tab;
  }

  get tabs(): Tab[] {
    return [...this.open.values()];
  }

  tab(id: string): Tab {
    const tab = this.open.get(id);
    if (!tab) throw new Refusal('That server is no longer open.');
    return tab;
  }

  tabOf(path: string): Tab | undefined {
    const wanted = resolve(path);
    return this.tabs.find(({ recording }) => recording.path === wanted);
  }

  recording(id: string): TabRecording {
    return this.tab(id).recording;
  }

  /** Hides the secrets that any tab knows. */
  mask(text: string): string {
    return this.tabs.reduce((masked, tab) => tab.mask(masked), text);
  }

  /** A tab that can send. */
  get(id: string): OpenServer {
    const tab = this.tab(id);
    if (tab instanceof OpenServer) return tab;
    throw new Refusal('This is a recording, so nothing can be sent. Connect to the server, or replay the recording.');
  }

  connect(client: Client): void {
    const timer = setInterval(this.changed, STARTING_REFRESH_MS);
    void client.connect().finally(() => clearInterval(timer));
  }

  async remove(id: string): Promise<void> {
    const tab = this.tab(id);
    this.open.delete(id);
    this.changed();
    await tab.close();
  }

  /** Ends every server. They stay in the state, so that an open page keeps what it shows. */
  async close(): Promise<void> {
    this.closing = true;
    await Promise.all(this.tabs.map((tab) => tab.stop()));
  }

  /** `watcher` is called after every event, until the function that this gives is called. */
  watch(watcher: (change: Change) => void): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }

  state(): ServerState[] {
    return this.tabs.map((tab) => tab.state());
  }

  /** Tells the pages that the state may differ. */
  readonly changed = (): void => this.tell({});

  private tell(change: Change): void {
    for (const watcher of this.watchers) watcher(change);
  }
}

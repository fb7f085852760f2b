import { setTimeout as sleep } from 'node:timers/promises';
import {
  asObject,
  type ClientSettings,
  declaresList,
  type JsonObject,
  LIST_KINDS,
  type ListKind,
  LISTS,
} from '@wirebench/wire';
import type { Connection } from './connection.ts';
import { listAll } from './listing.ts';

const RELIST_GAP_MS = 250;
const MAX_LISTEN_TRIES = 6;

/** The lists that a server declares, less skills if they are switched off. With none, it is still asked for tools. */
export function declaredLists(capabilities: JsonObject, { features }: ClientSettings): ListKind[] {
  const wanted = LIST_KINDS.filter((kind) => kind !== 'skills' || features.includes(kind));
  const declared = wanted.filter((kind) => declaresList(capabilities, kind));
  return declared.length > 0 ? declared : ['tools'];
}

/** The params of a `subscriptions/listen` for all that the server says may change, if anything may. */
export function listenParams(capabilities: JsonObject, watched: string[] = []): string | undefined {
  const changes = (capability: string) => asObject(capabilities[capability]).listChanged === true || undefined;
  const notifications = {
    toolsListChanged: changes('tools'),
    promptsListChanged: changes('prompts'),
    resourcesListChanged: changes('resources'),
    resourceSubscriptions: watched.length > 0 ? watched : undefined,
  };
  return Object.values(notifications).some(Boolean) ? JSON.stringify({ notifications }) : undefined;
}

/** Keeps one connection's catalog, watched resources and log level current, in either era. */
export class Changes {
  private readonly listing = new Map<ListKind, { again: boolean; done: Promise<void> }>();
  private applied: Pick<ClientSettings, 'watched' | 'logLevel'> = { watched: [] };
  private listen?: { seq: number; params: string };
  private tries = 0;

  constructor(
    private readonly connection: Connection,
    private readonly capabilities: JsonObject,
    private readonly declared: () => ListKind[],
  ) {}

  async relist(kinds = this.declared()): Promise<void> {
    await Promise.all(kinds.map((kind) => this.list(kind)));
  }

  notified(method: string): void {
    const changed = /^notifications\/(\w+)\/list_changed$/.exec(method)?.[1];
    // Skills have no notice of their own, so a server that changes them says that its resources have changed.
    const concerns = (kind: ListKind) =>
      LISTS[kind].capability === changed && (kind !== 'skills' || this.declared().includes(kind));
    if (changed !== undefined) void this.relist(LIST_KINDS.filter(concerns));
    if (method !== 'notifications/subscriptions/acknowledged') return;
    // Changes while the stream was down went unheard.
    if (this.tries > 0) void this.relist();
    setTimeout(() => (this.tries = 0), 60_000).unref();
  }

  apply({ watched, logLevel }: ClientSettings): void {
    const { connection, applied } = this;
    const send = (method: string, params: object) => connection.request(method, JSON.stringify(params), { auto: true });
    this.applied = { watched, logLevel };
    if (connection.dialect.era === 'modern') return this.subscribe();
    for (const uri of watched) if (!applied.watched.includes(uri)) send('resources/subscribe', { uri });
    for (const uri of applied.watched) if (!watched.includes(uri)) send('resources/unsubscribe', { uri });
    if (logLevel !== undefined && logLevel !== applied.logLevel && this.capabilities.logging)
      send('logging/setLevel', { level: logLevel });
  }

  /** One listing of a kind at a time; notices that come meanwhile cost one more between them. */
  private list(kind: ListKind): Promise<void> {
    const running = this.listing.get(kind);
    if (running) {
      running.again = true;
      return running.done;
    }
    const state = { again: false, done: listAll(this.connection, kind).then(() => undefined) };
    this.listing.set(kind, state);
    void state.done.then(async () => {
      await sleep(RELIST_GAP_MS, undefined, { ref: false });
      this.listing.delete(kind);
      if (state.again && !this.connection.trouble) await this.list(kind);
    });
    return state.done;
  }

  private subscribe(): void {
    const params = listenParams(this.capabilities, this.applied.watched);
    const old = this.listen;
    if (old?.params === params) return;
    this.listen = undefined;
    if (params) void this.stream(params);
    if (old) this.connection.cancel(old.seq, { kind: 'stopped', message: 'The subscription was replaced.' });
  }

  private async stream(params: string): Promise<void> {
    const { seq, outcome } = this.connection.request('subscriptions/listen', params, { auto: true });
    this.listen = { seq, params };
    const ended = await outcome;
    if (this.listen?.seq !== seq || (ended.kind === 'reply' && ended.message.kind === 'error')) return;
    this.listen = undefined;
    if (this.tries >= MAX_LISTEN_TRIES) return;
    await sleep(500 * 2 ** this.tries++, undefined, { ref: false });
    if (!this.connection.trouble) this.subscribe();
  }
}

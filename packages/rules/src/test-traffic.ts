// For tests: writes traffic that breaks no rule unless told to, and reads the findings.
import {
  type EventBody,
  eraOf,
  Folds,
  type JsonObject,
  LISTS,
  type Links,
  type ListKind,
  META,
  MODERN_REVISION,
  type Side,
  type WireEvent,
} from '@wirebench/wire';
import { type Finding, Findings } from './findings.ts';
import type { Group, Pace } from './group.ts';

type More = Links & { masked?: true; http?: number; encoding?: 'base64'; batch?: [number, number] };

export interface Setup {
  revision?: string;
  groups?: readonly Group[];
  pace?: Pace;
  /** The capabilities that each side declares; by default, all. */
  server?: JsonObject;
  client?: JsonObject;
  /** With `false`, the recording begins empty. */
  handshake?: boolean;
}

const CACHED =
  /^(server\/discover|resources\/read|skills\/get|(tools|skills|prompts|resources|resources\/templates)\/list)$/;
const INFO = { name: 'test', version: '1' };

export class Traffic {
  readonly events: WireEvent[] = [];
  readonly findings: Findings;
  readonly revision: string;
  readonly modern: boolean;
  conn = 1;
  private readonly folds = new Folds();
  private readonly methods = new Map<unknown, string>();
  private readonly client: JsonObject;
  private readonly server: JsonObject;

  constructor({ revision = MODERN_REVISION, groups, server, client, handshake = true, pace }: Setup = {}) {
    this.findings = new Findings(groups, pace);
    this.revision = revision;
    this.modern = eraOf(revision) === 'modern';
    this.client = client ?? { elicitation: { form: {}, url: {} }, sampling: { tools: {} }, roots: {} };
    this.server = server ?? {
      tools: { listChanged: true },
      prompts: { listChanged: true },
      resources: { listChanged: true, subscribe: true },
      completions: {},
      ...(this.modern ? {} : { logging: {} }),
    };
    if (handshake) this.handshake();
  }

  handshake(): void {
    const { revision, server: capabilities } = this;
    if (this.modern) return void this.ask('server/discover', {}, { supportedVersions: [revision], capabilities });
    const hello = { protocolVersion: revision, capabilities: this.client, clientInfo: INFO };
    this.ask('initialize', hello, { protocolVersion: revision, capabilities, serverInfo: INFO });
    this.notify('client', 'notifications/initialized');
  }

  /** Adds an event, and gives its `seq`. */
  add(body: EventBody & { masked?: true }, after = 1): number {
    const event = { ...body, seq: this.events.length + 1, t: this.folds.t + after };
    this.events.push(event);
    this.findings.push(this.folds.push(event));
    return event.seq;
  }

  /** A frame of exactly this text, or of this object with `jsonrpc` added. */
  frame(from: Side, message: string | object, more: More = {}): number {
    const text = typeof message === 'string' ? message : JSON.stringify({ jsonrpc: '2.0', ...message });
    return this.add({ type: 'frame', conn: this.conn, from, text, ...more });
  }

  /** A client's request with the `_meta` that its era needs. Gives its id, which is also its `seq`. */
  request(method: string, params: JsonObject = {}, more?: More): number {
    const id = this.events.length + 1;
    const own = { [META.revision]: this.revision, [META.clientInfo]: INFO, [META.capabilities]: this.client };
    const _meta = this.modern ? { ...own, ...(params._meta as object) } : params._meta;
    this.methods.set(id, method);
    return this.frame('client', { id, method, params: { ...params, _meta } }, more);
  }

  /** The server's result, with the members that its era needs. Set one to `undefined` to leave it out. */
  result(id: number, result: JsonObject, more?: More): number {
    const cached = CACHED.test(this.methods.get(id) ?? '') && result.resultType !== 'input_required';
    const own = { resultType: 'complete', ...(cached && { ttlMs: 0, cacheScope: 'private' }) };
    const meta = { _meta: { [META.serverInfo]: INFO } };
    return this.frame('server', { id, result: { ...(this.modern && { ...own, ...meta }), ...result } }, more);
  }

  error(id: number | null, code: unknown, data?: unknown, more?: More): number {
    return this.frame('server', { id, error: { code, message: 'Refused', data } }, more);
  }

  notify(from: Side, method: string, params?: JsonObject, more?: More): number {
    return this.frame(from, { method, params }, more);
  }

  /** A request and its result. Gives the `seq` of the result. */
  ask(method: string, params: JsonObject, result: JsonObject, links?: More): number {
    return this.result(this.request(method, params, links), result);
  }

  list(kind: ListKind, entries: unknown[], more?: JsonObject): number {
    return this.ask(LISTS[kind].method, {}, { [LISTS[kind].field]: entries, ...more }, { auto: true });
  }

  call(name: string, result: JsonObject, args: JsonObject = {}): number {
    return this.ask('tools/call', { name, arguments: args }, { content: [], ...result });
  }

  of(rule: string): Finding[] {
    return this.findings.all.filter((finding) => finding.rule === rule);
  }
}

/** A tool that breaks no rule. */
export const tool = (name: unknown, more?: JsonObject): JsonObject => ({
  name,
  description: 'Looks up one book by its number.',
  inputSchema: { type: 'object', properties: {} },
  ...more,
});

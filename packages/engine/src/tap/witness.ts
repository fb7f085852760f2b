import {
  asArray,
  askedBy,
  asObject,
  asString,
  BoundedMap,
  eraOf,
  type Failure,
  type JsonObject,
  type Links,
  META,
  type Message,
  otherSide,
  preview,
  type Reply,
  type Side,
  subjectOf,
  textAt,
} from '@wirebench/wire';
import { type Arrival, batchOf, type Read, type Reader } from '../transports/transport.ts';
import { fingerprint } from './fingerprint.ts';
import { type Attempt, attemptOf, RoundLinks } from './round-links.ts';
import type { TapLog } from './tap-log.ts';

/** What a host sends to run the connection, and not because someone called for it. */
const HOUSEKEEPING =
  /\/list$|^(initialize|ping|server\/discover|completion\/complete|logging\/setLevel|subscriptions\/listen|resources\/(un)?subscribe|tasks\/(get|cancel|result))$/;

/** A request that has had no reply. */
export interface OpenRequest {
  key: string;
  seq: number;
  t: number;
  conn: number;
  method: string;
  name?: string;
  /** The revision that a modern request names. */
  revision?: string;
  attempt?: Attempt;
  failed?: true;
}

type Origin = Pick<Links, 'exact'> & { http?: number; batch?: Arrival['batch'] };

const keyOf = (conn: number, from: Side, id: string) => fingerprint(`${conn} ${from} ${id}`);

/**
 * Records a host's conversation as Wirebench records its own: with the links, the `ready` event and the failures
 * that the host does not put on the wire. Every fold and command can then read it as it is.
 */
export class Witness {
  /** The JSON of each listed tool that has parameters mirrored in headers, by name. */
  readonly mirroringTools = new BoundedMap<string, string>(1000);
  private readonly open = new BoundedMap<string, OpenRequest>(10_000);
  private readonly revisions = new BoundedMap<number, string>(10_000);
  private readonly withheld = new BoundedMap<string, true>(1000);
  private readonly rounds = new RoundLinks();

  constructor(private readonly log: TapLog) {}

  /** Takes what the server sends on one connection. `sse` tells whether that has turned out to be HTTP+SSE. */
  reader(conn: number, sse?: () => true | undefined): Reader {
    return {
      conn,
      recorder: this.log,
      awaits: (id) => this.request(conn, 'client', id) !== undefined,
      frame: (payload, text, message, { http, batch, at } = {}) => {
        const seq = this.log.record({ type: 'frame', conn, from: 'server', http: http?.seq, batch, ...payload }, at);
        this.follow({ conn, from: 'server', seq, sse: sse?.() }, text, message);
      },
    };
  }

  /** Records whatever the host sent as a frame, or as each frame of a batch. Gives the requests that it opened. */
  fromHost(conn: number, read: Read, origin: Origin): OpenRequest[] {
    const { payload, text, message } = read;
    const members = batchOf(read);
    if (members)
      return members.flatMap((member, index) =>
        this.fromHost(conn, member, { ...origin, batch: [index, members.length] }),
      );
    const links: Links = {};
    // The host is not at fault for cancelling a request that it did send.
    if (isCancellation(message) && this.withheld.has(keyOf(conn, 'client', cancelledId(text))))
      links.experiment = 'breakpoint';
    let attempt: Omit<Attempt, 'seq'> | undefined;
    if (message.kind === 'notification' || (message.kind === 'request' && HOUSEKEEPING.test(message.method)))
      links.auto = true;
    else if (message.kind === 'request') {
      const { method, params } = message;
      attempt = attemptOf(conn, method, params);
      links.continues = this.rounds.retried(attempt, params);
    }
    const seq = this.log.record({ type: 'frame', conn, from: 'client', ...origin, ...links, ...payload }, read.at);
    const opened = this.follow({ conn, from: 'client', seq }, text, message);
    if (opened && attempt && seq > 0) opened.attempt = { ...attempt, seq };
    return opened ? [opened] : [];
  }

  /** A breakpoint has caught this request of the host's, so the server may never see it. */
  withhold(conn: number, id: string): void {
    this.withheld.set(keyOf(conn, 'client', id), true);
  }

  /** The unanswered request that one side sent with this id. */
  request(conn: number, from: Side, id: string): OpenRequest | undefined {
    return this.open.get(keyOf(conn, from, id));
  }

  isWaiting(request: OpenRequest): boolean {
    return !request.failed && this.open.get(request.key) === request;
  }

  /** No reply is to be expected any more. One that comes all the same is still known. */
  fail(request: OpenRequest, { kind, message }: Failure): void {
    if (!this.isWaiting(request)) return;
    request.failed = true;
    if (request.seq > 0) this.log.record({ type: 'failure', request: request.seq, kind, message });
  }

  /** Fails what is open on one connection, or on all. */
  failAll(failure: Failure, conn?: number): void {
    for (const request of this.open.values()) if (request.conn === (conn ?? request.conn)) this.fail(request, failure);
  }

  private follow(at: { conn: number; from: Side; seq: number; sse?: true }, text: string, message: Message) {
    const { conn, from, seq } = at;
    if (message.kind === 'request') {
      const { id, method, params } = message;
      const name = subjectOf(params);
      const request: OpenRequest = {
        key: keyOf(conn, from, id),
        seq,
        t: this.log.now(),
        conn,
        method: preview(method),
        name: name && preview(name),
        revision: revisionIn(asObject(params._meta)[META.revision]),
      };
      this.open.set(request.key, request);
      return request;
    }
    if (message.kind === 'result' || message.kind === 'error') {
      const request = this.request(conn, otherSide(from), message.id);
      if (request) this.open.delete(request.key);
      if (request && from === 'server') this.replied(request, message, at.sse);
    } else if (isCancellation(message)) {
      const request = this.request(conn, from, cancelledId(text));
      const who = from === 'client' ? 'host' : 'server';
      if (request) this.fail(request, { kind: 'cancelled', message: `The ${who} cancelled the request.` });
    }
    return undefined;
  }

  private listed({ name, inputSchema }: JsonObject): void {
    const text = JSON.stringify({ inputSchema });
    if (text.includes('"x-mcp-header"')) this.mirroringTools.set(String(name), text);
    else this.mirroringTools.delete(String(name));
  }

  private replied(request: OpenRequest, reply: Reply, sse: true | undefined): void {
    const { conn, attempt } = request;
    const result = reply.kind === 'result' ? reply.result : undefined;
    if (attempt && askedBy(reply)) this.rounds.asked(attempt, result);
    if (!result) return;
    if (request.method === 'tools/list') for (const tool of asArray(result.tools)) this.listed(asObject(tool));
    // Some legacy servers give an empty result to any method.
    const modern = result.resultType !== undefined || asArray(result.supportedVersions).length > 0;
    const revision =
      request.method === 'initialize' ? revisionIn(result.protocolVersion) : modern ? request.revision : undefined;
    if (revision === undefined || revision === this.revisions.get(conn)) return;
    this.revisions.set(conn, revision);
    this.log.record({ type: 'ready', conn, era: eraOf(revision), revision, sse });
  }
}

const isCancellation = (message: Message) =>
  message.kind === 'notification' && message.method === 'notifications/cancelled';
const cancelledId = (text: string) => textAt(text, ['params', 'requestId']) ?? '';
const revisionIn = (value: unknown) => /^\d{4}-\d\d-\d\d$/.exec(asString(value) ?? '')?.[0];

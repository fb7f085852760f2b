import {
  type Failure,
  type Links,
  type Message,
  messageOf,
  objectText,
  oneLineJson,
  type Payload,
  type Reply,
  readMessage,
  type Target,
} from '@wirebench/wire';
import { type Dialect, withMeta } from './eras.ts';
import type { Recorder } from './recording/recorder.ts';
import { openStdio } from './transports/stdio.ts';
import { OVERSIZE, type Peer, type Transport, type Trouble } from './transports/transport.ts';

/** How a request ended: with the server's reply, unmasked, or with Wirebench's own conclusion. */
export type Outcome =
  | { kind: 'reply'; seq: number; text: string; message: Reply; httpStatus?: number }
  | { kind: 'failure'; failure: Trouble };

export interface Sent {
  seq: number;
  /** For a frame that expects no reply, this settles when it has been delivered. */
  outcome: Promise<Outcome>;
}

export interface SendOptions extends Links {
  /** How long the server may stay silent about this request; Infinity for a stream. */
  timeoutMs?: number;
}

export interface ConnectionListener {
  /** A request or notification from the server. */
  message(connection: Connection, seq: number, text: string, message: Message): void;
  /** Whether the person is being asked something that this connection's requests may be waiting for. */
  paused(connection: Connection): boolean;
  closed(connection: Connection, trouble: Trouble): void;
}

interface Pending {
  id: string;
  method: string;
  timeoutMs: number;
  timer?: NodeJS.Timeout;
  abort?: () => void;
  doubt?: Failure;
  settle(outcome: Outcome): void;
}

// After a broken frame with a request's id, a sound one may still follow.
const GARBLED_GRACE_MS = 2000;
const idsNear = (text: string) =>
  [...`${text.slice(0, 200)} ${text.slice(-200)}`.matchAll(/"id"\s*:\s*(-?\d+|"[^"]*")/g)].map((match) => match[1]);

/** One process or HTTP endpoint: sends frames, settles requests, and times them out on silence. */
export class Connection implements Peer {
  trouble?: Trouble;
  private transport?: Transport;
  private opening?: Promise<void>;
  private closing?: Promise<void>;
  private readonly pending = new Map<number, Pending>();

  constructor(
    readonly conn: number,
    readonly target: Target,
    readonly recorder: Recorder,
    public dialect: Dialect,
    private readonly ids: { last: number },
    private readonly timeoutMs: number,
    private readonly listener: ConnectionListener,
  ) {}

  open(): Promise<void> {
    this.opening ??= this.openTransport().then(
      (transport) => void (this.transport = transport),
      (error: unknown) => this.closed({ kind: 'transport', message: messageOf(error) }),
    );
    return this.opening;
  }

  request(method: string, params: string | undefined, options: SendOptions): Sent {
    const id = String(++this.ids.last);
    const full = withMeta(params, [['progressToken', options.auto ? undefined : id], ...this.dialect.meta()]);
    return this.send(
      frameText([
        ['id', id],
        ['method', JSON.stringify(method)],
        ['params', full],
      ]),
      options,
    );
  }

  notify(method: string, params: string | undefined, links: Links = { auto: true }): Sent {
    return this.send(
      frameText([
        ['method', JSON.stringify(method)],
        ['params', params],
      ]),
      links,
    );
  }

  /** Answers a request that the server pushed. */
  respond(id: string, member: 'result' | 'error', text: string): void {
    this.send(
      frameText([
        ['id', id],
        [member, text],
      ]),
      {},
    );
    // The server's time starts again from the answer.
    for (const { timer } of this.pending.values()) timer?.refresh();
  }

  send(text: string, { timeoutMs = this.timeoutMs, ...links }: SendOptions): Sent {
    const { transport, recorder, conn, trouble } = this;
    if (trouble || !transport)
      return { seq: 0, outcome: Promise.resolve({ kind: 'failure', failure: trouble ?? STOPPED }) };
    const message = readMessage(text);
    let seq = 0;
    const outcome = new Promise<Outcome>((settle) => {
      const abort = transport.send({
        text,
        headers: () => this.dialect.headers(text, message),
        record: (http) =>
          (seq = recorder.record({ type: 'frame', conn, from: 'client', http, ...links, text }, message).event.seq),
        heard: () => this.pending.get(seq)?.timer?.refresh(),
        ended: (failure) =>
          message.kind === 'request'
            ? this.fail(seq, this.pending.get(seq)?.doubt ?? failure)
            : this.delivered(failure, settle),
      });
      if (message.kind !== 'request') return abort ? undefined : settle({ kind: 'failure', failure: STOPPED });
      const { id, method } = message;
      // An id that the person typed is never one that Wirebench uses later.
      if (links.exact && /^\d{1,9}$/.test(id)) this.ids.last = Math.max(this.ids.last, Number(id));
      const request: Pending = { id, method, timeoutMs, abort, settle };
      if (timeoutMs !== Infinity && method !== 'subscriptions/listen')
        request.timer = setTimeout(() => this.silence(seq, request), timeoutMs);
      this.pending.set(seq, request);
    });
    return { seq, outcome };
  }

  /** Gives up on a request and tells the server, as its transport and era require. */
  cancel(seq: number, failure: Failure): void {
    const request = this.pending.get(seq);
    if (!request) return;
    this.fail(seq, failure);
    const opening = request.method === 'initialize' || request.method === 'server/discover';
    if (!opening && (this.target.transport === 'stdio' || this.dialect.era === 'legacy')) {
      this.notify(
        'notifications/cancelled',
        objectText([
          ['requestId', request.id],
          ['reason', JSON.stringify(failure.message)],
        ]),
      );
    }
    request.abort?.();
  }

  /** Stops waiting for whichever opening request the server ignored. */
  dropOpening(): void {
    for (const seq of this.pending.keys())
      this.cancel(seq, {
        kind: 'stopped',
        message: 'The server did not answer this, and the connection no longer needs it.',
      });
  }

  /** The server has torn down the subscription with this id. */
  streamEnded(id: string): void {
    const stream = [...this.pending].find(
      ([, request]) => request.id === id && request.method === 'subscriptions/listen',
    );
    if (stream) this.fail(stream[0], { kind: 'stopped', message: 'The server ended the subscription.' });
  }

  listen(): void {
    this.transport?.listen?.();
  }

  stderr(): string {
    return this.transport?.stderr?.() ?? '';
  }

  close(): Promise<void> {
    this.closed(STOPPED);
    this.closing ??= this.opening?.then(() => this.transport?.close());
    return this.closing ?? Promise.resolve();
  }

  frame(payload: Payload, text: string, message: Message, http?: { seq: number; status: number }): void {
    const { recorder, conn } = this;
    const { event, exchange } = recorder.record(
      { type: 'frame', conn, from: 'server', http: http?.seq, ...payload },
      message,
    );
    const about = exchange?.from === 'client' ? exchange : recorder.folds.exchanges.carriedBy(http?.seq);
    const request = this.pending.get(about?.seq ?? 0);
    request?.timer?.refresh();
    if (request) request.doubt = undefined;
    if (message.kind === 'request' || message.kind === 'notification')
      this.listener.message(this, event.seq, text, message);
    else if (message.kind === 'malformed') this.garbled(text, message, about?.seq);
    else if (exchange)
      this.take(exchange.seq)?.settle({ kind: 'reply', seq: event.seq, text, message, httpStatus: http?.status });
    else if (message.kind === 'error' && message.id === 'null') this.unaddressed(message);
  }

  awaits(id: string): boolean {
    return [...this.pending.values()].some((request) => request.id === id);
  }

  oversize(head: string): void {
    const timed = [...this.pending].filter(([, request]) => request.timer);
    const hit =
      timed.find(([, { id }]) => idsNear(head.slice(0, 200)).includes(id)) ??
      (timed.length === 1 ? timed[0] : undefined);
    if (hit) this.fail(hit[0], { kind: 'limit', message: OVERSIZE });
    else this.recorder.record({ type: 'failure', kind: 'limit', message: OVERSIZE });
  }

  closed(trouble: Trouble): void {
    if (this.trouble) return;
    this.trouble = trouble;
    this.listener.closed(this, trouble);
    for (const seq of this.pending.keys()) this.fail(seq, trouble);
  }

  private async openTransport(): Promise<Transport> {
    if (this.target.transport === 'stdio') return openStdio(this.target, this);
    const { openHttp } = await import('./transports/http.ts');
    return openHttp(this.target, this, () => [['MCP-Protocol-Version', this.dialect.revision]]);
  }

  private take(seq: number): Pending | undefined {
    const request = this.pending.get(seq);
    clearTimeout(request?.timer);
    this.pending.delete(seq);
    return request;
  }

  private fail(seq: number, failure: Trouble): void {
    const request = this.take(seq);
    if (!request) return;
    this.recorder.record({
      type: 'failure',
      request: seq,
      kind: failure.kind,
      message: failure.message,
      stderr: failure.stderr,
    });
    request.settle({ kind: 'failure', failure });
  }

  /** The HTTP exchange of a frame that expects no reply has ended. */
  private delivered(failure: Trouble, settle: Pending['settle']): void {
    const { kind, message, httpStatus = 500 } = failure;
    if (httpStatus >= 300 && kind !== 'stopped') this.recorder.record({ type: 'failure', kind, message });
    settle({ kind: 'failure', failure });
  }

  private silence(seq: number, request: Pending): void {
    if (this.listener.paused(this)) return void request.timer?.refresh();
    const message = `The server said nothing about ${request.method} for ${request.timeoutMs / 1000} s, so the request timed out. --timeout allows longer.`;
    this.cancel(seq, { kind: 'timeout', message, stderr: this.stderr() || undefined });
  }

  /** A legacy server may refuse the opening probe with an error that names no request. */
  private unaddressed({ error }: Extract<Message, { kind: 'error' }>): void {
    const probe = [...this.pending].find(([, request]) => request.method === 'server/discover');
    if (probe)
      this.fail(probe[0], {
        kind: 'stopped',
        answered: true,
        message: `The server sent an error with no id: ${JSON.stringify(error.message)}`,
      });
  }

  private garbled(
    text: string,
    { id, problem, pastLimit }: Extract<Message, { kind: 'malformed' }>,
    carrier?: number,
  ): void {
    const ids = id === undefined ? idsNear(text) : [id];
    const seq = [...this.pending].find(
      ([at, request]) => request.timer && (at === carrier || ids.includes(request.id)),
    )?.[0];
    if (seq === undefined) return;
    const failure: Trouble = {
      answered: true,
      kind: pastLimit ? 'limit' : 'transport',
      message: `The server’s reply is ${problem}. It is in the traffic as it came.`,
    };
    if (pastLimit) this.fail(seq, failure);
    else this.doubt(seq, failure);
  }

  /** Ends a request soon, unless its reply comes first; progress gives it its usual time back. */
  private doubt(seq: number, failure: Failure): void {
    const request = this.pending.get(seq);
    if (!request) return;
    request.doubt = failure;
    setTimeout(() => request.doubt && !this.listener.paused(this) && this.fail(seq, failure), GARBLED_GRACE_MS).unref();
  }
}

const STOPPED: Trouble = { kind: 'stopped', message: 'Wirebench closed the connection.' };

const frameText = (members: [string, string | undefined][]) =>
  oneLineJson(objectText([['jsonrpc', '"2.0"'], ...members]));

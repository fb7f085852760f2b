import {
  type Failure,
  type Header,
  isOpeningMethod,
  type Links,
  type Message,
  messageOf,
  type Payload,
  readMessage,
  type Target,
} from '@wirebench/wire';
import { type Dialect, withMeta } from './eras.ts';
import type { Authorizer } from './http/authorizer.ts';
import type { HttpPeer } from './http/endpoint.ts';
import type { Network } from './http/network.ts';
import { frameText, Outbox, type Posted, withinLimits } from './outbox.ts';
import { type Outcome, Pending, type PendingRequest, type Sent, timeoutText } from './pending.ts';
import type { Recorder } from './recording/recorder.ts';
import { Refusal } from './refusal.ts';
import { openStdio } from './transports/stdio.ts';
import type { Arrival, Transport, Trouble } from './transports/transport.ts';

export interface SendOptions extends Links {
  /** How long the server may stay silent about this request. */
  timeoutMs?: number;
  /** For HTTP: headers in place of the usual ones. An empty value removes its header. */
  headers?: Header[];
}

export interface ConnectionListener {
  /** A request or notification from the server. */
  message(connection: Connection, seq: number, text: string, message: Message): void;
  /** Whether the person is being asked something that this connection's requests may be waiting for. */
  paused(connection: Connection): boolean;
  closed(connection: Connection, trouble: Trouble): void;
  /** Whether the last HTTP request reached the server. */
  reached(connection: Connection, trouble: Trouble | undefined): void;
  /** The server has ended the HTTP session. Opens a new one, or gives the reason why not. */
  renew(connection: Connection): Promise<Trouble | undefined>;
}

/** What a client's connections share. */
export interface ConnectionContext {
  recorder: Recorder;
  network: Network;
  authorizer?: Authorizer;
  /** The last request id that was used. */
  ids: { last: number };
  timeoutMs: number;
  listener: ConnectionListener;
}

const STOPPED: Trouble = { kind: 'stopped', message: 'Wirebench closed the connection.' };
const IGNORED: Trouble = {
  kind: 'stopped',
  message: 'The server did not answer this, and the connection no longer needs it.',
};

/** One process or HTTP endpoint: puts frames on its transport, and routes those that come back. */
export class Connection implements HttpPeer {
  readonly recorder: Recorder;
  readonly network: Network;
  readonly authorizer?: Authorizer;
  trouble?: Trouble;
  /** Hears of the head of each HTTP response. */
  onResponse?: () => void;
  private outbox?: Outbox;
  private opening?: Promise<void>;
  private closing?: Promise<void>;
  /** Whether a frame is arriving in parts on a stream that all replies share. */
  private sharedFrame = false;
  private readonly pending: Pending;
  private readonly listener: ConnectionListener;

  constructor(
    readonly conn: number,
    readonly target: Target,
    public dialect: Dialect,
    private readonly context: ConnectionContext,
  ) {
    ({
      recorder: this.recorder,
      network: this.network,
      authorizer: this.authorizer,
      listener: this.listener,
    } = context);
    this.pending = new Pending({
      recorder: this.recorder,
      paused: () => this.listener.paused(this) || this.authorizer?.waiting === true,
      timedOut: (request) => this.timedOut(request),
    });
  }

  open(): Promise<void> {
    this.opening ??= this.openTransport().then(
      (transport) => void (this.outbox = new Outbox(this, this.pending, transport)),
      (error: unknown) =>
        this.closed((error instanceof Refusal && error.trouble) || { kind: 'transport', message: messageOf(error) }),
    );
    return this.opening;
  }

  request(method: string, params: string | undefined, options: SendOptions): Sent {
    const id = String(++this.context.ids.last);
    const full = withMeta(params, [['progressToken', options.auto ? undefined : id], ...this.dialect.meta()]);
    return this.send(withinLimits(frameText({ id, method: JSON.stringify(method), params: full })), options);
  }

  notify(method: string, params: string | undefined, links: Links = { auto: true }): Posted {
    return this.post(withinLimits(frameText({ method: JSON.stringify(method), params })), links);
  }

  /** Answers a request that the server pushed. */
  respond(id: string, member: 'result' | 'error', text: string): void {
    this.post(frameText({ id, [member]: text }), {});
  }

  /** The server's time starts again, now that it has the answer to its question. */
  answered(): void {
    for (const { seq } of this.pending.all) this.pending.heard(seq);
  }

  /** The outcome of a frame that is not a request is a failure: `stopped`, if nothing went wrong. */
  send(text: string, { timeoutMs = this.context.timeoutMs, headers, ...links }: SendOptions): Sent {
    const message = readMessage(text);
    if (message.kind !== 'request' || this.trouble || !this.outbox) {
      const { seq, delivered } = this.post(text, links, message, headers);
      return { seq, outcome: delivered.then((failure = STOPPED) => ({ kind: 'failure', failure })) };
    }
    const { id, method } = message;
    const { ids } = this.context;
    // An id that the person typed is never one that Wirebench uses later.
    if (links.exact && /^\d{1,9}$/.test(id)) ids.last = Math.max(ids.last, Number(id));
    let settle!: (outcome: Outcome) => void;
    const outcome = new Promise<Outcome>((resolve) => (settle = resolve));
    const { seq, abort } = this.outbox.write(text, message, links, {
      overrides: headers,
      settled: outcome,
      ended: (trouble) => this.pending.ended(seq, trouble),
    });
    this.pending.add({
      seq,
      id,
      method,
      timeoutMs: method === 'subscriptions/listen' ? Infinity : timeoutMs,
      abort,
      settle,
    });
    return { seq, outcome };
  }

  /** Gives up on a request and tells the server, as its transport and era require. */
  cancel(seq: number, failure: Failure): void {
    const request = this.pending.get(seq);
    if (!request) return;
    this.pending.fail(seq, failure);
    const opening = isOpeningMethod(request.method);
    if (!opening && (this.target.transport === 'stdio' || this.dialect.era === 'legacy'))
      this.notify('notifications/cancelled', `{"requestId":${request.id},"reason":${JSON.stringify(failure.message)}}`);
    request.abort?.();
  }

  /** Stops waiting for whichever opening request the server ignored. */
  dropOpening(why = IGNORED): void {
    for (const { seq } of this.pending.all) this.cancel(seq, why);
  }

  /** The server has torn down the subscription with this id. */
  streamEnded(id: string): void {
    const stream = this.pending.all.find((request) => request.id === id && request.method === 'subscriptions/listen');
    if (stream) this.pending.fail(stream.seq, { kind: 'stopped', message: 'The server ended the subscription.' });
  }

  listen(): void {
    this.outbox?.transport.listen?.();
  }

  streamHeaders(): Header[] {
    return [['MCP-Protocol-Version', this.dialect.revision]];
  }

  reached(trouble: Trouble | undefined): void {
    if (!trouble) this.onResponse?.();
    this.listener.reached(this, trouble);
  }

  renew(): Promise<Trouble | undefined> {
    return this.listener.renew(this);
  }

  stderr(): string {
    return this.outbox?.transport.stderr?.() ?? '';
  }

  close(): Promise<void> {
    this.closed(STOPPED);
    this.closing ??= this.opening?.then(() => this.outbox?.close());
    return this.closing ?? Promise.resolve();
  }

  frame(payload: Payload, text: string, message: Message, { http, batch, at }: Arrival = {}): void {
    const { recorder, conn, pending } = this;
    const { event, exchange } = recorder.record(
      { type: 'frame', conn, from: 'server', http: http?.seq, batch, ...payload },
      message,
      at,
    );
    if (this.sharedFrame) pending.arrived();
    this.sharedFrame = false;
    const about = exchange?.from === 'client' ? exchange : recorder.folds.exchanges.carriedBy(http?.seq);
    if (about) pending.heard(about.seq);
    if (message.kind === 'request' || message.kind === 'notification')
      this.listener.message(this, event.seq, text, message);
    else if (message.kind === 'malformed') pending.garbled(text, message, about?.seq);
    else if (exchange)
      pending.settle(exchange.seq, { kind: 'reply', seq: event.seq, text, message, httpStatus: http?.status });
    else if (message.kind === 'error' && message.id === 'null') pending.unaddressed(message);
  }

  awaits(id: string): boolean {
    return this.pending.all.some((request) => request.id === id);
  }

  doubtAll(): void {
    this.pending.doubtAll();
  }

  oversize(head: string): void {
    this.pending.oversize(head);
  }

  arriving(bytes: number): void {
    this.sharedFrame = true;
    this.pending.arriving(bytes);
  }

  closed(trouble: Trouble): void {
    if (this.trouble) return;
    this.trouble = trouble;
    this.listener.closed(this, trouble);
    for (const { seq } of this.pending.all) this.pending.fail(seq, trouble);
  }

  private async openTransport(): Promise<Transport> {
    if (this.target.transport === 'stdio') return openStdio(this.target, this);
    if (this.target.only === 'sse') return new (await import('./transports/http-sse.ts')).HttpSse(this.target, this);
    return new (await import('./transports/streamable-http.ts')).StreamableHttp(this.target, this);
  }

  private post(text: string, links: Links, message = readMessage(text), overrides?: Header[]): Posted {
    const { outbox, trouble } = this;
    if (trouble || !outbox) return { seq: 0, delivered: Promise.resolve(trouble ?? STOPPED) };
    return outbox.post(text, message, links, overrides);
  }

  private timedOut(request: PendingRequest): void {
    const message = timeoutText(request, this.outbox?.transport.hindrance?.());
    this.cancel(request.seq, { kind: 'timeout', message, stderr: this.stderr() || undefined });
  }
}

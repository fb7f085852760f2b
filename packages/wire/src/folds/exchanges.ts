import { type EventOf, type Failure, type Frame, otherSide, type Side, type WireEvent } from '../events.ts';
import { addTo } from '../maps.ts';
import { type Message, type RequestMessage, subjectOf } from '../message.ts';
import { BySeq, fill, RecentMap, shared } from './compact.ts';

/** A request with what became of it. A reply may still follow a failure, late. */
export interface Exchange {
  seq: number;
  conn: number;
  from: Side;
  id: string;
  method: string;
  name?: string;
  http?: number;
  /** Whether a list request asked for a later page. */
  paged?: true;
  /** Whether the request asked to be run as a task, as 2025-11-25 has it. */
  asTask?: true;
  auto?: true;
  reply?: number;
  failure?: Failure;
}

/** An event as the other folds get it: with its message, and the exchange that it opens, settles or advances. */
export interface Step {
  event: WireEvent;
  message?: Message;
  exchange?: Exchange;
}

/** Pairs replies with requests by connection, requesting side and typed id. */
export class Exchanges {
  readonly bySeq = new BySeq<Exchange>();
  private readonly unanswered = new Map<string, Exchange[]>();
  private readonly byHttp = new BySeq<Exchange>();
  private readonly byToken = new RecentMap<string, Exchange>(({ reply, asTask }) => !reply || asTask === true);

  push(event: WireEvent, message?: Message): Step {
    if (event.type === 'frame' && message) return { event, message, exchange: this.pair(event, message) };
    if (event.type === 'http-request') this.carry(event);
    if (event.type !== 'failure') return { event };
    const exchange = this.bySeq.get(event.request ?? 0);
    if (exchange) exchange.failure = { kind: event.kind, message: event.message, stderr: event.stderr };
    return { event, exchange };
  }

  /** The request that an HTTP exchange carried. */
  carriedBy(http: number | undefined): Exchange | undefined {
    return this.byHttp.get(http ?? 0);
  }

  private carry({ seq, carries }: EventOf<'http-request'>): void {
    const exchange = this.bySeq.get(carries ?? 0);
    if (!exchange) return;
    exchange.http = seq;
    this.byHttp.set(seq, exchange);
  }

  private pair(frame: Frame, message: Message): Exchange | undefined {
    if (message.kind === 'request') return this.open(frame, message);
    if (message.kind === 'malformed') return undefined;
    if (message.kind === 'notification') {
      const progress = frame.from === 'server' && message.method === 'notifications/progress';
      return progress ? this.byToken.get(tokenKey(frame, message.params)) : undefined;
    }
    const from = otherSide(frame.from);
    const waiting = this.unanswered.get(idKey({ conn: frame.conn, from, id: message.id })) ?? [];
    // An error that could not name its request still belongs to the POST that it came back on.
    const carried = frame.from === 'server' ? this.carriedBy(frame.http) : undefined;
    const mine = carried && (waiting.includes(carried) || (message.kind === 'error' && waiting.length === 0));
    const exchange = mine ? carried : (waiting.find((open) => !open.failure) ?? waiting[0]);
    if (!exchange || exchange.reply) return undefined;
    exchange.reply = frame.seq;
    const key = idKey(exchange);
    const sameId = this.unanswered.get(key) ?? [];
    sameId.splice(sameId.indexOf(exchange), 1);
    if (sameId.length === 0) this.unanswered.delete(key);
    return exchange;
  }

  private open(frame: Frame, { id, method, params }: RequestMessage): Exchange {
    const { seq, conn, from, http, auto } = frame;
    const name = shared(subjectOf(params));
    const exchange = fill<Exchange>(
      { seq, conn, from, id, method, name, http, reply: undefined },
      { auto, paged: typeof params.cursor === 'string' || undefined, asTask: params.task !== undefined || undefined },
    );
    this.bySeq.set(seq, exchange);
    addTo(this.unanswered, idKey(exchange), exchange);
    if (from === 'client') {
      if (http) this.byHttp.set(http, exchange);
      const meta = params._meta;
      if (typeof meta === 'object' && meta !== null && 'progressToken' in meta)
        this.byToken.set(tokenKey(frame, meta), exchange);
    }
    return exchange;
  }
}

const idKey = ({ conn, from, id }: Pick<Exchange, 'conn' | 'from' | 'id'>) => `${conn} ${from} ${id}`;

const tokenKey = (frame: Frame, holder: { progressToken?: unknown }) =>
  `${frame.conn} ${JSON.stringify(holder.progressToken)}`;

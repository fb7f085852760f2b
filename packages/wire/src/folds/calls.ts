import type { Failure, Frame } from '../events.ts';
import { asArray, asNumber, asObject, asString } from '../json/values.ts';
import type { Message } from '../message.ts';
import { type AskedBy, askedBy } from '../questions.ts';
import type { Exchange, Exchanges, Step } from './exchanges.ts';

/** One time that the server asked for input. `request`, `asked` and `answer` are the `seq` of frames. */
export interface Round {
  by: AskedBy;
  request: number;
  asked: number;
  askedAt: number;
  /** The id of the frame that asked. */
  id: string;
  serverMs: number;
  answer?: number;
  humanMs?: number;
  /** The `elicitationId`s of this round that a legacy server has reported as complete. */
  completed?: string[];
}

export type CallStatus = 'running' | 'waiting' | 'complete' | 'tool-error' | 'error' | 'failed';

/** One intent of the person with all of its rounds, named by the `seq` of its first request. */
export interface Call {
  seq: number;
  t: number;
  conn: number;
  method: string;
  name?: string;
  status: CallStatus;
  rounds: Round[];
  /** The latest request, and the reply that ended the call. */
  request: number;
  reply?: number;
  failure?: Failure;
  progress?: { progress?: number; total?: number; message?: string };
  serverMs: number;
  humanMs: number;
  /** When the server last took over. */
  since: number;
  replays?: number;
  /** For a branch: the call that it left, the index of the round, and the call at the root of the tree. */
  fork?: { call: number; round: number; root: number };
  experiment?: string;
}

export class Calls {
  readonly all: Call[] = [];
  /** By the `seq` of any of a call's requests, those pushed by the server included. */
  readonly byRequest = new Map<number, Call>();
  version = 0;
  private readonly byElicitation = new Map<unknown, Round>();
  private readonly live = new Set<Call>();

  constructor(private readonly exchanges: Exchanges) {}

  push({ event, message, exchange }: Step): void {
    if (message?.kind === 'notification' && message.method === 'notifications/elicitation/complete')
      this.completed(message.params.elicitationId);
    if (!exchange) return;
    if (event.type === 'frame' && message?.kind === 'request') {
      if (event.from === 'client' && !event.auto) this.sent(event, exchange);
      else if (event.from === 'server' && askedBy(message)) this.pushed(event, message, exchange);
      return;
    }
    const call = this.byRequest.get(exchange.seq);
    if (!call || !this.live.has(call)) return;
    this.version++;
    if (event.type === 'frame' && message?.kind === 'notification') {
      const { progress, total, message: text } = message.params;
      call.progress = { progress: asNumber(progress), total: asNumber(total), message: asString(text)?.slice(0, 500) };
    } else if (exchange.from === 'server') {
      const round = call.rounds.find(({ asked }) => asked === exchange.seq);
      if (round) resume(call, round, event.t, event.type === 'frame' ? event.seq : undefined);
      // A pushed request outside any call stands as a call of its own.
      if (call.seq === exchange.seq)
        this.end(call, event.t, event.type === 'frame' ? 'complete' : 'failed', exchange.failure);
    } else if (event.type === 'frame' && message) this.replied(call, event, message, exchange);
    else this.end(call, event.t, 'failed', exchange.failure);
  }

  private add({ seq, t, conn, method, name }: Exchange, more?: Partial<Call>): Call {
    const call: Call = {
      seq,
      t,
      conn,
      method,
      name,
      status: 'running',
      rounds: [],
      request: seq,
      serverMs: 0,
      humanMs: 0,
      since: t,
      ...more,
    };
    this.all.push(call);
    this.live.add(call);
    return call;
  }

  private sent(frame: Frame, exchange: Exchange): void {
    let call = this.byRequest.get(frame.continues ?? 0);
    const index = call?.rounds.findLastIndex((round) => round.request === frame.continues && round.by !== 'push') ?? -1;
    const round = call?.rounds[index];
    if (!call || !round) call = this.add(exchange, { replays: frame.replays });
    else if (frame.forks) {
      const rounds = [...call.rounds.slice(0, index), { ...round, answer: frame.seq, humanMs: undefined }];
      const fork = { call: call.seq, round: index, root: call.fork?.root ?? call.seq };
      const serverMs = rounds.reduce((total, each) => total + each.serverMs, 0);
      call = this.add(exchange, { rounds, fork, serverMs, experiment: frame.experiment });
    } else {
      resume(call, round, frame.t, frame.seq);
      call.request = frame.seq;
      call.conn = frame.conn;
    }
    this.byRequest.set(frame.seq, call);
    this.version++;
  }

  /** Nothing on stdio says which call a pushed request serves, so it goes to the newest one that could have asked. */
  private pushed(frame: Frame, message: Message, exchange: Exchange): void {
    const carrier = this.byRequest.get(this.exchanges.carriedBy(frame.http)?.seq ?? 0);
    const open = [...this.live].filter(
      (call) => call.conn === frame.conn && this.exchanges.bySeq.get(call.seq)?.from === 'client',
    );
    const owner =
      open.find((call) => call === carrier) ?? open.findLast(({ status }) => status === 'running') ?? open.at(-1);
    if (!owner && exchange.method === 'roots/list') return;
    const call = owner ?? this.add(exchange);
    this.byRequest.set(frame.seq, call);
    this.awaitCompletion(ask(call, 'push', frame, exchange.id), message);
    this.version++;
  }

  private replied(call: Call, frame: Frame, message: Message, exchange: Exchange): void {
    const by = askedBy(message);
    if (by) return this.awaitCompletion(ask(call, by, frame, exchange.id), message);
    call.reply = frame.seq;
    this.end(
      call,
      frame.t,
      message.kind !== 'result' ? 'error' : message.result.isError === true ? 'tool-error' : 'complete',
    );
  }

  private awaitCompletion(round: Round, message: Message): void {
    const asked =
      message.kind === 'error'
        ? asArray(asObject(message.error.data).elicitations)
        : message.kind === 'request'
          ? [message.params]
          : [];
    for (const params of asked) this.byElicitation.set(asObject(params).elicitationId, round);
  }

  private completed(id: unknown): void {
    const round = this.byElicitation.get(id);
    if (!round || typeof id !== 'string') return;
    round.completed = [...(round.completed ?? []), id];
    this.byElicitation.delete(id);
    this.version++;
  }

  private end(call: Call, t: number, status: CallStatus, failure?: Failure): void {
    if (call.status === 'running') call.serverMs += t - call.since;
    else call.humanMs += t - call.since;
    call.status = status;
    call.failure = failure;
    this.live.delete(call);
  }
}

function ask(call: Call, by: AskedBy, frame: Frame, id: string): Round {
  const serverMs = call.status === 'running' ? frame.t - call.since : 0;
  if (call.status === 'running') call.since = frame.t;
  const round: Round = { by, request: call.request, asked: frame.seq, askedAt: frame.t, id, serverMs };
  call.rounds.push(round);
  call.serverMs += serverMs;
  call.status = 'waiting';
  call.progress = undefined;
  return round;
}

function resume(call: Call, round: Round, t: number, answer: number | undefined): void {
  round.answer = answer;
  round.humanMs = t - round.askedAt;
  if (call.rounds.some((other) => other.by === 'push' && other.humanMs === undefined)) return;
  call.humanMs += t - call.since;
  call.since = t;
  call.status = 'running';
}

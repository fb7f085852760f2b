import { startOf } from '../cut.ts';
import type { Failure, Frame, WireEvent } from '../events.ts';
import { asArray, asNumber, asObject, asString } from '../json/values.ts';
import type { Message, RequestMessage } from '../message.ts';
import { type AskedBy, askedBy, needsNobody } from '../questions.ts';
import { TaskFold } from '../tasks/fold.ts';
import { TASK_NOTICES } from '../tasks/task.ts';
import { type Call, type CallStatus, firstRoundOf, type Round, rootOf } from './call.ts';
import { appended, BySeq, fill } from './compact.ts';
import type { Exchange, Exchanges, Step } from './exchanges.ts';

/** Shared, and so never changed. */
const NO_ROUNDS: Round[] = [];

export class Calls {
  readonly all: Call[] = [];
  /** By the `seq` of any of a call's requests, those pushed by the server included. */
  readonly byRequest = new BySeq<Call>();
  version = 0;
  readonly tasks = new TaskFold({
    isLive: (call) => this.live.has(call),
    ask: (call, frame, id) => this.ask(call, 'task', frame, undefined, id),
    resume: (...given) => this.resume(...given),
    end: (...given) => this.end(...given),
  });
  private readonly byElicitation = new Map<string, Round>();
  /** The calls that have not ended, each with the number of its rounds that wait for an answer. */
  private readonly live = new Map<Call, number>();
  /** Those of them that Wirebench started, which a pushed request may serve. */
  private readonly ours = new Set<Call>();
  private readonly unansweredPushes = new Map<number, Round>();
  private readonly forkedRoots = new Set<number>();

  constructor(private readonly exchanges: Exchanges) {}

  push({ event, message, exchange }: Step): void {
    if (message?.kind === 'notification' && message.method === 'notifications/elicitation/complete')
      this.completed(asString(message.params.elicitationId) ?? '');
    if (event.type === 'http-request' && event.method === 'POST') this.sentLater(event.carries, event.t);
    if (event.type === 'frame' && message && this.aboutTask(event, message)) return;
    if (!exchange) return;
    if (event.type === 'frame' && message?.kind === 'request') {
      if (event.from === 'client' && !event.auto) this.sent(event, message, exchange);
      else if (event.from === 'server' && askedBy(message)) this.pushed(event, message, exchange);
      return;
    }
    const call = this.byRequest.get(exchange.seq);
    if (call && exchange.from === 'server') return this.pushSettled(call, event, exchange);
    if (call && this.tasks.concerns(exchange.seq) && this.taskSettled(call, { event, message }, exchange)) return;
    if (!call || !this.live.has(call)) return;
    this.version++;
    if (event.type === 'frame' && message?.kind === 'notification') {
      const { progress, total, message: text } = message.params;
      const start = typeof text === 'string' ? startOf(text, 500) : undefined;
      call.progress = { progress: asNumber(progress), total: asNumber(total), message: start };
    } else if (event.type === 'frame' && message) this.replied(call, event, message, exchange);
    else this.end(call, event.t, 'failed', exchange.failure);
  }

  /** The call that a step belongs to. */
  about({ event, message, exchange }: Step): Call | undefined {
    if (exchange) return this.byRequest.get(exchange.seq);
    const notice = event.type === 'frame' && message?.kind === 'notification' && TASK_NOTICES.has(message.method);
    return notice && event.from === 'server' ? this.tasks.callOf(event.conn, message) : undefined;
  }

  /** Whether a call is one of a tree that has branches. */
  isForked(call: Call): boolean {
    return this.forkedRoots.has(rootOf(call));
  }

  /** Whether this is a request or a notification about the task of a call, to which it has then been added. */
  private aboutTask(frame: Frame, message: Message): boolean {
    if (message.kind === 'notification') {
      const call = this.about({ event: frame, message });
      if (!call) return false;
      this.tasks.reported(call, frame, message.params);
    } else if (message.kind === 'request' && frame.from === 'client' && !frame.picksUp && !frame.experiment) {
      const call = /^(tasks|subscriptions)\//.test(message.method) && this.tasks.callOf(frame.conn, message);
      // What the person asks about a task that has ended is a call of its own.
      if (!call || !(frame.auto || this.live.has(call))) return false;
      this.byRequest.set(frame.seq, call);
      this.tasks.sent(call, frame, message);
    } else return false;
    this.version++;
    return true;
  }

  /** Whether the task has taken this step. The failure of a call's first request always ends the call. */
  private taskSettled(call: Call, { event, message }: Step, exchange: Exchange): boolean {
    if (event.type === 'frame' && (message?.kind === 'result' || message?.kind === 'error'))
      this.tasks.replied(call, event, message, exchange);
    else if (event.type === 'failure' && exchange.seq !== call.seq)
      this.tasks.failed(call, exchange.seq, exchange.method, event.message);
    else return false;
    this.version++;
    return true;
  }

  /** The time that a request waited for a sign-in or a new session is not the server's. */
  private sentLater(request: number | undefined, t: number): void {
    const call = this.byRequest.get(request ?? 0);
    if (call?.status !== 'running' || call.request !== request) return;
    call.since = t;
    this.version++;
  }

  /** The answer to a pushed request may come after its call has ended, and still belongs to its round. */
  private pushSettled(call: Call, event: WireEvent, exchange: Exchange): void {
    const round = this.unansweredPushes.get(exchange.seq);
    if (!round) return;
    this.unansweredPushes.delete(exchange.seq);
    this.resume(call, round, event.t, event.type === 'frame' ? event.seq : undefined);
    // A pushed request outside any call stands as a call of its own.
    if (call.seq === exchange.seq)
      this.end(call, event.t, event.type === 'frame' ? 'complete' : 'failed', exchange.failure);
    this.version++;
  }

  private add({ t }: Frame, { seq, conn, from, method, name }: Exchange, more: Partial<Call> = {}): Call {
    const call: Call = {
      seq,
      t,
      conn,
      method,
      name,
      status: 'running',
      rounds: NO_ROUNDS,
      request: seq,
      reply: undefined,
      serverMs: 0,
      humanMs: 0,
      since: t,
    };
    this.all.push(fill(call, more));
    this.live.set(call, 0);
    if (from === 'client') this.ours.add(call);
    return call;
  }

  private sent(frame: Frame, message: RequestMessage, exchange: Exchange): void {
    let call = this.byRequest.get(frame.continues ?? 0);
    const retried = ({ request, by }: Round) => request === frame.continues && (by === 'result' || by === 'error');
    const index = call?.rounds.findLastIndex(retried) ?? -1;
    const round = call?.rounds[index];
    if (!call || !round)
      call = this.add(frame, exchange, {
        replays: frame.replays,
        experiment: frame.experiment,
        byApp: frame.forApp ? true : undefined,
      });
    else if (frame.forks || round.answer || !this.live.has(call)) {
      const earlierMs = call.rounds.slice(0, index).reduce((ms, each) => ms + each.serverMs, call.fork?.earlierMs ?? 0);
      const fork = { call: call.seq, round: firstRoundOf(call) + index, root: rootOf(call), earlierMs };
      const rounds = [{ ...round, answer: frame.seq, humanMs: undefined }];
      this.forkedRoots.add(fork.root);
      call = this.add(frame, exchange, {
        rounds,
        fork,
        serverMs: earlierMs + round.serverMs,
        experiment: frame.experiment,
      });
    } else {
      this.resume(call, round, frame.t, frame.seq);
      call.request = frame.seq;
      call.conn = frame.conn;
    }
    if (frame.picksUp) this.tasks.pickedUp(call, frame, message);
    this.byRequest.set(frame.seq, call);
    this.version++;
  }

  /** Nothing on stdio says which call a pushed request serves, so it goes to the newest one that could have asked. */
  private pushed(frame: Frame, message: Message, exchange: Exchange): void {
    const carrier =
      this.tasks.callOf(frame.conn, message) ?? this.byRequest.get(this.exchanges.carriedBy(frame.http)?.seq ?? 0);
    const candidates = carrier && this.ours.has(carrier) ? [carrier] : this.openOn(frame.conn, frame.seq);
    const owner = likeliest(candidates);
    if (!owner && exchange.method === 'roots/list') return;
    const call = owner ?? this.add(frame, exchange);
    this.byRequest.set(frame.seq, call);
    const round = this.ask(call, 'push', frame, message, exchange.id);
    if (candidates.length > 1) round.guessed = true;
    this.unansweredPushes.set(frame.seq, round);
    this.version++;
  }

  private openOn(conn: number, before: number): Call[] {
    return [...this.ours].filter((call) => call.conn === conn && call.seq < before);
  }

  /** A call that ends with a pushed question open did not need it, so the question passes to one that still may. */
  private bequeath(call: Call): void {
    for (const round of call.rounds.filter(({ asked }) => this.unansweredPushes.has(asked))) {
      const heir = round.guessed && likeliest(this.openOn(call.conn, round.asked));
      if (!heir) {
        round.outlived = true;
        continue;
      }
      call.rounds = call.rounds.filter((each) => each !== round);
      this.byRequest.set(round.asked, heir);
      Object.assign(round, { request: heir.request, serverMs: this.wait(heir, round.askedAt) });
      heir.rounds = appended(heir.rounds, round);
    }
  }

  /** Stops the server's clock for one more round, and gives the time that it ran. */
  private wait(call: Call, t: number): number {
    const serverMs = call.status === 'running' ? Math.max(0, t - call.since) : 0;
    call.since += serverMs;
    call.serverMs += serverMs;
    fill(call, { status: 'waiting', progress: undefined });
    this.live.set(call, (this.live.get(call) ?? 0) + 1);
    return serverMs;
  }

  private replied(call: Call, frame: Frame, message: Message, exchange: Exchange): void {
    const by = askedBy(message);
    if (by) return void this.ask(call, by, frame, message, exchange.id);
    if (this.tasks.created(call, frame, message, exchange)) return;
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
    for (const { elicitationId } of asked.map(asObject))
      if (typeof elicitationId === 'string') this.byElicitation.set(elicitationId, round);
  }

  private completed(id: string): void {
    const round = this.byElicitation.get(id);
    if (!round) return;
    round.completed = [...(round.completed ?? []), id];
    this.byElicitation.delete(id);
    this.version++;
  }

  private end(call: Call, t: number, status: CallStatus, failure?: Failure): void {
    this.live.delete(call);
    this.ours.delete(call);
    const rounds = call.rounds.length;
    this.bequeath(call);
    if (call.status === 'running' || call.rounds.length < rounds) call.serverMs += t - call.since;
    else if (!call.rounds.at(-1)?.silent) call.humanMs += t - call.since;
    fill(call, { status, failure });
  }

  private ask(call: Call, by: AskedBy, frame: Frame, message: Message | undefined, id: string): Round {
    const round: Round = {
      by,
      request: call.request,
      asked: frame.seq,
      askedAt: frame.t,
      id,
      serverMs: this.wait(call, frame.t),
      answer: undefined,
      humanMs: undefined,
    };
    call.rounds = appended(call.rounds, round);
    if (!message) return round;
    if (needsNobody(message)) round.silent = true;
    this.awaitCompletion(round, message);
    return round;
  }

  private resume(call: Call, round: Round, t: number, answer: number | undefined): void {
    round.answer = answer;
    round.humanMs = t - round.askedAt;
    const waiting = this.live.get(call);
    if (waiting === undefined) return;
    this.live.set(call, waiting - 1);
    if (waiting > 1) return;
    if (!round.silent) call.humanMs += t - call.since;
    call.since = t;
    call.status = 'running';
  }
}

const likeliest = (calls: Call[]) => calls.findLast(({ status }) => status === 'running') ?? calls.at(-1);

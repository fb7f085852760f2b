// Repeats one call at a set concurrency: each of that many workers sends its next call when its last has ended.
import { performance } from 'node:perf_hooks';
import {
  type Answers,
  asArray,
  asObject,
  asString,
  boundsProblem,
  FAILURE_WORDS,
  type Failure,
  formatBytes,
  formatCount,
  LIMITS,
  LOAD_LIMITS,
  type LoadBounds,
  type LoadReport,
  messageOf,
  type Question,
} from '@wirebench/wire';
import type { Answerer } from '../calls.ts';
import type { Client } from '../client.ts';
import { DEFAULT_TIMEOUT_MS } from '../connector.ts';
import type { Outcome } from '../pending.ts';
import { Refusal } from '../refusal.ts';
import type { Trouble } from '../transports/transport.ts';
import { PushedOrder } from './pushed-order.ts';
import { type CallError, Tally } from './tally.ts';

export interface LoadPlan extends LoadBounds {
  method: string;
  params?: string;
  /** How many answers there are. */
  answers: number;
  /** The client's result for a call's question at this position, from 0. If it throws, the load ends with that. */
  answer(question: Question, position: number): string | undefined;
}

const STOPPED: Failure = { kind: 'cancelled', message: 'The load was stopped.' };
const MESSAGE_CHARS = 300;

function errorOf(outcome: Outcome): Omit<CallError, 'call'> | undefined {
  if (outcome.kind === 'failure') {
    const { httpStatus = 0, kind, message } = outcome.failure;
    return { kind: httpStatus >= 300 ? `HTTP ${httpStatus}` : FAILURE_WORDS[kind], message };
  }
  const { message: reply } = outcome;
  if (reply.kind === 'error')
    return { kind: `JSON-RPC error ${Number(reply.error.code)}`, message: asString(reply.error.message) ?? '' };
  if (reply.result.isError === true)
    return { kind: 'tool error', message: asString(asObject(asArray(reply.result.content)[0]).text) ?? '' };
  const type = asString(reply.result.resultType) ?? 'complete';
  return type === 'complete' ? undefined : { kind: 'result not final', message: `Its resultType is "${type}".` };
}

export class Load {
  /** Settles once no call is under way. It never rejects. */
  readonly done: Promise<void>;
  /** What ended it early, where that was not `stop`: the server's going, or what `answer` threw. */
  cause?: { trouble: Trouble } | { thrown: unknown };
  private readonly tally = new Tally();
  private readonly running = new Set<number>();
  private readonly began = performance.now();
  private lastEnded = this.began;
  private readonly loopBefore = performance.eventLoopUtilization();
  private readonly before: { events: number; bytes: number };
  /** Set once it is over. */
  private final?: LoadReport;
  private started = 0;
  private stopped?: string;
  private readonly pushed: PushedOrder;

  constructor(
    private readonly client: Client,
    private readonly plan: LoadPlan,
    private readonly limits: Record<'calls' | 'events' | 'bytes', number> = LOAD_LIMITS,
  ) {
    const problem = boundsProblem(plan);
    if (problem) throw new Refusal(problem);
    client.ready();
    this.before = { events: client.recorder.folds.seq, bytes: client.recorder.file.size };
    this.pushed = new PushedOrder(plan.answers);
    const workers = Array.from({ length: plan.concurrency }, () => this.work());
    this.done = Promise.all(workers).then(() => void (this.final = this.reportAt(this.lastEnded)));
  }

  /** The report of a load that could not begin. */
  static unstarted({ concurrency }: LoadBounds): LoadReport {
    return { ...new Tally().report(0), concurrency, busy: 0 };
  }

  get report(): LoadReport {
    return this.final ?? this.reportAt(performance.now());
  }

  get ended(): boolean {
    return this.final !== undefined;
  }

  /** Cancels the calls that are under way. They are not counted. */
  stop(why: string): void {
    this.stopped ??= why;
    for (const seq of this.running) this.client.calls.cancel(seq, STOPPED);
  }

  private reportAt(time: number): LoadReport {
    const { utilization: busy } = performance.eventLoopUtilization(this.loopBefore);
    const { concurrency } = this.plan;
    return { ...this.tally.report((time - this.began) / 1000), concurrency, busy, stopped: this.stopped };
  }

  private limitReached(): string | undefined {
    const { folds, file } = this.client.recorder;
    const { calls, events, bytes } = this.limits;
    const reached = (limit: string) => `It ended early, at the limit of ${limit}.`;
    if (this.started >= calls) return reached(`${formatCount(calls)} calls`);
    if (folds.seq - this.before.events >= events) return reached(`${formatCount(events)} recorded events`);
    return file.size - this.before.bytes >= bytes ? reached(`${formatBytes(bytes)} of recording`) : undefined;
  }

  private hasMore(): boolean {
    const { count = Infinity, seconds = Infinity } = this.plan;
    const inBounds = this.started < count && performance.now() - this.began < seconds * 1000;
    if (inBounds) this.stopped ??= this.limitReached();
    return inBounds && this.stopped === undefined;
  }

  private async work(): Promise<void> {
    try {
      while (this.hasMore()) await this.call();
    } catch (error) {
      if (!(error instanceof Refusal) || this.client.state.status === 'ready') this.fail({ thrown: error });
      else this.fail({ trouble: error.trouble ?? { kind: 'stopped', message: error.message } });
    }
  }

  private async call(): Promise<void> {
    const { client, plan } = this;
    const { masker } = client.recorder;
    const limitMs = client.options.timeoutMs ?? DEFAULT_TIMEOUT_MS;
    this.started++;
    const sentAt = performance.now();
    const sent = client.calls.start(plan.method, plan.params, { answerer: this.answerer(), limitMs });
    this.running.add(sent.seq);
    const outcome = await sent.outcome;
    this.running.delete(sent.seq);
    const failure = outcome.kind === 'failure' ? outcome.failure : undefined;
    if (failure?.message === STOPPED.message) return;
    this.lastEnded = performance.now();
    const error = errorOf(outcome);
    const message = error ? masker.text(error.message).slice(0, MESSAGE_CHARS) : '';
    this.tally.add(this.lastEnded - sentAt, error && { kind: error.kind, message, call: sent.seq });
    const { state } = client;
    const gone = state.status !== 'ready' || state.unreachable !== undefined;
    if (failure && (gone || failure.kind === 'sign-in')) this.fail({ trouble: failure }, false);
  }

  /** Calls that the server's going has already ended are left to be counted. */
  private fail(cause: NonNullable<Load['cause']>, cancel = this.client.state.status === 'ready'): void {
    this.cause ??= cause;
    const why = this.client.recorder.masker.text('trouble' in cause ? cause.trouble.message : messageOf(cause.thrown));
    this.stopped ??= why;
    if (cancel) this.stop(why);
  }

  private answerer(): Answerer {
    const { concurrency } = this.plan;
    let count = 0;
    return (questions, by) => {
      const guessed = by === 'push' && concurrency > 1;
      if (guessed && count > LIMITS.silentRounds * concurrency)
        return { kind: 'limit', message: 'The server keeps asking, so the call was cancelled.' };
      try {
        return questions.flatMap((question): Answers => {
          if (question.kind === 'roots') return [];
          const position = count++;
          const text = this.plan.answer(question, guessed ? this.pushed.positionOf(question) : position);
          return text === undefined ? [] : [[question.key, text]];
        });
      } catch (thrown) {
        this.cause ??= { thrown };
        // Not at once: this call is ended by what is returned.
        queueMicrotask(() => this.fail({ thrown }));
        return STOPPED;
      }
    };
  }
}

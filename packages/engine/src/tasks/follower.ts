// Sees one task to its end. The fold reads every frame about it, so this only decides what to send next, and when.
import {
  type Call,
  expiryOf,
  type Failure,
  formatDuration,
  isFinalStatus,
  isUnderWay,
  ownReplyOf,
  pollDelay,
  readMessage,
  type Task,
} from '@wirebench/wire';
import type { Connection } from '../connection.ts';
import { within } from '../deadline.ts';
import type { Outcome, Sent } from '../pending.ts';
import { unlessRefused } from '../refusal.ts';
import type { TaskHost, TaskManner } from './host.ts';
import { TaskQuestions } from './questions.ts';

const LONGEST_BACKOFF_MS = 30_000;
/** Polls in a row that the server may answer with an error. */
const MOST_ERRORS = 5;
const CANCEL_MS = 2000;

interface Open extends Sent {
  connection: Connection;
}

export class Follower {
  /** The task's id, with any secret in it. */
  readonly id: string;
  /** Whether the task needs nobody any more: it has ended, or the server has acknowledged its cancellation. */
  settled = false;
  private readonly questions: TaskQuestions;
  private ending?: { why: Failure; cancel: boolean };
  private wakeUp = () => {};
  private heardAt = performance.now();
  private askedAt = this.heardAt;
  private misses = 0;
  /** When the first of the requests failed that have failed in a row. */
  private missedAt?: number;
  private errors = 0;
  private poll?: Open;
  /** The `tasks/result` of 2025-11-25, and the extension's subscription. */
  private result?: Open;
  private stream?: Open;

  constructor(
    private readonly host: TaskHost,
    readonly call: Call,
    private readonly task: Task,
    private readonly manner: TaskManner,
  ) {
    this.id = host.recorder.masker.restore(task.id);
    this.questions = new TaskQuestions(host, call, manner, {
      update: (answers) => this.update(answers),
      giveUp: (why) => this.end(why, true),
    });
  }

  get expiresAt(): number | undefined {
    return expiryOf(this.task, this.host.startedAt);
  }

  /** The fold has news of the call. */
  wake(): void {
    this.wakeUp();
  }

  /** Stops following. With `cancel` the server is asked to stop too; without, the task goes on there. */
  end(why: Failure, cancel: boolean): void {
    this.ending ??= { why, cancel };
    this.wake();
  }

  async run(onState: () => void): Promise<Outcome> {
    const { call, task } = this;
    while (isUnderWay(call) && !this.ending) {
      onState();
      this.questions.catchUp();
      if (this.ending) break;
      const wait = this.advance();
      if (!this.ending) await this.sleep(wait);
    }
    const live = isUnderWay(call);
    this.settled = !live && (task.gone === true || isFinalStatus(task.status) || task.cancel === 'acknowledged');
    const outcome = live && this.ending ? await this.abandon(this.ending) : this.outcome();
    for (const open of [this.stream, this.result])
      open?.connection.cancel(open.seq, { kind: 'stopped', message: 'The task is no longer followed.' });
    return outcome;
  }

  private sleep(ms: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, ms);
      this.wakeUp = () => resolve(clearTimeout(timer));
    });
  }

  /** Sends whatever is due, and gives the time until more may be. */
  private advance(): number {
    const { task } = this;
    const connection = this.connection();
    if (!connection) {
      this.missed({ kind: 'transport', message: 'The server has gone.', ...this.manner.connection.trouble }, true);
      return Math.min(pollDelay(task), 500);
    }
    const final = isFinalStatus(task.status);
    if (task.form === 'modern' && !final && !this.manner.answerer && this.stream?.connection !== connection) {
      const params = JSON.stringify({ notifications: { taskIds: [this.id] } });
      this.stream = { connection, ...connection.request('subscriptions/listen', params, { auto: true }) };
    }
    const backoff = Math.min(pollDelay(task) * 2 ** this.misses, LONGEST_BACKOFF_MS);
    const due = this.askedAt + Math.max(pollDelay(task), backoff) - performance.now();
    const fetches = task.form === 'legacy' && (final || task.status === 'input_required' || this.errors > 0);
    if (fetches && !this.result && (this.misses === 0 || due <= 0)) this.fetchResult(connection, final);
    if (this.poll) return LONGEST_BACKOFF_MS;
    if (final && this.result) return this.awaitResult();
    // What a task has ended with, and what it asks, come only with a poll.
    const bare = task.form === 'modern' && task.polls === 0 && task.status !== 'working';
    if (due > 0 && !bare) return due;
    this.poll = this.request(connection, 'tasks/get', () => (this.poll = undefined));
    return LONGEST_BACKOFF_MS;
  }

  /** A `tasks/result` that was sent early has no time limit of its own, and needs one once the task has ended. */
  private awaitResult(): number {
    const { timeoutMs } = this.host;
    const left = this.heardAt + timeoutMs - performance.now();
    const message = `The task has ended, but tasks/result was not answered within ${formatDuration(timeoutMs)}.`;
    if (left <= 0 && this.call.status === 'running') this.end({ kind: 'timeout', message }, false);
    if (this.call.status === 'waiting') this.heardAt = performance.now();
    return Math.min(Math.max(left, 100), LONGEST_BACKOFF_MS);
  }

  /** The server holds this request until the task ends, and pushes its questions meanwhile. */
  private fetchResult(connection: Connection, final: boolean): void {
    if (final && this.misses === 0) this.heardAt = performance.now();
    this.result = this.request(connection, 'tasks/result', () => (this.result = undefined), Infinity);
  }

  private request(connection: Connection, method: string, done: () => void, timeoutMs?: number): Open {
    const sent = connection.request(method, JSON.stringify({ taskId: this.id }), { auto: true, timeoutMs });
    void sent.outcome.then((outcome) => {
      done();
      this.askedAt = performance.now();
      if (outcome.kind === 'failure') this.missed(outcome.failure, connection.trouble !== undefined);
      else this.heard(outcome.message.kind === 'error');
      this.wake();
    });
    return { connection, ...sent };
  }

  private heard(error: boolean): void {
    this.heardAt = performance.now();
    this.missedAt = undefined;
    this.errors = error ? this.errors + 1 : 0;
    this.misses = this.errors;
    if (this.errors >= MOST_ERRORS && !this.result)
      this.end(
        { kind: 'transport', message: `${MOST_ERRORS} polls in a row were refused. ${this.task.problem}` },
        false,
      );
  }

  /** The page waits for the server to come back. A command cannot restart one, and waits only so long. */
  private missed(failure: Failure, closed: boolean): void {
    const { live, timeoutMs } = this.host;
    if (!closed) this.misses++;
    this.missedAt ??= performance.now();
    const patient = live && !this.manner.answerer;
    if (Date.now() > (this.expiresAt ?? Infinity)) {
      const message = `The task’s lifetime ended while the server could not be asked. ${failure.message}`;
      this.end({ kind: 'timeout', message }, false);
    } else if (failure.kind === 'limit' || failure.kind === 'sign-in') this.end(failure, false);
    else if (!patient && (closed || performance.now() - this.missedAt >= timeoutMs)) this.end(failure, false);
  }

  /** The connection that made the task while that lasts, and then whichever speaks for the server. */
  private connection(): Connection | undefined {
    const { connection } = this.manner;
    return unlessRefused(() => (connection.trouble ? this.host.ready() : connection));
  }

  private update(inputResponses: string): void {
    const connection = this.connection() ?? this.host.ready();
    const params = `{"taskId":${JSON.stringify(this.id)},"inputResponses":${inputResponses}}`;
    connection.request('tasks/update', params, {});
  }

  private async abandon({ why, cancel }: { why: Failure; cancel: boolean }): Promise<Outcome> {
    const { kind, message, stderr } = why;
    this.host.recorder.record({ type: 'failure', request: this.call.seq, kind, message, stderr });
    const sent =
      cancel && this.connection()?.request('tasks/cancel', JSON.stringify({ taskId: this.id }), { auto: true });
    if (sent) await within(CANCEL_MS, sent.outcome);
    this.settled = this.task.cancel === 'acknowledged';
    return { kind: 'failure', failure: why };
  }

  private outcome(): Outcome {
    const { reply: seq, failure = { kind: 'stopped', message: 'The task ended with no reply.' } } = this.call;
    const text = seq === undefined ? '' : ownReplyOf(this.task, this.host.recorder.frameText(seq));
    const message = readMessage(text);
    const replied = seq !== undefined && (message.kind === 'result' || message.kind === 'error');
    return replied ? { kind: 'reply', seq, text, message } : { kind: 'failure', failure };
  }
}

import { setTimeout as sleep } from 'node:timers/promises';
import {
  type Answers,
  type AskedBy,
  actionOf,
  askedBy,
  type CallOptions,
  type ClientSettings,
  type Failure,
  formatDuration,
  LIMITS,
  type Links,
  messageOf,
  needsNobody,
  ownParams,
  type Question,
  questionsIn,
  type RetryOptions,
  retryParams,
  type Task,
  textAt,
  unanswerable,
  withRoots,
} from '@wirebench/wire';
import type { Connection } from './connection.ts';
import type { Inbox } from './inbox.ts';
import type { Outcome, Sent } from './pending.ts';
import type { Recorder } from './recording/recorder.ts';
import { Refusal } from './refusal.ts';
import { requireSwitchedOn } from './switched-off.ts';
import type { Tasks } from './tasks/tasks.ts';

export interface CallsHost {
  recorder: Recorder;
  inbox: Inbox;
  tasks: Tasks;
  settings: ClientSettings;
  /** The server's connection; throws if there is none. */
  ready(): Connection;
  /** A second connection, which the caller closes. */
  openFresh(url?: string): Promise<Connection>;
}

interface Leg extends Sent {
  connection: Connection;
  fresh?: boolean;
}

/** Answers every round of a call in the person's place. A failure ends the call there. */
export type Answerer = (questions: Question[], by: AskedBy) => Answers | Failure;

interface RunOptions extends CallOptions {
  /** How to send the retries that need nobody's answer. */
  retry?: RetryOptions;
  answerer?: Answerer;
  /** How long the whole call may take, however much the server says meanwhile. */
  limitMs?: number;
  /** If the call becomes a task, leave that to the server. */
  detach?: boolean;
}

interface LiveCall extends RunOptions {
  leg: Leg;
  script: Answers[];
  experiment?: string;
  cancelled?: Failure;
}

type Reply = Extract<Outcome, { kind: 'reply' }>;

const HANDLE_MS = 2000;

const CANCELLED: Failure = { kind: 'cancelled', message: 'You cancelled the call.' };

const overdue = (ms: number): Failure => ({
  kind: 'timeout',
  message: `The call had not ended after ${formatDuration(ms)}, so it was cancelled. --timeout allows longer.`,
});

/** Takes each call through its rounds. A `Sent` from here settles when the whole call has ended. */
export class CallRunner {
  private readonly live = new Map<number, LiveCall>();

  constructor(private readonly host: CallsHost) {}

  start(method: string, params: string | undefined, options: RunOptions & Links = {}): Sent {
    const { step, script, retry, answerer, limitMs, detach, ...links } = options;
    const connection = this.host.ready();
    return this.follow(
      { connection, ...connection.request(method, this.host.tasks.params(method, params), links) },
      { step, script, retry, answerer, limitMs, detach },
    );
  }

  /** Follows a task that was made earlier or elsewhere, as a new call. */
  pickUp(id: string): Sent {
    requireSwitchedOn(this.host.settings, 'tasks');
    const connection = this.host.ready();
    const sent = connection.request('tasks/get', JSON.stringify({ taskId: id }), { picksUp: true });
    return this.follow({ connection, ...sent }, {});
  }

  sendExact(text: string, replays?: number): Sent {
    const connection = this.host.ready();
    return this.follow({ connection, ...connection.send(text, { exact: true, replays }) }, {});
  }

  async fork(
    request: number,
    answers: Answers,
    { experiment, answerer, limitMs, ...retry }: RetryOptions & Pick<LiveCall, 'experiment' | 'answerer' | 'limitMs'>,
  ): Promise<Sent> {
    const { recorder } = this.host;
    const round = recorder.folds.calls.byRequest
      .get(request)
      ?.rounds.find((each) => each.request === request && each.by === 'result');
    if (!round) throw new Refusal('Only a round that came in an input_required result can be forked.');
    const leg = await this.retry(request, recorder.frameText(round.asked), 'result', answers, retry, {
      forks: true,
      experiment,
    });
    return this.follow(leg, { experiment, answerer, limitMs });
  }

  cancel(seq: number, why = CANCELLED, closing = false): void {
    const call = this.live.get(seq);
    if (call) call.cancelled = why;
    this.host.inbox.drop((round) => round.call === seq, why.message, true);
    // A task is cancelled by its id, once the poll that picks it up has been answered.
    if (this.host.tasks.cancel(seq, why) || this.taskOf(seq) || !call) return;
    const { connection, seq: request } = call.leg;
    // So is a request that asked for a task, if the id comes soon.
    if (!closing && this.host.recorder.folds.exchanges.bySeq.get(request)?.asTask)
      setTimeout(() => connection.cancel(request, why), HANDLE_MS).unref();
    else connection.cancel(request, why);
  }

  /** With `keepTasks`, a call that has become a task is not cancelled. */
  cancelAll({ keepTasks = false } = {}): void {
    for (const seq of this.live.keys()) if (!keepTasks || !this.taskOf(seq)) this.cancel(seq, CANCELLED, true);
  }

  /** What answers a running call's next round in the person's place, if anything does. */
  scripted(seq: number, questions: Question[], by: AskedBy): Answers | Failure | undefined {
    const call = this.live.get(seq);
    return call?.answerer?.(questions, by) ?? call?.script.shift();
  }

  /** A request that the person sent about another call's task has none of its own. */
  private taskOf(seq: number): Task | undefined {
    const call = this.host.recorder.folds.calls.byRequest.get(seq);
    return call?.seq === seq ? call.task : undefined;
  }

  private follow(leg: Leg, options: Omit<Partial<LiveCall>, 'leg'>): Sent {
    const { seq } = leg;
    const call: LiveCall = { ...options, leg, script: [...(options.script ?? [])] };
    this.live.set(seq, call);
    const { limitMs } = options;
    const timer = limitMs === undefined ? undefined : setTimeout(() => this.cancel(seq, overdue(limitMs)), limitMs);
    const outcome = this.rounds(seq, call).finally(() => {
      clearTimeout(timer);
      this.live.delete(seq);
      if (call.leg.fresh) void call.leg.connection.close();
      this.host.inbox.reassign((asked) => this.host.recorder.folds.calls.byRequest.get(asked));
      // A task that was left goes on, and its question is not ours to dismiss.
      this.host.inbox.drop(
        (round) => round.call === seq,
        'The call ended before this was answered.',
        !this.taskOf(seq),
      );
    });
    return { seq, outcome };
  }

  private async rounds(seq: number, call: LiveCall): Promise<Outcome> {
    for (let silent = 0; ; ) {
      const { leg } = call;
      const outcome = await leg.outcome;
      const [folded, task] = [this.host.recorder.folds.calls.byRequest.get(seq), this.taskOf(seq)];
      if (folded && task && outcome.kind === 'reply')
        return this.host.tasks.follow(folded, task, { ...call, connection: leg.connection }, call.cancelled);
      // The fold has found the reply to be a task that cannot be followed.
      if (folded?.seq === seq && folded.failure && outcome.kind === 'reply')
        return { kind: 'failure', failure: folded.failure };
      const by = outcome.kind === 'reply' ? askedBy(outcome.message) : undefined;
      if (!by || outcome.kind !== 'reply') return outcome;
      if (call.experiment !== undefined)
        return this.stop(call, {
          kind: 'stopped',
          message: 'The server asked for more; an experiment ends after one exchange.',
        });
      const fault = outcome.message.kind === 'result' ? unanswerable(outcome.message.result) : undefined;
      if (fault)
        return this.stop(call, {
          kind: 'stopped',
          message: `The server’s input_required result cannot be retried: ${fault}.`,
        });
      const questions = questionsIn(outcome.text, by);
      const unattended = needsNobody(outcome.message) && !call.step;
      silent = unattended ? silent + 1 : 0;
      if (silent > LIMITS.silentRounds) {
        return this.stop(call, {
          kind: 'limit',
          message: `The server is past the limit of ${LIMITS.silentRounds} rounds without a question.`,
        });
      }
      const scripted = this.scripted(seq, questions, by);
      if (scripted && 'kind' in scripted) return this.stop(call, scripted);
      // A server that only sends state back is usually asking for time.
      if (silent > 1) await sleep(Math.min(10 * silent, 100));
      const failure =
        call.cancelled ??
        (await this.next(seq, call, outcome, by, questions, scripted ?? (unattended ? [] : undefined)));
      if (failure) return this.stop(call, failure);
    }
  }

  /** Sends the call's next request, once there are answers. Gives the reason if the call ends here instead. */
  private next(
    seq: number,
    call: LiveCall,
    reply: Reply,
    by: AskedBy,
    questions: Question[],
    known?: Answers,
  ): Promise<Failure | undefined> {
    const { leg } = call;
    return new Promise((resolve) => {
      const answer = async (answers: Answers, retry: RetryOptions) => {
        if (by === 'error' && answers.some(([, text]) => actionOf(text) !== 'accept')) {
          return resolve({ kind: 'cancelled', message: 'You did not go to the page, so the call was not retried.' });
        }
        call.leg = await this.retry(leg.seq, reply.text, by, answers, retry, {}, () => call.cancelled);
        // Kept until now, since its process may be serving the page that its question links to.
        if (leg.fresh) void leg.connection.close();
        resolve(undefined);
      };
      const unsent = (error: unknown) =>
        resolve((error instanceof Refusal && error.trouble) || { kind: 'transport', message: messageOf(error) });
      if (known) return void answer(known, call.retry ?? {}).catch(unsent);
      const { method = '', name } = this.host.recorder.folds.calls.byRequest.get(seq) ?? {};
      const drop = (message: string) => resolve({ kind: 'cancelled', message });
      this.host.inbox.add({
        asked: reply.seq,
        call: seq,
        method,
        name,
        by,
        questions,
        connection: leg.connection,
        answer,
        drop,
      });
    });
  }

  private async retry(
    request: number,
    reply: string,
    by: AskedBy,
    answers: Answers,
    { params, fresh }: RetryOptions,
    links: Links,
    cancelled?: () => unknown,
  ): Promise<Leg> {
    const { recorder } = this.host;
    const text = recorder.frameText(request);
    const method = JSON.parse(textAt(text, ['method']) ?? '""') as string;
    const own =
      params ??
      (by === 'error'
        ? ownParams(text)
        : retryParams(text, reply, withRoots(questionsIn(reply, by), answers, this.host.settings.roots)));
    const connection = fresh ? await this.host.openFresh(fresh === true ? undefined : fresh) : this.host.ready();
    if (fresh && cancelled?.()) {
      await connection.close();
      throw new Refusal(CANCELLED.message);
    }
    return { connection, fresh: Boolean(fresh), ...connection.request(method, own, { ...links, continues: request }) };
  }

  private stop(call: LiveCall, failure: Failure): Outcome {
    const { kind, message, stderr } = failure;
    this.host.recorder.record({ type: 'failure', request: call.leg.seq, kind, message, stderr });
    return { kind: 'failure', failure };
  }
}

import {
  type Answers,
  type Call,
  type Failure,
  LIMITS,
  messageOf,
  objectText,
  questionsIn,
  type Round,
  withRoots,
} from '@wirebench/wire';
import type { TaskHost, TaskManner } from './host.ts';

interface Replies {
  /** Sends `tasks/update` with this JSON text; throws if it cannot. */
  update(inputResponses: string): void;
  giveUp(why: Failure): void;
}

/** Puts each round of one task to whoever answers for its call, once. */
export class TaskQuestions {
  private readonly put = new WeakSet<Round>();
  private silent = 0;

  constructor(
    private readonly host: TaskHost,
    private readonly call: Call,
    private readonly manner: TaskManner,
    private readonly replies: Replies,
  ) {}

  catchUp(): void {
    for (const round of this.call.rounds) {
      if (round.by !== 'task') continue;
      const { inbox } = this.host;
      if (round.humanMs === undefined && !this.put.has(round)) this.ask(round);
      else if (round.humanMs !== undefined && inbox.has(round.asked))
        inbox.drop(({ asked }) => asked === round.asked, 'The task no longer waits for this.');
    }
  }

  private ask(round: Round): void {
    const { host, call, manner, replies } = this;
    this.put.add(round);
    this.silent = round.silent ? this.silent + 1 : 0;
    if (this.silent > LIMITS.silentRounds) {
      const message = `The task is past the limit of ${LIMITS.silentRounds} rounds without a question.`;
      return replies.giveUp({ kind: 'limit', message });
    }
    const questions = questionsIn(host.recorder.frameText(round.asked), 'task', round.keys);
    const answer = (answers: Answers) =>
      replies.update(objectText(withRoots(questions, answers, host.settings().roots)));
    const known = manner.answerer?.(questions, 'task') ?? manner.script.shift() ?? (round.silent ? [] : undefined);
    if (known && 'kind' in known) return replies.giveUp(known);
    if (known) {
      try {
        return answer(known);
      } catch (error) {
        return replies.giveUp({ kind: 'transport', message: messageOf(error) });
      }
    }
    const { seq, method, name } = call;
    const { connection } = manner;
    // Whatever drops the question has also ended the call, or will: the server is not waiting on a request.
    const drop = () => {};
    host.inbox.add({ asked: round.asked, call: seq, method, name, by: 'task', questions, connection, answer, drop });
  }
}

import type { Client, OpenRound } from '@wirebench/engine';
import {
  type Answers,
  asObject,
  type Call,
  countOf,
  elicitationAnswer,
  formDefaults,
  LIMITS,
  objectText,
  parseJson,
  type Question,
  type RetryOptions,
  samplingAnswer,
  type Target,
  webUrl,
} from '@wirebench/wire';
import { UsageError } from './exit.ts';
import { Failed } from './failure.ts';
import type { RequestFlags } from './flags.ts';
import type { Interview } from './interview.ts';
import { describeQuestion, HOW_TO_ANSWER } from './question-text.ts';
import { complain, hasTerminal, oneLine, tell } from './terminal.ts';

/** The client's result for one `--answer`. A model's reply has no way to say no, so that is undefined. */
export function scripted(question: Question, answer: string): string | undefined {
  const { kind } = question;
  const value = parseJson(answer);
  if (answer === 'decline' || answer === 'cancel') return kind === 'sampling' ? undefined : elicitationAnswer(answer);
  if (kind === 'sampling') return 'content' in asObject(value) ? answer : samplingAnswer(answer);
  if (answer === 'accept') return elicitationAnswer(answer, kind === 'form' ? formDefaults(question) : undefined);
  if (value !== undefined && kind !== 'url') return kind === 'form' ? elicitationAnswer('accept', answer) : answer;
  throw new UsageError(
    `This --answer does not fit the question.\n${describeQuestion(question)}\n${HOW_TO_ANSWER[kind]}`,
  );
}

export function unanswered(questions: Question[]): Failed {
  const hints = new Set(questions.map(({ kind }) => HOW_TO_ANSWER[kind]));
  const texts = questions.map(({ key, method, params }) =>
    objectText([
      ['key', JSON.stringify(key)],
      ['method', JSON.stringify(method)],
      ['params', params],
    ]),
  );
  return new Failed({
    kind: 'input-needed',
    message: ['A question has no answer.', ...questions.map(describeQuestion), ...hints].join('\n'),
    questions: `[${texts.join(',')}]`,
  });
}

/** Answers a command's questions in the order asked: from `--answer`, and then from the person. */
export class Rounds {
  readonly retry: RetryOptions;
  private readonly script: string[];
  private turn = Promise.resolve();
  private interview?: Interview;

  private readonly declined = new Map<number, number>();

  /** With `declines`, a question that has no `--answer` is declined, and the person is never asked. */
  constructor(
    { answer = [], fresh, 'fresh-url': url }: RequestFlags,
    target: Target,
    private readonly declines = false,
  ) {
    if (url !== undefined && (target.transport !== 'http' || !webUrl(url)))
      throw new UsageError('--fresh-url takes the http or https URL of a second instance of the server at --url.');
    this.script = [...answer];
    this.retry = { fresh: url ?? (fresh || undefined) };
  }

  /** A legacy server can push several questions at once; the person gets them one by one. */
  take(round: OpenRound, { inbox, calls }: Client): Promise<void> {
    this.turn = this.turn.then(async () => {
      if ((this.declined.get(round.call) ?? 0) >= LIMITS.silentRounds) {
        complain('The server keeps asking after it was declined, so its call is cancelled.');
        return calls.cancel(round.call);
      }
      const answers = inbox.has(round.asked) ? await this.answers(round) : [];
      if (inbox.has(round.asked)) await inbox.answer(round.asked, answers, this.retry);
      else complain('The server no longer waits for that answer.');
    });
    return this.turn;
  }

  /** Mentions what was asked for and had no effect, and what a failure after `--fresh` suggests. */
  conclude(call: Call | undefined): void {
    const { script } = this;
    if (script.length > 0) complain(`${countOf(script.length, 'answer')} went unused: the server asked no more.`);
    if (!this.retry.fresh || !call) return;
    if (call.rounds.some(({ by }) => by === 'push'))
      complain(
        '--fresh cannot apply to a question that a legacy server pushes: the call is still open on that connection, so the answer must go back on it.',
      );
    else if (call.rounds.length === 0) complain('--fresh had no effect: the call had no round to retry.');
    else if (call.status === 'error' || call.status === 'tool-error')
      complain(
        'The retry went to a fresh instance. If the call works without --fresh, the server keeps round state in memory, and would fail behind a load balancer.',
      );
  }

  close(): void {
    this.interview?.close();
  }

  private async answers({ questions, by, call }: OpenRound): Promise<Answers> {
    const asked = questions.filter(({ kind }) => kind !== 'roots');
    const answers: Answers = [];
    for (const [index, question] of asked.entries()) {
      const declined = this.declines && this.script.length === 0;
      if (declined) this.declined.set(call, (this.declined.get(call) ?? 0) + 1);
      const given = declined ? 'decline' : this.script.shift();
      const answer = given === undefined ? await this.ask(question, by) : { text: scripted(question, given) };
      if (!answer) throw unanswered(asked.slice(index));
      if (declined) tell(`The server asks: ${oneLine(question.message)} (declined, for want of an --answer)`);
      else if (given !== undefined && question.kind === 'url') tell(describeQuestion(question));
      else if (given !== undefined) tell(`The server asks: ${oneLine(question.message)} (answered by --answer)`);
      if (answer.text !== undefined) answers.push([question.key, answer.text]);
    }
    return answers;
  }

  private async ask(question: Question, by: OpenRound['by']): Promise<{ text?: string } | undefined> {
    if (!hasTerminal()) return undefined;
    this.interview ??= new (await import('./interview.ts')).Interview();
    return this.interview.ask(question, by);
  }
}

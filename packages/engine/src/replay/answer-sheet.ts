// Gives a live server the saved answers. Rounds do not count, since one era asks at once what the other asks in turn.
import {
  type Answers,
  type AskedBy,
  actionOf,
  asArray,
  asObject,
  type Difference,
  differences,
  entriesAt,
  type Failure,
  formFields,
  LIMITS,
  objectText,
  type PathPattern,
  parseJson,
  plainQuestion,
  type Question,
  type SavedAnswer,
  textAt,
} from '@wirebench/wire';
import { dismissal } from '../pushed.ts';
import { matters } from './withheld.ts';

export interface SheetOptions {
  ignore: readonly PathPattern[];
  /** Masks a text, so that it can be compared and shown. */
  mask: (text: string) => string;
  /** Answer a question whose message has changed. */
  reworded?: boolean;
  /** The client's own roots go before saved ones. */
  hasRoots?: boolean;
  /** The index of the first answer, where the call has had others before. */
  first?: number;
}

interface Match {
  index: number;
  saved: SavedAnswer;
  /** The live question, as far as the saved one names its members. */
  asked?: string;
  changes: Difference[];
  rank: number;
}

export const isRootsAnswer = ({ answer }: SavedAnswer): boolean => textAt(answer, ['roots']) !== undefined;

const refuses = (answer: string) => answer === 'null' || ['decline', 'cancel'].includes(actionOf(answer) ?? '');

const isOfKind = ({ kind }: Question, { answer }: SavedAnswer) =>
  answer === 'null' || kind === 'unknown' || (kind === 'sampling') === (textAt(answer, ['action']) === undefined);

/** Whether an answer gives all that a form requires, and nothing that it lacks. */
function fits(question: Question, answer: string): boolean {
  if (question.kind === 'sampling' || refuses(answer)) return true;
  const given = entriesAt(answer, ['content']).map(([name]) => name);
  const fields = formFields(question).map(([name]) => name);
  const required = asArray(parseJson(textAt(question.params, ['requestedSchema', 'required'])));
  return given.every((name) => fields.includes(name)) && required.every((name) => given.some((each) => each === name));
}

const rankOf = (same: boolean, sameWords: boolean, keyed: boolean, fitting: boolean) =>
  8 * Number(same) + 4 * Number(sameWords) + 2 * Number(keyed) + Number(fitting);

const isRewording = ({ path: [, , , member] }: Difference) => member === 'message';

const STOPPED: Failure = { kind: 'stopped', message: 'The replay has no answer to this round, so the call ends here.' };

export class AnswerSheet {
  readonly reasons: string[] = [];
  readonly differences: Difference[] = [];
  /** By the index of their answers, the questions that have changed and were answered, or could be. */
  readonly changed = new Map<number, string>();
  /** A question went unanswered, so whatever followed says nothing about the saved call. */
  derailed = false;
  /** The index after that of the latest answer that has been given. */
  furthest: number;
  private readonly end: number;
  private readonly unused: Map<number, SavedAnswer>;
  private readonly keys: Set<string | undefined>;
  private readonly hasQuestions: boolean;
  private dismissed = 0;

  constructor(
    answers: SavedAnswer[],
    private readonly options: SheetOptions,
  ) {
    const { first = 0 } = options;
    this.unused = new Map(answers.map((answer, index) => [first + index, answer]));
    [this.furthest, this.end] = [first, first + answers.length];
    this.keys = new Set(answers.map(({ key }) => key));
    this.hasQuestions = answers.some(({ question }) => question !== undefined);
  }

  /** Whether every answer before `furthest` has been given. */
  get inOrder(): boolean {
    return !this.derailed && this.unused.size === this.end - this.furthest;
  }

  readonly answerer = (questions: Question[], by: AskedBy): Answers | Failure => {
    const asked = questions.filter(({ kind }) => kind !== 'roots');
    // The surest first, so that a new question does not take the answer of a known one.
    const ranked = asked.map((question) => ({ question, rank: this.best(question)?.rank ?? -1 }));
    const given = new Map<Question, string | undefined>();
    if (!this.derailed)
      for (const { question } of ranked.sort((one, other) => other.rank - one.rank))
        given.set(question, this.take(question));
    if (this.derailed && asked.length > 0) {
      // A pushed question is dismissed and its call left to end, or its next question would go to a later call.
      return by === 'push' && ++this.dismissed <= LIMITS.silentRounds ? dismissal(questions) : STOPPED;
    }
    return questions.flatMap((question): Answers => {
      const answer = question.kind === 'roots' ? this.roots() : given.get(question);
      return answer === undefined || answer === 'null' ? [] : [[question.key, answer]];
    });
  };

  /** Notes the answers that the server never asked for, and gives their indexes. */
  conclude(): number[] {
    const unasked = [...this.unused].filter(([, saved]) => !isRootsAnswer(saved));
    for (const [index, { key, question }] of unasked) {
      const { message = key } = asObject(parseJson(question));
      this.reasons.push(`The server did not ask ${message ? JSON.stringify(message) : `for answer ${index + 1}`}.`);
    }
    return unasked.map(([index]) => index);
  }

  private roots(): string | undefined {
    const [index = -1, saved] = [...this.unused].find(([, each]) => isRootsAnswer(each)) ?? [];
    this.unused.delete(index);
    this.furthest = Math.max(this.furthest, index + 1);
    return this.options.hasRoots ? undefined : saved?.answer;
  }

  private best(question: Question): Match | undefined {
    const highest = rankOf(this.hasQuestions, this.hasQuestions, this.keys.has(question.key), true);
    let best: Match | undefined;
    for (const [index, saved] of this.unused) {
      const match = this.match(question, saved, index);
      if (match && match.rank > (best?.rank ?? -1)) best = match;
      // Answers are saved in the order asked, so this is usually the first.
      if (best?.rank === highest) break;
    }
    return best;
  }

  private match(question: Question, saved: SavedAnswer, index: number): Match | undefined {
    if (isRootsAnswer(saved) || !isOfKind(question, saved)) return undefined;
    const { mask, ignore } = this.options;
    const live = mask(plainQuestion(question));
    const asked = saved.question && objectText(entriesAt(saved.question).map(([key]) => [key, textAt(live, [key])]));
    const changes = [
      ...differences(saved.question && mask(saved.question), asked, ignore, ['answers', index, 'question']),
    ].filter(matters);
    const same = saved.question !== undefined && changes.length === 0;
    const keyed = saved.key === question.key;
    const fitting = fits(question, saved.answer);
    const otherKey = saved.key !== undefined && question.key !== '';
    const sameWords = !changes.some(isRewording) && textAt(asked ?? '{}', ['message']) !== undefined;
    const plausible = !otherKey && (saved.question === undefined || fitting);
    if (!same && !keyed && !sameWords && !plausible) return undefined;
    return { index, saved, asked, changes, rank: rankOf(same, sameWords, keyed, fitting) };
  }

  private take(question: Question): string | undefined {
    const quoted = this.options.mask(JSON.stringify(question.message));
    const match = this.best(question);
    if (!match) {
      const visit = question.kind === 'url' ? ' It sends the person to a page, which a replay never visits.' : '';
      return this.derail(`The server asked ${quoted}, and no saved answer is for that.${visit}`);
    }
    const { index, saved, asked, changes } = match;
    this.unused.delete(index);
    if (asked === undefined || changes.length === 0) return this.give(match);
    this.differences.push(...changes);
    if (!fits(question, saved.answer))
      return this.derail(`The saved answer no longer fits the form of ${quoted}, so it was not given.`);
    this.changed.set(index, asked);
    const reworded = changes.some(isRewording);
    // To accept "Delete 3 files?" is not to accept "Delete 3,000 files?".
    if (!reworded || this.options.reworded || refuses(saved.answer)) return this.give(match);
    return this.derail(
      `The question now reads ${quoted}, so it was not answered. Accept the change, or ignore question.message.`,
    );
  }

  private give({ index, saved }: Match): string {
    this.furthest = Math.max(this.furthest, index + 1);
    return saved.answer;
  }

  private derail(reason: string): undefined {
    this.derailed = true;
    this.reasons.push(reason);
  }
}

import { type Call, isUnderWay, type Round } from '../folds/call.ts';
import { objectText } from '../json/edit.ts';
import { entriesAt, textAt } from '../json/spans.ts';
import { answersIn, type Question, questionsIn } from '../questions.ts';
import { plainQuestion } from '../saved/recorded-call.ts';
import { ownReplyOf } from '../tasks/task.ts';
import { comparedReply, plainParams } from './noise.ts';

/** Gives the text of the frame with this `seq`, or `{}` where there is none. */
export type FrameTexts = (seq: number | undefined) => string;

export const paramsOf = (call: Call, text: FrameTexts): string => plainParams(textAt(text(call.seq), ['params']));

/** A round's questions to the person, each with its answer if it has one. */
export function askedIn({ by, asked, answer, keys }: Round, text: FrameTexts): [Question, string | undefined][] {
  const answers = new Map(answersIn(text(answer), by));
  return questionsIn(text(asked), by, keys)
    .filter(({ kind }) => kind !== 'roots')
    .map((question) => [question, answers.get(question.key)]);
}

/** An array with an entry for each question, since only one era can put several in a round. */
export function roundsDocument(rounds: Round[], text: FrameTexts): string {
  const entries = rounds
    .flatMap((round) => askedIn(round, text))
    .map(([question, answer]) =>
      objectText([
        ['question', plainQuestion(question)],
        ['answer', answer],
      ]),
    );
  return `[${entries.join(',')}]`;
}

/** A call as one document: `params`, `rounds`, and a `result`, an `error` or Wirebench's own `failure`. */
export const callDocument = (call: Call, text: FrameTexts, rounds = call.rounds): string =>
  objectText([
    ['params', paramsOf(call, text)],
    ['rounds', roundsDocument(rounds, text)],
    ...entriesAt(comparedReply(call.method, ownReplyOf(call.task, text(call.reply)))),
    ['failure', JSON.stringify(isUnderWay(call) ? 'The call has not ended.' : call.failure?.message)],
  ]);

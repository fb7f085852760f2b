// Reads one call of a recording as a saved call: the same in both eras, with nothing that belongs to that one run.
import { plainParams, plainReply } from '../compare/noise.ts';
import { type Call, type Round, rootOf } from '../folds/call.ts';
import { reduceRounds, roundsOf } from '../folds/lineage.ts';
import { setAt } from '../json/edit.ts';
import { textAt } from '../json/spans.ts';
import { readableText } from '../payload.ts';
import { answersIn, elicitationAnswer, type Question, questionsIn, requestStateIn } from '../questions.ts';
import { type EventStore, type Recorded, storedFrame } from '../store.ts';
import { ownReplyOf } from '../tasks/task.ts';
import { differences } from '../diff.ts';
import type { SavedAnswer, SavedCall } from './saved-call.ts';

/** What a question asks. The address of a page is left out: it is made for one visit, and often holds a token. */
export const plainQuestion = ({ params }: Question): string => setAt(plainParams(params), ['url'], undefined);

export function answersOf(store: EventStore, { by, asked, answer, outlived, keys }: Round): SavedAnswer[] {
  if (outlived || (answer === undefined && by !== 'push')) return [];
  const given = new Map(answersIn(storedFrame(store, answer), by));
  return questionsIn(storedFrame(store, asked), by, keys).map((question) => ({
    key: by === 'result' || by === 'task' ? question.key : undefined,
    question: question.kind === 'roots' ? undefined : plainQuestion(question),
    answer: by === 'error' ? elicitationAnswer('accept') : (given.get(question.key) ?? 'null'),
  }));
}

/** The call, expecting the reply that it got. A branch begins with the request of the call that it left. */
export function recordedCall(
  store: Recorded,
  call: Call,
  name: string,
  answers = roundsOf(store.folds.calls, call).flatMap((round) => answersOf(store, round)),
): SavedCall {
  const params = textAt(storedFrame(store, rootOf(call)), ['params']) ?? '{}';
  // An empty `arguments` is noise to a comparison, but some servers need it, so a stand-in holds its place.
  const args = textAt(params, ['arguments']);
  const plain = setAt(plainParams(setAt(params, ['arguments'], args && '0')), ['arguments'], args);
  return {
    name,
    method: call.method,
    params: plain === '{}' ? undefined : plain,
    answers,
    expect: { reply: call.reply ? plainReply(ownReplyOf(call.task, storedFrame(store, call.reply))) : undefined },
    ignore: [],
  };
}

const OF_THE_CONNECTION =
  /^(initialize|server\/discover|logging\/setLevel|subscriptions\/listen|resources\/(un)?subscribe|tasks\/.*)$/;

export const runsTheConnection = (method: string): boolean => OF_THE_CONNECTION.test(method);

function editedRetry(store: EventStore, { by, request, asked, answer }: Round): boolean {
  if (by === 'push' || by === 'task' || answer === undefined) return false;
  const [before, retry] = [storedFrame(store, request), storedFrame(store, answer)];
  const own = (frame: string) => setAt(plainParams(textAt(frame, ['params'])), ['_meta'], undefined);
  const differ = (left?: string, right?: string) => !differences(left, right).next().done;
  const state = requestStateIn(storedFrame(store, asked));
  return (
    differ(own(before), own(retry)) || differ(state ?? 'null', textAt(retry, ['params', 'requestState']) ?? 'null')
  );
}

/** Tells whether any retry that led to a call was edited. */
export const editedCalls = (store: Recorded): ((call: Call) => boolean) =>
  reduceRounds<boolean>(
    store.folds.calls,
    () => false,
    (edited, round) => edited || editedRetry(store, round),
  );

/** Why sending this call again with its answers would not repeat it, if that is so. */
export function whyNotRepeatable(store: Recorded, call: Call, isEdited = editedCalls(store)): string | undefined {
  const first = store.read(rootOf(call));
  if (first.type !== 'frame' || first.from !== 'client') return 'The server sent it.';
  const params = textAt(readableText(first), ['params']) ?? '{}';
  if (call.experiment !== undefined) return `It is the experiment "${call.experiment}", which is wrong on purpose.`;
  if (runsTheConnection(call.method)) return `${call.method} belongs to the connection that it was sent on.`;
  if (first.exact && call.status !== 'complete')
    return 'It was typed byte for byte and did not succeed. A replay would give it a new envelope, and so change it.';
  if (!params.startsWith('{')) return 'Its params are not an object.';
  if (textAt(params, ['requestState']) ?? textAt(params, ['inputResponses']))
    return 'It answers a round of another call, and its state belongs to that run.';
  if (textAt(params, ['cursor'])) return 'It asks for a later page, and its cursor belongs to that run.';
  return isEdited(call)
    ? 'One of its retries was edited, and a replay builds each retry from the answers and the live state.'
    : undefined;
}

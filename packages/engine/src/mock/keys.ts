// When two requests, or two rounds of answers, count as the same.
import { createHash } from 'node:crypto';
import {
  type Answers,
  actionOf,
  asString,
  canonicalJson,
  copyOf,
  type Difference,
  differences,
  elicitationAnswer,
  entriesAt,
  fitsMasks,
  formDefaults,
  hasMask,
  kindOf,
  parseJson,
  plainParams,
  type Question,
  setAt,
  sharedStart,
  textAt,
} from '@wirebench/wire';

const KEY_CHARS = 400;

/** Most clients cannot write 1.10, so numbers match by value. An integer keeps its digits, however many. */
const byValue = (digits: string) => (/^-?\d+$/.test(digits) ? digits : String(Number(digits)));

/** A request's params as they are matched: without `_meta`, a retry's answers and state, layout or key order. */
export function paramsKey(request: string): string {
  const params = textAt(request, ['params']) ?? '{}';
  return canonicalJson(plainParams(setAt(kindOf(params) === 'null' ? '{}' : params, ['_meta'], undefined)), byValue);
}

/** Payloads stay on disk, so a long key is kept as its ends and a digest. */
export function shortened(key: string): string {
  if (key.length <= KEY_CHARS) return key;
  const digest = createHash('sha256').update(key).digest('base64');
  return copyOf(key.slice(0, KEY_CHARS / 2) + digest + key.slice(-KEY_CHARS / 2));
}

/** Some hosts send a form's defaults, and others leave them out. */
function withoutDefaults(question: Question, content: string): string {
  const same = ([name, value]: [string, string]) =>
    canonicalJson(textAt(content, [name]) ?? '[]', byValue) === canonicalJson(value, byValue);
  return entriesAt(formDefaults(question))
    .filter(same)
    .reduce((left, [name]) => setAt(left, [name], undefined), content);
}

function plainAnswer(question: Question, answer: string | undefined): string {
  if (answer === undefined) return 'null';
  const action = actionOf(answer);
  if (action === 'decline' || action === 'cancel' || (action === 'accept' && question.kind === 'url'))
    return elicitationAnswer(action);
  if (action === 'accept')
    return elicitationAnswer(action, withoutDefaults(question, textAt(answer, ['content']) ?? '{}'));
  return setAt(answer, ['_meta'], undefined);
}

/** A round's answers in the order asked, and so the same in both eras. */
export function answersKey(questions: Question[], answers: Answers): string {
  const given = new Map(answers);
  return canonicalJson(`[${questions.map((each) => plainAnswer(each, given.get(each.key))).join(',')}]`, byValue);
}

const plainText = (json: string) => asString(parseJson(json)) ?? json;

/** Where `given` differs from what was recorded. A mask in the recording stands for any value. */
export const mismatches = (recorded: string, given: string): Difference[] =>
  [...differences(recorded, given)].filter(
    ({ left, right }) =>
      !left?.startsWith('"') || !hasMask(left) || right === undefined || !fitsMasks(plainText(left), plainText(right)),
  );

/** How much of their start and their end two keys share: a quick measure to choose which to compare in full. */
export function overlap(a: string, b: string): number {
  const most = Math.min(a.length, b.length);
  const start = sharedStart(a, b);
  let end = 0;
  while (start + end < most && a.charCodeAt(a.length - 1 - end) === b.charCodeAt(b.length - 1 - end)) end++;
  return start + end;
}

// Holds a reply to what is expected of it.
import { runInNewContext } from 'node:vm';
import {
  asString,
  type Call,
  comparedReply,
  cutTo,
  type Difference,
  differences,
  type Expectations,
  formatDuration,
  formatPath,
  type JsonPath,
  type PathPattern,
  parseJson,
  parsePath,
  textAt,
  valuesAt,
} from '@wirebench/wire';
import { matters } from './withheld.ts';

export interface Shortfall {
  reasons: string[];
  differences: Difference[];
}

const PATTERN_MS = 1000;
const QUOTED_CHARS = 200;

const excerpt = (text = '') => cutTo(text, QUOTED_CHARS);

/** A path starts at the reply, or else at its result. */
function replyPath(text: string): PathPattern {
  const steps = parsePath(text);
  const [first] = steps;
  const fromReply = first === 'result' || first === 'error' || (typeof first === 'object' && first.wild === 'depth');
  return fromReply ? steps : ['result', ...steps];
}

/** The value at a path, unless there is none or a wildcard finds several that differ. */
export function onlyValueAt(reply: string, path: string): string | undefined {
  const [first, ...rest] = valuesAt(reply, replyPath(path));
  return rest.every(({ text }) => differences(first?.text, text).next().done) ? first?.text : undefined;
}

/** Undefined if the pattern backtracks for too long. */
function finds(pattern: string, text: string): boolean | undefined {
  try {
    return runInNewContext('new RegExp(pattern).test(text)', { pattern, text }, { timeout: PATTERN_MS }) === true;
  } catch {
    return undefined;
  }
}

function mismatch(pattern: string, path: JsonPath, text: string): string | undefined {
  const found = finds(pattern, asString(parseJson(text)) ?? text);
  if (found === undefined) return `The pattern /${pattern}/ took over a second on ${formatPath(path)}. Simplify it.`;
  return found ? undefined : `${formatPath(path)} does not match /${pattern}/. It is ${excerpt(text)}`;
}

/** An error needs no `isError` where another expectation is about it. */
function speaksOfError({ reply, equals = [], matches = [] }: Expectations): boolean {
  const aboutError = ([first, second]: PathPattern) => first === 'error' || second === 'isError';
  return reply !== undefined || [...equals, ...matches].some(([path]) => aboutError(replyPath(path)));
}

function wrongEnding(expect: Expectations, { status }: Call, frame: string): string | undefined {
  const erred = status === 'error' || status === 'tool-error';
  if (expect.isError === true) return erred ? undefined : 'An error was expected, and the call succeeded.';
  if (expect.isError === undefined && speaksOfError(expect)) return undefined;
  if (status === 'error') return `The server answered with an error: ${excerpt(textAt(frame, ['error']))}`;
  const said = textAt(frame, ['result', 'content', 0, 'text']) ?? textAt(frame, ['result']);
  if (erred) return `The tool reported an error: ${excerpt(said)}`;
  const type = textAt(frame, ['result', 'resultType']) ?? '"complete"';
  return type === '"complete"' ? undefined : `The result is not final: its resultType is ${excerpt(type)}.`;
}

/** `frame` is the call's reply. `ignore` holds for the whole reply, and not for a path that is named outright. */
export function shortfall(expect: Expectations, call: Call, frame: string, ignore: readonly PathPattern[]): Shortfall {
  const { reply, equals = [], matches = [], withinMs = Infinity } = expect;
  const reasons = [wrongEnding(expect, call, frame)];
  const plain = (text: string) => comparedReply(call.method, text);
  const found = reply === undefined ? [] : [...differences(plain(reply), plain(frame), ignore)];
  const at = (path: string) => {
    const values = [...valuesAt(frame, replyPath(path))];
    if (values.length === 0) reasons.push(`The reply has nothing at ${path}.`);
    return values;
  };
  for (const [path, expected] of equals)
    for (const value of at(path))
      for (const each of differences(expected, value.text, [], value.path)) found.push(each);
  for (const [path, pattern] of matches) {
    const values = at(path);
    for (const value of values) {
      const reason = mismatch(pattern, value.path, value.text);
      if (reason !== undefined && reasons.push(reason)) break;
    }
  }
  if (call.serverMs > withinMs)
    reasons.push(`It took ${formatDuration(call.serverMs)}, and the limit is ${formatDuration(withinMs)}.`);
  return { reasons: reasons.flatMap((reason) => reason ?? []), differences: found.filter(matters) };
}

// Builds and changes JSON as text. What is not named stays as it was written.
import { childrenOf, kindOf, rootSpan, skipSpace, sliceOf, stringEnd, valueEnd } from './spans.ts';

/** An object from [key, text of the value] pairs; a pair without a value is left out. */
export function objectText(entries: Iterable<readonly [string, string | undefined]>): string {
  let members = '';
  for (const [key, value] of entries)
    if (value !== undefined) members += `${members && ','}${JSON.stringify(key)}:${value}`;
  return `{${members}}`;
}

/** A text as it stands between the quotes of a JSON string. */
export const inJson = (text: string): string => JSON.stringify(text).slice(1, -1);

/** Sets the member at `path`, creating objects on the way, or removes it when `value` is undefined. */
export function setAt(text: string, path: readonly string[], value: string | undefined): string {
  const [key, ...rest] = path;
  if (key === undefined) return value ?? text;
  if (kindOf(text) !== 'object') return value === undefined ? text : setAt('{}', path, value);
  const children = childrenOf(text);
  if (value === undefined && rest.length === 0) {
    const kept = children.filter((child) => child.key !== key);
    return kept.length === children.length ? text : `{${kept.map(({ from, end }) => text.slice(from, end)).join(',')}}`;
  }
  const found = children.findLast((child) => child.key === key);
  if (found) return text.slice(0, found.start) + setAt(sliceOf(text, found), rest, value) + text.slice(found.end);
  if (value === undefined) return text;
  const at = children.at(-1)?.end ?? rootSpan(text).start + 1;
  const member = `${children.length > 0 ? ',' : ''}${JSON.stringify(key)}:${setAt('{}', rest, value)}`;
  return text.slice(0, at) + member + text.slice(at);
}

/** Deep nesting can make a text thousands of times longer. One that would pass this is left as it is. */
const LONGEST_LAID_OUT = 2 ** 28;

function layOut(text: string, lineBreak: (depth: number) => string, colon: string): string {
  const parts: string[] = [];
  let [done, depth] = ['', 0];
  for (let at = skipSpace(text, 0); at < text.length; ) {
    const char = text.charAt(at);
    let end = at + 1;
    if (char === '{' || char === '[') {
      const next = skipSpace(text, end);
      const empty = text[next] === '}' || text[next] === ']';
      parts.push(char, empty ? text.charAt(next) : lineBreak(++depth));
      if (empty) end = next + 1;
    } else if (char === '}' || char === ']') parts.push(lineBreak(--depth), char);
    else if (char === ',') parts.push(char, lineBreak(depth));
    else if (char === ':') parts.push(colon);
    else {
      end = char === '"' ? stringEnd(text, at) : valueEnd(text, at);
      parts.push(text.slice(at, end));
    }
    at = skipSpace(text, end);
    if (parts.length > 4096) done += parts.splice(0).join('');
    if (done.length > LONGEST_LAID_OUT) return text;
  }
  return done + parts.join('');
}

/** The same tokens with no space between them. */
export const compactJson = (text: string): string => layOut(text, () => '', ':');

/** The same tokens, indented by two spaces. */
export const indentJson = (text: string): string => layOut(text, (depth) => `\n${'  '.repeat(depth)}`, ': ');

/** As written if that is one line, else compacted: a stdio frame cannot hold a line break. */
export const oneLineJson = (text: string): string => (/[\r\n]/.test(text) ? compactJson(text) : text);

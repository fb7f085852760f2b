// Finds secrets in a text, in the spellings that servers give them, and in a way that keeps JSON whole.
import { inJson, type Span, stringEnd } from '@wirebench/wire';

export interface Secret {
  name: string;
  /** Its mask is never turned back. */
  sealed?: true;
}

/** A stretch of text to hide. With `number`, it is a whole JSON number. */
export interface Occurrence extends Span, Secret {
  number?: true;
}

const SHORTEST_LINE = 16;
const hex = (char: string) => char.charCodeAt(0).toString(16).padStart(4, '0');

/** A value as servers write it back: plain, in JSON (as several languages escape it), in JSON in JSON, and in a URL. */
export function spellings(value: string): string[] {
  const json = inJson(value);
  const python = json.replace(/[\u0080-\uffff]/g, (char) => `\\u${hex(char)}`);
  const php = python.replaceAll('/', '\\/');
  const go = json.replace(/[<>&]/g, (char) => `\\u${hex(char)}`);
  const dotnet = json.replace(/[<>&'+`\u0080-\uffff]/g, (char) => `\\u${hex(char).toUpperCase()}`);
  return [
    value,
    ...[json, python, php, go, dotnet].flatMap((each) => [each, inJson(each)]),
    // The round trip replaces lone surrogates, which cannot be percent-encoded.
    encodeURIComponent(Buffer.from(value).toString()),
    new URLSearchParams({ v: value }).toString().slice('v='.length),
    ...value.split(/\r?\n/).filter((line) => line.length >= SHORTEST_LINE),
  ];
}

/** Where the secrets are, in order with any stretches that are `known` already. They may overlap. */
export function findAll(
  text: string,
  secrets: Iterable<[spelling: string, secret: Secret]>,
  known: Occurrence[] = [],
): Occurrence[] {
  const found = [...known];
  for (const [spelling, secret] of secrets) {
    for (let at = text.indexOf(spelling); at >= 0; at = text.indexOf(spelling, at + spelling.length))
      found.push({ start: at, end: at + spelling.length, ...secret });
  }
  return found.sort((a, b) => a.start - b.start || b.end - a.end);
}

/** The escape sequence that `at` falls in the middle of, if any. */
function escapeAround(json: string, at: number): Span | undefined {
  for (let start = at - 1; start > at - '\\u0000'.length; start--) {
    let backslashes = 0;
    while (json[start - backslashes] === '\\') backslashes++;
    const end = start + (json[start + 1] === 'u' ? 6 : 2);
    if (backslashes % 2 === 1 && end > at) return { start, end };
  }
  return undefined;
}

/** Fits occurrences to JSON, so that masks leave it valid: whole escapes, the insides of strings, whole numbers. */
export function fitToJson(json: string, found: Occurrence[]): Occurrence[] {
  const fitted: Occurrence[] = [];
  const tokens = /"|-?\d[\d.eE+-]*/g;
  let first = 0;
  for (let token = tokens.exec(json); token && first < found.length; token = tokens.exec(json)) {
    const isString = token[0] === '"';
    if (isString) tokens.lastIndex = stringEnd(json, token.index);
    const [from, to] = isString ? [token.index + 1, tokens.lastIndex - 1] : [token.index, tokens.lastIndex];
    while ((found[first]?.end ?? Infinity) <= from) first++;
    for (let index = first, each = found[index]; each && each.start < to; each = found[++index]) {
      const [start, end] = [Math.max(from, each.start), Math.min(to, each.end)];
      if (start >= end) continue;
      fitted.push(
        isString
          ? { ...each, start: escapeAround(json, start)?.start ?? start, end: escapeAround(json, end)?.end ?? end }
          : { ...each, start: from, end: to, number: true },
      );
    }
  }
  return fitted;
}

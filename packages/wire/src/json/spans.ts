// Finds values inside JSON text without building them, so digits, key order and duplicates survive.
// Every function here expects text that JSON.parse accepts; on other text it ends, with no useful answer.

export interface Span {
  start: number;
  end: number;
}

/** An array item, or an object member with its decoded key. `from` is where the key, or else the item, starts. */
export interface Child extends Span {
  key: string | number;
  from: number;
}

export type JsonKind = 'object' | 'array' | 'string' | 'number' | 'boolean' | 'null';
export type JsonPath = readonly (string | number)[];

const QUOTE = 0x22;
const COMMA = 0x2c;
const BACKSLASH = 0x5c;
const SPACE = 0x20;

// `[` and `{` differ in one bit, as do `]` and `}`.
const opens = (code: number) => (code | 0x20) === 0x7b;
const closes = (code: number) => (code | 0x20) === 0x7d;

export function skipSpace(text: string, from: number): number {
  let at = from;
  while (text.charCodeAt(at) <= SPACE) at++;
  return at;
}

/** The offset just past the string that opens at `start`. */
export function stringEnd(text: string, start: number): number {
  for (let at = text.indexOf('"', start + 1); at >= 0; at = text.indexOf('"', at + 1)) {
    let before = at - 1;
    while (text.charCodeAt(before) === BACKSLASH) before--;
    if ((at - before) % 2 === 1) return at + 1;
  }
  return text.length;
}

/** The offset just past the value that starts at `start`. */
export function valueEnd(text: string, start: number): number {
  const first = text.charCodeAt(start);
  if (first === QUOTE) return stringEnd(text, start);
  let at = start + 1;
  if (!opens(first)) {
    for (let code = text.charCodeAt(at); code > SPACE && code !== COMMA && !closes(code); )
      code = text.charCodeAt(++at);
    return at;
  }
  for (let depth = 1; depth > 0 && at < text.length; ) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) at = stringEnd(text, at);
    else {
      if (opens(code)) depth++;
      else if (closes(code)) depth--;
      at++;
    }
  }
  return at;
}

/** How deeply a text nests, and about how many values it holds: an empty object or array counts twice. */
export function measure(text: string): { depth: number; values: number } {
  let [depth, values] = [0, 1];
  for (let at = 0, level = 0; at < text.length; ) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) at = stringEnd(text, at);
    else {
      if (opens(code) || code === COMMA) values++;
      if (opens(code)) depth = Math.max(depth, ++level);
      else if (closes(code)) level--;
      at++;
    }
  }
  return { depth, values };
}

export const nestsDeeperThan = (text: string, limit: number): boolean =>
  text.length > limit && measure(text).depth > limit;

export function rootSpan(text: string): Span {
  let end = text.length;
  while (text.charCodeAt(end - 1) <= SPACE) end--;
  return { start: skipSpace(text, 0), end };
}

const KINDS: Record<string, JsonKind> = {
  '{': 'object',
  '[': 'array',
  '"': 'string',
  t: 'boolean',
  f: 'boolean',
  n: 'null',
};

export const kindOf = (text: string, span: Span = rootSpan(text)): JsonKind =>
  KINDS[text.charAt(span.start)] ?? 'number';

export const sliceOf = (text: string, span: Span): string => text.slice(span.start, span.end);

/** The decoded value of the string at `span`. */
export function stringOf(text: string, span: Span): string {
  const inner = text.slice(span.start + 1, span.end - 1);
  return inner.includes('\\') ? String(JSON.parse(sliceOf(text, span))) : inner;
}

/** Gives the offset just past the value that starts at `start`, and is named `key` in its container. */
type ReadValue = (start: number, key: Child['key']) => number;

/** Goes through the container that opens at `start`, and gives the offset just past it. */
function* walk(text: string, start: number, read: ReadValue = (at) => valueEnd(text, at)): Generator<Child, number> {
  if (!opens(text.charCodeAt(start))) return valueEnd(text, start);
  const keyed = text[start] === '{';
  let at = skipSpace(text, start + 1);
  for (let index = 0; at < text.length && !closes(text.charCodeAt(at)); index++) {
    const from = at;
    let key: string | number = index;
    if (keyed) {
      const end = stringEnd(text, at);
      key = stringOf(text, { start: at, end });
      at = skipSpace(text, skipSpace(text, end) + 1);
    }
    const end = read(at, key);
    yield { key, from, start: at, end };
    at = skipSpace(text, end);
    if (text.charCodeAt(at) === COMMA) at = skipSpace(text, at + 1);
  }
  return at + 1;
}

function endOf(children: Generator<Child, number>, each?: (child: Child) => void): number {
  for (let next = children.next(); ; next = children.next()) {
    if (next.done) return next.value;
    each?.(next.value);
  }
}

/** The members or items of a container in wire order, duplicates included; nothing for other values. */
export function* eachChild(text: string, span: Span = rootSpan(text)): Generator<Child> {
  if (opens(text.charCodeAt(span.start))) yield* walk(text, span.start);
}

export const childrenOf = (text: string, span?: Span): Child[] => [...eachChild(text, span)];

/** Follows `path` in one pass over the text, however long the path. Of duplicate keys the last counts, as in JSON.parse. */
function follow<Found extends Span>(text: string, path: JsonPath, from: number, read: (start: number) => Found) {
  let found: Found | undefined;
  function enter(start: number, depth: number): number {
    found = depth === path.length ? read(start) : undefined;
    if (found) return found.end;
    return endOf(walk(text, start, (at, key) => (key === path[depth] ? enter(at, depth + 1) : valueEnd(text, at))));
  }
  enter(from, 0);
  return found;
}

/** Where `path` leads. */
export const spanAt = (text: string, path: JsonPath, from: Span = rootSpan(text)): Span | undefined =>
  path.length === 0 ? from : follow(text, path, from.start, (start) => ({ start, end: valueEnd(text, start) }));

/** The members or items of the container at `path`; nothing if there is none. */
export function childrenAt(text: string, path: JsonPath): Child[] {
  const found = follow(text, path, skipSpace(text, 0), (start) => {
    const children: Child[] = [];
    return { start, end: endOf(walk(text, start), (child) => children.push(child)), children };
  });
  return found?.children ?? [];
}

/** The text of the value at `path`, exactly as written. */
export function textAt(text: string, path: JsonPath): string | undefined {
  const span = spanAt(text, path);
  return span && sliceOf(text, span);
}

/** The members of the object at `path` as [key, text of the value]; nothing if there is no object. */
export const entriesAt = (text: string, path: JsonPath = []): [string, string][] =>
  childrenAt(text, path)
    .filter(({ key }) => typeof key === 'string')
    .map((child) => [String(child.key), sliceOf(text, child)]);

/** The text of each item of an array. Any other value is a list of one. */
export const itemTexts = (text: string): string[] =>
  kindOf(text) === 'array' ? childrenOf(text).map((child) => sliceOf(text, child)) : [text];

// One syntax for the place of a value: printed with a difference, and read back by --ignore and by expectations.
import { eachChild, type JsonPath, sliceOf } from '../json/spans.ts';
import { asString, parseJson } from '../json/values.ts';
import { heldJson } from './held-json.ts';

/** `any` is one key or index, and `depth` is any number of them, none included. */
export type PathStep = string | number | { wild: 'any' | 'depth' };
export type PathPattern = readonly PathStep[];

/** Its message is for the person. */
export class InvalidPath extends Error {}

const ANY: PathStep = { wild: 'any' };
const DEPTH: PathStep = { wild: 'depth' };

/** A path that jq takes as it is, and JavaScript after a variable's name: `.rows[3]["first name"]`. */
export function formatPath(path: JsonPath): string {
  const steps = path.map((key) =>
    typeof key === 'string' && /^[A-Za-z_]\w*$/.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`,
  );
  return steps.join('').replace(/^(?!\.)/, '.');
}

const STEP = /(\.{0,2})(?:\[\s*(\d+|\*?|"(?:[^"\\]|\\.)*"|'[^']*')\s*\]|([^.[\]"'\s]+))/y;

function bracketed(inner: string): PathStep | undefined {
  if (inner === '' || inner === '*') return ANY;
  if (inner.startsWith("'")) return inner.slice(1, -1);
  return inner.startsWith('"') ? asString(parseJson(inner)) : Number(inner);
}

function named(name: string): PathStep | undefined {
  if (name === '*' || name === '**') return name === '*' ? ANY : DEPTH;
  return name.includes('*') ? undefined : name;
}

/** Reads `.a.b[0]["c d"]`, with `.*` or `[*]` for any key or index and `..` for any depth. Throws `InvalidPath`. */
export function parsePath(text: string): PathPattern {
  const source = text.trim().replace(/^\$(?=[.[]|$)/, '');
  const invalid = (why: string) =>
    new InvalidPath(
      `${JSON.stringify(text)} is not a path: ${why}. Paths look like .result.rows[0].id, .result.rows[*]["first name"] and ..id.`,
    );
  if (text.trim() === '') throw invalid('it is empty');
  if (source.startsWith('/')) throw invalid('steps are joined by dots, not slashes');
  const steps: PathStep[] = [];
  for (STEP.lastIndex = 0; source !== '.' && STEP.lastIndex < source.length; ) {
    const at = STEP.lastIndex;
    const [, dots, inner, name] = STEP.exec(source) ?? [];
    const joined = name !== undefined && (dots !== '' || at === 0);
    const step = inner !== undefined ? bracketed(inner) : joined ? named(name) : undefined;
    if (step === undefined) throw invalid(`it cannot be read from ${JSON.stringify(source.slice(at, at + 20))} on`);
    steps.push(...(dots === '..' ? [DEPTH, step] : [step]));
  }
  return steps;
}

/**
 * Reads paths to leave out of a comparison. One that starts with a name holds at any depth, as in .gitignore;
 * any other starts at the top of the call or of its result. Throws `InvalidPath`.
 */
export const parseIgnores = (texts: readonly string[]): PathPattern[] =>
  texts.flatMap((text) => {
    const steps = parsePath(text);
    return /^\s*(\$?[.[]|\$\s*$)/.test(text) ? [steps, ['result', ...steps]] : [[DEPTH, ...steps]];
  });

/** Follows patterns down a document one key at a time, so that a walk needs no whole path until it reports one. */
export class PathMatcher {
  /** A pattern has been followed to its end. */
  readonly matched: boolean;
  private readonly places: [pattern: PathPattern, at: number][] = [];

  private constructor(
    places: [PathPattern, number][],
    private readonly first = 0,
  ) {
    for (const [pattern, from] of places)
      for (let at = from; !this.places.some((place) => place[0] === pattern && place[1] === at); at++) {
        this.places.push([pattern, at]);
        if (!isDepth(pattern[at])) break;
      }
    this.matched = this.places.some(([pattern, at]) => at === pattern.length);
  }

  static of(patterns: readonly PathPattern[]): PathMatcher {
    return new PathMatcher(patterns.map((pattern) => [pattern, 0]));
  }

  /** Nothing further down can match. */
  get spent(): boolean {
    return this.places.every(([pattern, at]) => at === pattern.length);
  }

  along(path: JsonPath): PathMatcher {
    return path.reduce<PathMatcher>((matcher, key) => (matcher.matched ? matcher : matcher.step(key)), this);
  }

  /** For the part of an array that begins at this index. */
  from(first: number): PathMatcher {
    return first === 0 ? this : new PathMatcher(this.places, first);
  }

  step(key: string | number): PathMatcher {
    if (this.places.length === 0) return this;
    const name = typeof key === 'number' ? String(this.first + key) : key;
    const next: [PathPattern, number][] = [];
    for (const [pattern, at] of this.places) {
      const step = pattern[at];
      if (isDepth(step)) next.push([pattern, at]);
      else if (typeof step === 'object' || (step !== undefined && String(step) === name)) next.push([pattern, at + 1]);
    }
    return new PathMatcher(next);
  }
}

const isDepth = (step: PathStep | undefined) => typeof step === 'object' && step.wild === 'depth';

/** Every value that `pattern` names in a JSON text, in order and as written. It goes on into JSON held in text. */
export function* valuesAt(json: string, pattern: PathPattern): Generator<{ path: JsonPath; text: string }> {
  const todo = [{ path: [] as JsonPath, text: json.trim(), matcher: PathMatcher.of([pattern]) }];
  for (let next = todo.pop(); next; next = todo.pop()) {
    const { path, text, matcher } = next;
    if (matcher.matched) yield { path, text };
    if (matcher.spent) continue;
    const inner = heldJson(text) ?? text;
    // Of duplicate keys the last counts, as in JSON.parse.
    const children = new Map(Array.from(eachChild(inner), (child) => [child.key, child]));
    for (const [key, child] of [...children].reverse()) {
      const below = matcher.step(key);
      if (below.matched || !below.spent)
        todo.push({ path: [...path, key], text: sliceOf(inner, child), matcher: below });
    }
  }
}

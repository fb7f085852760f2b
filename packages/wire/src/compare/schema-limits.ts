// The keywords that limit one value by itself: ranges, lengths, patterns and the like.
import { asNumber, asString, type JsonObject, parseJson } from '../json/values.ts';
import { type Case, valueText } from './schema-cases.ts';

/** A limit in words, as the tighter schema has it, and as the looser one does if it has one. */
export interface Limit {
  tight: string;
  loose?: string;
}

/** `at` is negated for an upper bound, so that greater is always tighter. */
interface Bound {
  at: number;
  open: boolean;
  words: string;
}

const RANGE = [
  ['minimum', 'exclusiveMinimum'],
  ['maximum', 'exclusiveMaximum'],
];
const BOUNDS: Partial<Record<string, string[][]>> = {
  integer: RANGE,
  number: RANGE,
  string: [['minLength'], ['maxLength']],
  array: [['minItems'], ['maxItems']],
  object: [['minProperties'], ['maxProperties']],
};

/** These cannot be ordered, so one that is new or different counts as tighter. */
const CONDITIONS: Partial<Record<string, string[]>> = {
  string: ['pattern', 'format'],
  array: ['uniqueItems', 'contains', 'minContains', 'maxContains'],
  object: ['dependentRequired', 'dependentSchemas', 'dependencies'],
};
const ANY_TYPE = ['not', 'if', 'then', 'else'];

const exceeds = (a: Bound, b: Bound) => a.at > b.at || (a.at === b.at && a.open && !b.open);

function boundOf({ type, parts }: Case, [closed = '', open = '']: string[]): Bound | undefined {
  const sign = closed.startsWith('min') ? 1 : -1;
  let tightest: Bound | undefined;
  for (const part of parts)
    for (const keyword of [closed, open]) {
      const number = asNumber(part[keyword]);
      if (number === undefined) continue;
      // Draft 4 writes an exclusive bound as a flag.
      const bound = { at: sign * number, open: keyword === open || part[open] === true, words: `${keyword} ${number}` };
      if (type === 'integer')
        Object.assign(bound, { at: bound.open ? Math.floor(bound.at) + 1 : Math.ceil(bound.at), open: false });
      if (!tightest || exceeds(bound, tightest)) tightest = bound;
    }
  return tightest;
}

function sizeOf(value: unknown): number {
  if (typeof value === 'number') return value;
  return typeof value === 'string' ? Array.from(value).length : Object.keys(value ?? {}).length;
}

function* tighterBounds(loose: Case, tight: Case): Generator<Limit> {
  for (const keywords of BOUNDS[loose.type] ?? []) {
    const [had, has] = [boundOf(loose, keywords), boundOf(tight, keywords)];
    const lower = keywords[0]?.startsWith('min');
    const natural = lower && keywords.length === 1 ? 0 : -Infinity;
    const at = loose.value === undefined ? natural : (lower ? 1 : -1) * sizeOf(parseJson(loose.value));
    if (has && exceeds(has, { at, open: false, words: '' }) && (!had || exceeds(has, had)))
      yield { tight: has.words, loose: had?.words };
  }
}

const valuesOf = (parts: JsonObject[], keyword: string) =>
  parts.map((part) => part[keyword]).filter((value) => value !== undefined && value !== false);

function* tighterSteps(loose: Case, tight: Case): Generator<Limit> {
  if (loose.type !== 'integer' && loose.type !== 'number') return;
  const steps = ({ parts }: Case) => valuesOf(parts, 'multipleOf').flatMap((each) => asNumber(each) ?? []);
  const had = steps(loose);
  const known = [...had, ...(loose.type === 'integer' ? [1] : []), ...(loose.value ? [Number(loose.value)] : [])];
  // Rounded, since 0.3 / 0.1 is not 3 in binary.
  const divides = (step: number) => known.some((each) => Number.isInteger(Number((each / step).toPrecision(12))));
  for (const step of steps(tight))
    if (!divides(step)) yield { tight: `multipleOf ${step}`, loose: had[0] ? `multipleOf ${had[0]}` : undefined };
}

function* newConditions(loose: Case, tight: Case): Generator<Limit> {
  for (const keyword of [...(CONDITIONS[loose.type] ?? []), ...ANY_TYPE]) {
    const had = valuesOf(loose.parts, keyword);
    const words = (value: unknown) => `${keyword} ${asString(value) ?? valueText(value)}`;
    for (const value of valuesOf(tight.parts, keyword))
      if (!had.some((each) => valueText(each) === valueText(value)))
        yield { tight: words(value), loose: had.length > 0 ? words(had[0]) : undefined };
  }
}

/** The limits of `tight` that some value of `loose` may not meet. A server's patterns are never run. */
export const tighterLimits = (loose: Case, tight: Case): Limit[] => [
  ...tighterBounds(loose, tight),
  ...tighterSteps(loose, tight),
  ...newConditions(loose, tight),
];

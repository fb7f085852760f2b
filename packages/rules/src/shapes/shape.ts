// A small language for the shapes of messages. Members that a shape does not name are always allowed.
import { isObject, type JsonPath } from '@wirebench/wire';
import type { Rule } from '../rule.ts';
import { quote } from '../words.ts';

export type Shape = (value: unknown, walk: Walk) => void;

export interface Fault {
  rule: Rule;
  path: JsonPath;
  problem: string;
}

/** Each kind of fault in an array of a million items need not be told a million times. */
const MOST_FAULTS = 50;

export class Walk {
  readonly faults: Fault[] = [];
  readonly path: (string | number)[] = [];

  constructor(
    /** The rule that a fault here breaks, unless it names another. */
    public rule: Rule,
    readonly revision: string,
  ) {}

  /** `problem` continues a sentence whose subject is the value at `path`. */
  fault(problem: string, rule = this.rule, path: JsonPath = this.path): void {
    if (this.faults.length < MOST_FAULTS) this.faults.push({ rule, path: [...path], problem });
  }
}

export function faultsOf(shape: Shape, value: unknown, rule: Rule, revision: string): Fault[] {
  const walk = new Walk(rule, revision);
  shape(value, walk);
  return walk.faults;
}

export function enter(walk: Walk, key: string | number, shape: Shape, value: unknown): void {
  walk.path.push(key);
  shape(value, walk);
  walk.path.pop();
}

export const expected = (walk: Walk, value: unknown, what: string): void =>
  walk.fault(value === undefined ? `is missing; it must be ${what}` : `is ${quote(value)}, not ${what}`);

export const is =
  (what: string, test: (value: unknown) => boolean): Shape =>
  (value, walk) => {
    if (!test(value)) expected(walk, value, what);
  };

export const anything: Shape = () => {};
export const present = is('any value', (value) => value !== undefined);
export const string = is('a string', (value) => typeof value === 'string');
export const number = is('a number', (value) => typeof value === 'number');
export const integer = is('an integer', Number.isInteger);
export const count = is('an integer of 0 or more', (value) => Number.isInteger(value) && (value as number) >= 0);
export const boolean = is('true or false', (value) => typeof value === 'boolean');
export const anyObject = is('an object', isObject);
export const fraction = is('a number from 0 to 1', (value) => typeof value === 'number' && value >= 0 && value <= 1);
export const identifier = is('a string or an integer', (value) => typeof value === 'string' || Number.isInteger(value));

const choices = (values: readonly unknown[]) => `${values.length > 1 ? 'one of ' : ''}${values.map(quote).join(', ')}`;
export const among = (...values: unknown[]): Shape => is(choices(values), (value) => values.includes(value));

/** Faults inside `shape` break this rule. */
export const under =
  (rule: Rule, shape: Shape): Shape =>
  (value, walk) => {
    const outer = walk.rule;
    walk.rule = rule;
    shape(value, walk);
    walk.rule = outer;
  };

/** A string, whose text breaks `rule` if `problemOf` says how. */
export function text(rule: Rule, problemOf: (text: string) => string | undefined): Shape {
  return (value, walk) => {
    if (typeof value !== 'string') return string(value, walk);
    const problem = problemOf(value);
    if (problem !== undefined) walk.fault(problem, rule);
  };
}

export const since =
  (revision: string, shape: Shape, before?: Shape): Shape =>
  (value, walk) =>
    (walk.revision >= revision ? shape : before)?.(value, walk);

export const all =
  (...shapes: Shape[]): Shape =>
  (value, walk) => {
    if (!isObject(value)) return expected(walk, value, 'an object');
    for (const shape of shapes) shape(value, walk);
  };

/** A key that ends in `?` may be left out. */
export function object(members: Record<string, Shape>): Shape {
  const fields = Object.entries(members).map(([key, shape]) => ({
    key: key.replace(/\?$/, ''),
    optional: key.endsWith('?'),
    shape,
  }));
  return (value, walk) => {
    if (!isObject(value)) return expected(walk, value, 'an object');
    for (const { key, optional, shape } of fields) {
      const member = value[key];
      if (member !== undefined || !optional) enter(walk, key, shape, member);
    }
  };
}

export const array =
  (item: Shape): Shape =>
  (value, walk) => {
    if (!Array.isArray(value)) return expected(walk, value, 'an array');
    for (let index = 0; index < value.length; index++) enter(walk, index, item, value[index]);
  };

export const anyArray = is('an array', Array.isArray);

/** An object with any keys. */
export const record =
  (member: Shape, key?: Shape): Shape =>
  (value, walk) => {
    if (!isObject(value)) return expected(walk, value, 'an object');
    for (const name in value) {
      if (key) enter(walk, name, key, name);
      enter(walk, name, member, value[name]);
    }
  };

/** An object whose shape is chosen by one of its members. */
export function tagged(tag: string, variants: Record<string, Shape>, fallback?: string): Shape {
  const shapes = new Map<unknown, Shape>(Object.entries(variants));
  const known = among(...shapes.keys());
  return (value, walk) => {
    if (!isObject(value)) return expected(walk, value, 'an object');
    const shape = shapes.get(value[tag] === undefined ? fallback : value[tag]);
    if (shape) shape(value, walk);
    else enter(walk, tag, known, value[tag]);
  };
}

/** A variant that earlier revisions do not have. */
export const added = (revision: string, what: string, shape: Shape): Shape =>
  since(revision, shape, (_, walk) =>
    walk.fault(`is ${what}, which ${walk.revision} does not have: it came in ${revision}`),
  );

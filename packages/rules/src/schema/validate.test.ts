import type { JsonObject } from '@wirebench/wire';
import { expect, test } from 'vitest';
import { worstSteps } from './pattern.ts';
import { badReferences } from './references.ts';
import { mismatches } from './validate.ts';

const check = (schema: JsonObject, value: unknown, masked = false) =>
  mismatches(schema, value, '2026-07-28', 20_000, masked).found.map(({ path }) => path.join('.'));
const HOSTILE = `${'a'.repeat(60)}!`;

test.for([
  '^(a+)+$',
  '^(a|a)*$',
  '(a*)*b',
  '^(?:a?){60}a{60}$',
  `^${'a*'.repeat(20)}$`,
  '^(?=(a+)+$)',
  '^((?:){999999}){999999}$',
])('the pattern %s is passed over, and the rest is still checked', (pattern) => {
  expect(check({ properties: { a: { pattern }, b: { type: 'string' } } }, { a: HOSTILE, b: 1 })).toEqual(['b']);
  expect(check({ patternProperties: { [pattern]: false } }, { [HOSTILE]: 1 })).toEqual([]);
  expect(check({ hidden: { pattern }, $ref: '#/hidden' }, HOSTILE)).toEqual([]);
});

test.for(['^[a-z]+-[0-9]+$', '^\\d{4}-\\d{2}-\\d{2}$', '^(red|green)$', '[(+*]+x', '^[^@]+@[^@]+\\.\\w{2,}$'])(
  'the pattern %s is run',
  (pattern) => {
    expect(check({ pattern }, '!'.repeat(30))).toEqual(['']);
  },
);

test('a pattern that is quadratic is run on a short text only', () => {
  expect([100, 1e6].map((length) => worstSteps('\\s+$', length) < 2e7)).toEqual([true, false]);
});

test('a check that is passed over never makes a good value fail', () => {
  expect(check({ not: { pattern: '^(a+)+$' } }, HOSTILE)).toEqual([]);
});

test('references that double at each level, or never end, are given up', () => {
  const level = (n: number) =>
    [`l${n}`, n === 60 ? {} : { allOf: [0, 1].map(() => ({ $ref: `#/$defs/l${n + 1}` })) }] as const;
  expect(
    check({ $ref: '#/$defs/l0', $defs: Object.fromEntries(Array.from({ length: 61 }, (_, n) => level(n))) }, 1),
  ).toEqual([]);
  expect(check({ $ref: '#' }, 1)).toEqual([]);
});

test('a long chain of references is followed to its end', () => {
  const $defs = Object.fromEntries(Array.from({ length: 20_000 }, (_, n) => [n, { $ref: `#/$defs/${n + 1}` }]));
  expect(badReferences({ $defs })).toMatchObject([{ kind: 'dangling', ref: '#/$defs/20000' }]);
});

test('a recursive schema is checked at every depth, and is left as it was', () => {
  const schema = { type: 'object', properties: { next: { $ref: '#' }, id: { format: 'uuid' } } };
  const before = JSON.stringify(schema);
  expect(check(schema, { next: { next: 1 } })).toEqual(['next.next']);
  expect(JSON.stringify(schema)).toBe(before);
});

test('a fault in every row is found however many rows there are, and a search that is cut short says so', () => {
  const look = (rows: unknown[]) => mismatches({ items: { type: 'number' } }, rows, '2026-07-28', 1000, false);
  expect(look(Array(200_000).fill('1')).found).toMatchObject([{ path: [0] }]);
  expect(look([...Array<number>(2000).fill(1), '1'])).toEqual({ found: [], partial: true });
  expect(look([1, 2])).toEqual({ found: [], partial: false });
});

test('a masked value is not held to the schema, but its neighbours are', () => {
  const schema = {
    properties: { a: { type: 'number' }, b: { anyOf: [{ items: { type: 'number' } }] }, c: { type: 'number' } },
  };
  expect(check(schema, { a: '[masked number]', b: ['[masked number]'], c: 'x' }, true)).toEqual(['c']);
});

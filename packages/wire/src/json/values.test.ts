import { expect, test } from 'vitest';
import { asArray, asNumber, asObject, asString, jsonProblem, parseJson } from './values.ts';

test('narrowing keeps a value of the wanted kind and converts no other', () => {
  const values = [null, [1], { a: 1 }, '2', 3];
  expect(values.map(asObject)).toEqual([{}, {}, { a: 1 }, {}, {}]);
  expect(values.map(asArray)).toEqual([[], [1], [], [], []]);
  expect(values.map(asString)).toEqual([undefined, undefined, undefined, '2', undefined]);
  expect(values.map(asNumber)).toEqual([undefined, undefined, undefined, undefined, 3]);
});

test('text has either a value or a problem', () => {
  expect([parseJson('null'), jsonProblem('null')]).toEqual([null, undefined]);
  expect([parseJson('{"a":'), jsonProblem('{"a":')]).toEqual([undefined, expect.stringContaining('JSON')]);
});

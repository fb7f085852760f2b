import fc from 'fast-check';
import { expect, test } from 'vitest';
import { jsonText } from './arbitrary.ts';
import { piecesOf } from './pieces.ts';
import { jsonProblem, parseJson } from './values.ts';

const damage = fc.tuple(fc.nat(), fc.nat(2), fc.constantFrom('', ...Array.from(',:[]{}"0\\')));
const damaged = fc.tuple(jsonText, fc.array(damage, { maxLength: 2 })).map(([text, edits]) =>
  edits.reduce((now, [place, cut, added]) => {
    const at = place % (now.length + 1);
    return now.slice(0, at) + added + now.slice(at + cut);
  }, text),
);

test('a text is JSON exactly when all its pieces are', () => {
  fc.assert(
    fc.property(damaged, fc.nat(8), (text, chars) => {
      const each = [...piecesOf(text, chars)].map(({ piece }) => parseJson(piece));
      expect(!each.includes(undefined)).toBe(parseJson(text) !== undefined);
    }),
    {
      seed: 1,
      numRuns: 5000,
      examples: ['[1,2,]', '[1,,2]', '{"a":1,2}', '[1],[2]', '{"a",1}'].map((text) => [text, 0]),
    },
  );
});

test('a fault far into a long text is found, and roughly placed', () => {
  const rows = '{"a":[1]},'.repeat(500_000);
  expect(jsonProblem(`[${rows}0]`)).toBeUndefined();
  expect(jsonProblem(`[${rows}]`)).toMatch(/soon after position 49\d{5}$/);
});

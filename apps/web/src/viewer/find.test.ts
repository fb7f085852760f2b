import { sliceOf } from '@wirebench/wire';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findAll, jsonPattern, MAX_MATCHES, textPattern } from './find.ts';
import { finish } from './finish.ts';

const search = (text: string, pattern: RegExp) =>
  finish(findAll(text, { start: 0, end: text.length }, pattern)).map((match) => sliceOf(text, match));

test('finds what indexOf finds within the span, in any case, wherever the steps fall', () => {
  const unit = fc.constantFrom(...Array.from('aAb.*\\[('));
  const [texts, queries] = [fc.string({ unit, size: 'medium' }), fc.string({ unit, minLength: 1, maxLength: 3 })];
  fc.assert(
    fc.property(texts, queries, fc.integer({ min: 1, max: 9 }), (text, query, step) => {
      const next = (from: number) => text.toLowerCase().indexOf(query.toLowerCase(), from);
      const expected = [];
      for (let at = next(0); at >= 0; at = next(at + query.length)) expected.push(at + query.length);
      const span = { start: query.length, end: query.length + text.length };
      const found = finish(findAll(query + text + query, span, textPattern(query), step));
      expect(found.map(({ start }) => start)).toEqual(expected);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each([
  ['café', String.raw`["caf\u00e9","CAF\u00C9","café"]`, ['caf\\u00e9', 'CAF\\u00C9', 'café']],
  ['😀', String.raw`"\ud83d\ude00 😀"`, ['\\ud83d\\ude00', '😀']],
  ['a/b', String.raw`"a\/b a/b"`, ['a\\/b', 'a/b']],
  ['"id": 7', '[{"id":7},{"id":\n  7}]', ['"id":7', '"id":\n  7']],
  ['C:\\dir', String.raw`"C:\\dir"`, ['C:\\\\dir']],
  ['a.c (', '"abc ( a.c ("', ['a.c (']],
])('in JSON, %s is found however it was written', (query, text, matches) => {
  expect(search(text, jsonPattern(query))).toEqual(matches);
});

test('counting stops at the limit', () => {
  expect(search('a'.repeat(MAX_MATCHES + 5), textPattern('a'))).toHaveLength(MAX_MATCHES);
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compactJson } from '../json/edit.ts';
import { type ExcerptLine, messageLines } from './excerpt.ts';

const tokensOf = (lines: ExcerptLine[]) => lines.flatMap(({ tokens }) => tokens);
const textOf = (lines: ExcerptLine[], marked?: true) =>
  tokensOf(lines)
    .flatMap((token) => (marked && !token.marked ? [] : token.text))
    .join('');

test('marks the named fields, with their digits, escapes and duplicates', () => {
  const { brief } = messageLines('{"a":{"n":9007199254740993,"x":1.0,"n":"\\u00e9"}}', [['a', 'n']]);
  expect(textOf(brief, true)).toBe('"n": 9007199254740993"n": "\\u00e9"');
  expect(textOf(brief)).toContain('"x": 1.0');
});

test('a large message stays small, says what is left out, and still shows a late field that matters', () => {
  const tools = Array.from({ length: 5000 }, (_, index) => ({ description: 'x'.repeat(500), name: `t${index}` }));
  const { brief, whole } = messageLines(JSON.stringify({ tools, nextCursor: 'c' }), [
    ['tools', '*', 'name'],
    ['nextCursor'],
  ]);
  expect(textOf(brief, true)).toMatch(/^"name": "t0".*"nextCursor": "c"$/);
  expect(textOf(brief)).toContain('… 4,988 more');
  expect(textOf(brief).length).toBeLessThan(2000);
  expect(whole.length).toBeLessThan(700);
});

test('where nothing is cut, both forms are the message’s own tokens', () => {
  fc.assert(
    fc.property(fc.dictionary(fc.string(), fc.jsonValue({ maxDepth: 3 })), (value) => {
      const text = JSON.stringify(value, null, 1);
      const { brief, whole } = messageLines(text, [['*', '*']]);
      for (const lines of [brief, whole])
        if (!tokensOf(lines).some(({ kind }) => kind === 'cut'))
          expect(compactJson(textOf(lines))).toBe(compactJson(text));
    }),
    { seed: 20260728 },
  );
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { spellOut } from './unseen.ts';
import { finish } from './finish.ts';
import { columnsOf, lineHolding, TAB_SIZE, wrap } from './wrap.ts';

fc.configureGlobal({ seed: 1, numRuns: 300 });

const unit = fc.constantFrom(
  'a',
  'word',
  'x'.repeat(30),
  ' ',
  ' ',
  '\n',
  '\r\n',
  '\t',
  '漢字',
  '😀',
  'e\u0301',
  '\u202e',
  '\0',
);
const texts = fc.array(unit, { size: 'medium' }).map((units) => units.join(''));
const widths = fc.integer({ min: 10, max: 60 });

function linesOf(text: string, columns: number, step?: number): string[] {
  const { offsets, count } = finish(wrap(text, columns, step));
  return Array.from({ length: count }, (_, line) => text.slice(offsets[line], offsets[line + 1]));
}

const widthOf = (line: string) =>
  Array.from(line.replace('\n', '')).reduce(
    (used, char) => used + (char === '\t' ? TAB_SIZE - (used % TAB_SIZE) : columnsOf(char.codePointAt(0) ?? 0)),
    0,
  );

test('lines hold the whole text, fit the width, and split no character', () => {
  fc.assert(
    fc.property(texts, widths, (text, columns) => {
      const lines = linesOf(text, columns);
      expect(lines.join('')).toBe(text);
      for (const line of lines) {
        expect(widthOf(line)).toBeLessThanOrEqual(columns);
        expect(line).not.toMatch(/^$|\n.|\p{Cs}/su);
      }
    }),
  );
});

test('a line is broken only if it does not fit', () => {
  fc.assert(
    fc.property(texts, widths, (text, columns) => {
      for (const line of text.split(/(?<=\n)/)) expect(linesOf(line, columns).length > 1).toBe(widthOf(line) > columns);
    }),
  );
});

test('pausing changes nothing', () => {
  fc.assert(
    fc.property(texts, widths, fc.integer({ min: 1, max: 50 }), (text, columns, step) => {
      expect(linesOf(text, columns, step)).toEqual(linesOf(text, columns));
    }),
  );
});

test('words move to the next line whole, unless they are long', () => {
  expect(linesOf('one two three four', 10)).toEqual(['one two ', 'three four']);
  expect(linesOf('a 0123456789abc', 10)).toEqual(['a 01234567', '89abc']);
});

test('the line of an offset is found among a million', () => {
  const wrapped = finish(wrap('a\n'.repeat(1e6), 80));
  expect([0, 1, 2, 1_999_999, 2e6].map((offset) => lineHolding(wrapped, offset))).toEqual([0, 0, 1, 999_999, 1e6]);
});

test('unseen characters are spelled out, and take the width of their spelling', () => {
  expect(spellOut('\x1b[0m\r\n\ta\u202eb\u200b\u{e0041}\ud800')).toBe(
    '\\x1b[0m\\r\n\ta\\u202eb\\u200b\\u{e0041}\\ud800',
  );
  expect(spellOut('👩‍🔬 مرحبا é')).toBe('👩‍🔬 مرحبا é');
  expect([0x1b, 0x202e, 0xe0041].map(columnsOf)).toEqual([4, 6, 9]);
});

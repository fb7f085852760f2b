import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LineSplitter } from './lines.ts';

function split(chunks: (string | Buffer)[], limit = Infinity, choice: 'drop' | 'continue' = 'drop'): string[] {
  const heard: string[] = [];
  const splitter = new LineSplitter(
    limit,
    (line) => heard.push(line.toString()),
    (parts) => {
      heard.push(`over: ${Buffer.concat(parts).toString()}`);
      return choice;
    },
  );
  for (const chunk of chunks) splitter.push(Buffer.from(chunk));
  splitter.end();
  return heard;
}

test('lines are the same wherever the chunks are cut, even inside a character', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'é', '😀', '\r', '\n'), maxLength: 40 });
  fc.assert(
    fc.property(text, fc.array(fc.nat(80)), (whole, cuts) => {
      const edges = [0, ...cuts.toSorted((a, b) => a - b)];
      const chunks = edges.map((start, index) => Buffer.from(whole).subarray(start, edges[index + 1]));
      const lines = whole.split('\n');
      expect(split(chunks)).toEqual(lines.at(-1) === '' ? lines.slice(0, -1) : lines);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('under any limit and any cuts, short lines are whole, and a long one is reported once or loses no byte', () => {
  const lines = fc.array(fc.string({ unit: fc.constantFrom('a', 'b', '\r', '\0'), maxLength: 12 }));
  fc.assert(
    fc.property(lines, fc.nat(10), fc.array(fc.nat(80)), (all, limit, cuts) => {
      const whole = all.map((line) => `${line}\n`).join('');
      const edges = [0, ...cuts.toSorted((a, b) => a - b)];
      const chunks = edges.map((start, index) => whole.slice(start, edges[index + 1]));
      const dropped = split(chunks, limit);
      expect(dropped.map((each) => (each.startsWith('over: ') ? each.slice(0, limit + 7) : each))).toEqual(
        all.map((line) => (line.length > limit ? `over: ${line.slice(0, limit + 1)}` : line)),
      );
      expect(split(chunks, limit, 'continue').join('').replaceAll('over: ', '')).toBe(all.join(''));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('a line past the limit is dropped to its end, and one at the limit is kept', () => {
  expect(split(['abc', 'de', 'fg\nhijk\n'], 4)).toEqual(['over: abcde', 'hijk']);
});

test('a long line can go on in pieces, with no empty line after it', () => {
  expect(split(['abcde', 'fg\n', 'hijkl', '\n\nm'], 4, 'continue')).toEqual([
    'over: abcde',
    'fg',
    'over: hijkl',
    '',
    'm',
  ]);
});

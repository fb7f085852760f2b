import fc from 'fast-check';
import { expect, test } from 'vitest';
import { startOf } from './cut.ts';

test('the start of a text is as many whole characters as fit', () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom('a', '"', '😀')), fc.nat(12), (characters, most) => {
      const starts = ['', ...characters.map((_, at) => characters.slice(0, at + 1).join(''))];
      expect(startOf(characters.join(''), most)).toBe(starts.findLast(({ length }) => length <= most));
    }),
    { seed: 1 },
  );
});

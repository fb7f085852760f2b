import fc from 'fast-check';
import { expect, test } from 'vitest';
import { KeyFilter } from './key-filter.ts';

test('a stream is masked as its whole text would be, wherever it is split', () => {
  const key = 'sk-sk-sk-1';
  const words = fc.array(fc.constantFrom(key, 'sk-', 's', 'k-1', '1', ' '), { maxLength: 12 });
  fc.assert(
    fc.property(words, fc.integer({ min: 1, max: 12 }), (parts, size) => {
      const text = parts.join('');
      const filter = new KeyFilter(key);
      const pieces = (text.match(new RegExp(`.{1,${size}}`, 'g')) ?? []).map((piece) => filter.piece(piece));
      expect(pieces.join('') + filter.rest()).toBe(text.replaceAll(key, '[masked key]'));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('a short key is hidden in a complaint, and leaves ordinary text alone', () => {
  const filter = new KeyFilter('local');
  expect(filter.complaint('Bad key "local" at localhost')).toBe('Bad key "[masked key]" at localhost');
  expect(filter.piece('a local fern')).toBe('a local fern');
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ById, BySeq, RecentMap } from './compact.ts';

test('values by seq are those of a map, in whatever order they are set', () => {
  const seq = fc.integer({ min: 0, max: 30 });
  fc.assert(
    fc.property(fc.array(fc.tuple(seq, fc.nat())), seq, (entries, sought) => {
      const [ours, map] = [new BySeq<number>(), new Map(entries)];
      for (const entry of entries) ours.set(...entry);
      expect([ours.size, ours.has(sought), ours.get(sought)]).toEqual([map.size, map.has(sought), map.get(sought)]);
      expect(ours.keys().map((key, at) => [key, ours.values()[at]])).toEqual([...map].sort(([a], [b]) => a - b));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('values by id are those of a map, for ids of any type and order', () => {
  const id = fc.oneof(
    fc.integer({ min: -1, max: 9 }).map(String),
    fc.constantFrom('"1"', '1.5', 'null', '1'.repeat(20)),
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(id, fc.nat())), id, (entries, sought) => {
      const ours = new ById<number>();
      for (const entry of entries) ours.set(...entry);
      expect(ours.get(sought)).toBe(new Map(entries).get(sought));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('a map of recent entries keeps the latest and the needed, and does not grow', () => {
  const map = new RecentMap<number, number>((value) => value % 1000 === 0);
  for (let n = 1; n <= 100_000; n++) map.set(n, n);
  expect([999, 1000, 90_001].map((key) => map.has(key))).toEqual([false, true, true]);
  expect(map.size).toBeLessThan(21_000);
});

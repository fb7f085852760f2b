import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Tally } from './tally.ts';

function reportOf(times: number[]) {
  const tally = new Tally();
  for (const ms of times) tally.add(ms);
  return tally.report(4);
}

it('gives percentiles by nearest rank', () => {
  expect(reportOf(Array.from({ length: 200 }, (_, index) => 200 - index))).toMatchObject({
    perSecond: 50,
    latencyMs: { min: 1, mean: 100.5, p50: 100, p90: 180, p95: 190, p99: 198, max: 200 },
  });
});

it('puts every call in the one bar that holds it, with few bars', () => {
  const times = fc.array(fc.double({ min: 0, max: 3.6e6, noNaN: true }), { minLength: 1 });
  const property = fc.property(times, (all) => {
    const { histogram } = reportOf(all);
    const within = (index: number) => all.filter((ms) => ms <= (histogram[index]?.upToMs ?? -1)).length;
    expect(histogram.map(({ count }) => count)).toEqual(histogram.map((_, index) => within(index) - within(index - 1)));
    expect(within(histogram.length - 1)).toBe(all.length);
    expect(histogram.length).toBeLessThanOrEqual(14);
  });
  fc.assert(property, { seed: 7 });
});

it('keeps a bounded number of kinds of error, and counts them all', () => {
  const tally = new Tally();
  for (let call = 0; call < 100; call++) tally.add(1, { kind: `error ${call}`, message: '', call });
  const { errors, errorKinds } = tally.report(1);
  expect([errors, errorKinds.length, errorKinds[0]]).toEqual([
    100,
    21,
    { kind: 'other', count: 80, message: '', call: 20 },
  ]);
});

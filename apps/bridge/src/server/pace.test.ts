import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Pace } from './pace.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function flooded() {
  const push = vi.fn<() => void>();
  const pace = new Pace(push);
  pace.changed({});
  vi.advanceTimersByTime(0);
  for (let n = 0; n < 1000; n++) pace.changed({ tab: 'flood' });
  return { pace, pushesAfter: (ms: number) => (vi.advanceTimersByTime(ms), push.mock.calls.length) };
}

test('a page hears nothing until it has acknowledged, and of a flood only now and then', () => {
  const { pace, pushesAfter } = flooded();
  expect(pushesAfter(1000)).toBe(1);
  pace.acknowledged();
  expect([pushesAfter(39), pushesAfter(1), pushesAfter(1000)]).toEqual([1, 2, 2]);
});

test('a reply from another server is told at once, together with its request', () => {
  const { pace, pushesAfter } = flooded();
  pace.acknowledged();
  pace.changed({ tab: 'calm', sent: true });
  expect(pushesAfter(5)).toBe(1);
  pace.changed({ tab: 'calm' });
  expect([pushesAfter(0), pushesAfter(1000)]).toEqual([2, 2]);
});

test.each([
  { replies: 1, pushes: 2 },
  { replies: 100, pushes: 1 },
])('the reply that ends a flood is told at once, but not a flood of replies: $replies', ({ replies, pushes }) => {
  const { pace, pushesAfter } = flooded();
  for (let n = 0; n < replies; n++) pace.changed({ tab: 'flood', replied: true });
  pace.acknowledged();
  expect(pushesAfter(0)).toBe(pushes);
});

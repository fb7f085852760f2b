import { afterEach, expect, test, vi } from 'vitest';
import { Pending, timeoutText } from './pending.ts';
import type { Recorder } from './recording/recorder.ts';

afterEach(() => void vi.useRealTimers());

test('progress keeps a request alive for 60 timeouts, counted from the last wait for the person', () => {
  vi.useFakeTimers();
  let paused = false;
  const reports: string[] = [];
  const pending = new Pending({
    recorder: {} as Recorder,
    paused: () => paused,
    timedOut: (request) => reports.push(timeoutText(request)),
  });
  const progressFor = (seconds: number) => {
    for (let halves = 0; halves < 2 * seconds; halves++) {
      vi.advanceTimersByTime(500);
      pending.heard(1);
    }
  };
  pending.add({ seq: 1, id: '1', method: 'tools/call', timeoutMs: 1000, settle() {} });
  progressFor(59);
  paused = true;
  vi.advanceTimersByTime(600_000);
  paused = false;
  progressFor(59);
  expect(reports).toEqual([]);
  progressFor(3);
  expect(reports).toEqual([expect.stringMatching(/kept tools\/call alive for .* 60 times the timeout/)]);
});

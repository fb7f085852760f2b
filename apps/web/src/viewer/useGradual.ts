import { useEffect, useMemo, useState } from 'react';

/** Work that yields its answer so far after each short step, and returns the final one. */
export type Work<T> = Generator<T, T>;

/** How many characters a step of work reads: a few milliseconds' worth. */
export const STEP = 2 ** 18;
const SLICE_MS = 16;

function advance<T>(work: Work<T>, ms: number): IteratorResult<T, T> {
  const deadline = performance.now() + ms;
  let step = work.next();
  while (!step.done && performance.now() < deadline) step = work.next();
  return step;
}

/**
 * Takes the first step of some work (or `firstMs` of steps) during the render, so that a small input needs no
 * second pass, and the rest in slices after the paint. The work starts again whenever `start` changes.
 */
export function useGradual<T>(start: () => Work<T>, firstMs = 0): { value: T; done: boolean } {
  const first = useMemo(() => {
    const work = start();
    return { work, step: advance(work, firstMs) };
  }, [start, firstMs]);
  const [later, setLater] = useState(first);
  useEffect(() => {
    if (first.step.done) return undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const slice = () => {
      const step = advance(first.work, SLICE_MS);
      setLater({ work: first.work, step });
      if (!step.done) timer = setTimeout(slice);
    };
    const frame = requestAnimationFrame(() => {
      timer = setTimeout(slice);
    });
    return () => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
    };
  }, [first]);
  const { step } = later.work === first.work ? later : first;
  return { value: step.value, done: step.done === true };
}

import { setTimeout as sleep } from 'node:timers/promises';

/** Milliseconds since the epoch, on the same scale as the page's probe. */
export const now = () => performance.timeOrigin + performance.now();

/** The middle item by value; the upper one, if there are two. */
export const middle = <Item>(items: Item[], value: (item: Item) => number): Item | undefined =>
  items.toSorted((a, b) => value(a) - value(b))[items.length >> 1];

export const median = (numbers: number[]) => middle(numbers, Number) ?? Number.NaN;

/** Measures several times, one after another, and gives the median. */
export async function medianOf(count: number, measure: (index: number) => Promise<number>): Promise<number> {
  const samples: number[] = [];
  for (let index = 0; index < count; index++) samples.push(await measure(index));
  return median(samples);
}

export class Timeout extends Error {}

export function within<Value>(ms: number, work: Promise<Value>): Promise<Value> {
  let timer: NodeJS.Timeout;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Timeout(`nothing after ${ms / 1000} s`)), ms);
  });
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}

/** A pause between inputs that differs each time, to vary their phase against the frame clock. */
export const pause = (index: number) => sleep(150 + index);

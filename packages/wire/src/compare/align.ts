// Finds what two sequences share, in time that grows with their length however much they differ.
import { bisect } from '../bisect.ts';

/** For each place on the left, its place on the right or -1. The places rise. */
export type Alignment = Int32Array;

/** Places from `a` up to `aEnd` on the left, and from `b` up to `bEnd` on the right. */
export interface Stretch {
  a: number;
  aEnd: number;
  b: number;
  bEnd: number;
}

const STEPS_PER_ITEM = 32;
const MOST_EDITS = 2048;

/** The stretches between the matches, where either side has something. */
export function* gapsIn(match: Alignment, { a, aEnd, b, bEnd }: Stretch): Generator<Stretch> {
  for (let at = a; at <= aEnd; at++) {
    const other = at < aEnd ? (match[at] ?? -1) : bEnd;
    if (other < 0) continue;
    if (at > a || other > b) yield { a, aEnd: at, b, bEnd: other };
    [a, b] = [at + 1, other + 1];
  }
}

/** Myers' shortest edit script. Gives up, with nothing matched, where that would take too long. */
function matchShortest<T>(left: ArrayLike<T>, right: ArrayLike<T>, stretch: Stretch, match: Alignment): boolean {
  const { a, b } = stretch;
  const [n, m] = [stretch.aEnd - a, stretch.bEnd - b];
  if (n === 0 || m === 0) return true;
  // `reach[d][i]` is how far along the left d edits get, where i of them are removals.
  const reach: Int32Array[] = [];
  const entry = (d: number, i: number) => {
    const [added, removed] = [reach[d - 1]?.[i] ?? -1, (reach[d - 1]?.[i - 1] ?? -2) + 1];
    return { x: Math.max(added, removed, 0), from: removed > added ? i - 1 : i };
  };
  for (let d = 0, steps = STEPS_PER_ITEM * (n + m); d <= MOST_EDITS && steps > 0; d++) {
    const row = new Int32Array(d + 1);
    reach.push(row);
    for (let i = 0; i <= d && steps > 0; i++, steps--) {
      const k = 2 * i - d;
      let { x } = entry(d, i);
      for (; x < n && x - k < m && left[a + x] === right[b + x - k]; steps--) x++;
      row[i] = x;
      if (x < n || x - k < m) continue;
      for (; d >= 0; d--) {
        const start = entry(d, i);
        for (let at = start.x; at < (reach[d]?.[i] ?? 0); at++) match[a + at] = b + at - (2 * i - d);
        i = start.from;
      }
      return true;
    }
  }
  return false;
}

/** Matches the longest rising run of the values that each side has exactly once. */
function matchUnique<T>(left: ArrayLike<T>, right: ArrayLike<T>, stretch: Stretch, match: Alignment): void {
  const placesIn = (items: ArrayLike<T>, from: number, to: number) => {
    const places = new Map<T | undefined, number>();
    for (let at = from; at < to; at++) places.set(items[at], places.has(items[at]) ? -1 : at);
    return places;
  };
  const theirs = placesIn(right, stretch.b, stretch.bEnd);
  type Link = { a: number; b: number; before?: Link };
  const tails: Link[] = [];
  for (const [value, a] of placesIn(left, stretch.a, stretch.aEnd)) {
    const b = theirs.get(value) ?? -1;
    if (a < 0 || b < 0) continue;
    const place = bisect(tails.length, (index) => (tails[index]?.b ?? 0) >= b);
    tails[place] = { a, b, before: tails[place - 1] };
  }
  for (let link = tails.at(-1); link; link = link.before) match[link.a] = link.b;
}

export function align<T>(left: ArrayLike<T>, right: ArrayLike<T>): Alignment {
  const match = new Int32Array(left.length).fill(-1);
  let [a, aEnd, bEnd] = [0, left.length, right.length];
  for (; a < aEnd && a < bEnd && left[a] === right[a]; a++) match[a] = a;
  while (a < aEnd && a < bEnd && left[aEnd - 1] === right[bEnd - 1]) match[--aEnd] = --bEnd;
  const middle = { a, aEnd, b: a, bEnd };
  if (matchShortest(left, right, middle, match)) return match;
  matchUnique(left, right, middle, match);
  for (const gap of gapsIn(match, middle)) matchShortest(left, right, gap, match);
  return match;
}

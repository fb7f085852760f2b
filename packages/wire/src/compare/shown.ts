// A difference cut down to what a person can read, the same in a terminal and in the page.
import { copyOf } from '../cut.ts';
import type { Difference } from '../diff.ts';
import { rootSpan, stringOf } from '../json/spans.ts';
import { align, gapsIn } from './align.ts';
import { formatPath } from './path.ts';

/** One row of a comparison. A side that has nothing there is undefined. */
export interface Sides {
  left?: string;
  right?: string;
}

export interface ChangedLine extends Sides {
  /** From 1, on each side. */
  leftLine: number;
  rightLine: number;
}

/** Texts of several lines have `lines` in place of `left` and `right`. */
export interface ShownDifference extends Sides {
  path: string;
  lines?: Bounded<ChangedLine>;
}

/** The first of some things, and how many more there are. */
export interface Bounded<T> {
  first: T[];
  more: number;
}

const WIDTH = 200;
const MOST_LINES = 20;

export function bounded<T, Shown>(all: Iterable<T>, most: number, show: (each: T) => Shown): Bounded<Shown> {
  const found: Bounded<Shown> = { first: [], more: 0 };
  for (const each of all) {
    if (found.first.length < most) found.first.push(show(each));
    else found.more++;
  }
  return found;
}

const isLowSurrogate = (code: number) => code >= 0xdc00 && code <= 0xdfff;

function cut(text: string, from: number): string {
  const whole = (at: number) => (isLowSurrogate(text.charCodeAt(at)) ? at + 1 : at);
  const [start, end] = [whole(from), whole(from + WIDTH)];
  // A copy: a slice would keep the whole value in memory.
  return copyOf(`${start > 0 ? '…' : ''}${text.slice(start, end)}${end < text.length ? '…' : ''}`);
}

/** How many characters two texts share at their start. */
export function sharedStart(left = '', right = ''): number {
  let same = 0;
  while (same < left.length && left.charCodeAt(same) === right.charCodeAt(same)) same++;
  return same;
}

/** Both sides cut around the first place where they differ. */
export function excerpts({ left, right }: Sides): Sides {
  const longest = Math.max(left?.length ?? 0, right?.length ?? 0);
  const from = Math.max(0, Math.min(sharedStart(left, right) - WIDTH / 4, longest - WIDTH));
  return { left: left && cut(left, from), right: right && cut(right, from) };
}

function* changedLines(left: string[], right: string[]): Generator<ChangedLine> {
  const whole = { a: 0, aEnd: left.length, b: 0, bEnd: right.length };
  for (const { a, aEnd, b, bEnd } of gapsIn(align(left, right), whole))
    for (let at = 0; at < Math.max(aEnd - a, bEnd - b); at++)
      yield {
        leftLine: a + at + 1,
        rightLine: b + at + 1,
        left: a + at < aEnd ? left[a + at] : undefined,
        right: b + at < bEnd ? right[b + at] : undefined,
      };
}

const linesOf = (json: string | undefined) =>
  json?.startsWith('"') ? stringOf(json, rootSpan(json)).split('\n') : undefined;

export function shownDifference(difference: Difference): ShownDifference {
  const path = formatPath(difference.path);
  const [left, right] = [linesOf(difference.left), linesOf(difference.right)];
  if (!left || !right || Math.max(left.length, right.length) < 3) return { path, ...excerpts(difference) };
  return { path, lines: bounded(changedLines(left, right), MOST_LINES, (line) => ({ ...line, ...excerpts(line) })) };
}

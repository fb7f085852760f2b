// One pass over JSON text notes where the commas of its large containers are. After that, any child of any
// container is found without reading the text again, however long or deep the document is.
import { type Child, childrenOf, kindOf, type Span, skipSpace, stringEnd, stringOf } from '@wirebench/wire';
import { STEP, type Work } from './useGradual.ts';

export interface Outline {
  text: string;
  /** For each large container, by its start: the offsets of its opening bracket, commas and closing bracket. */
  separators: ReadonlyMap<number, readonly number[]>;
}

export interface Children {
  length: number;
  at(index: number): Child | undefined;
}

/** A shorter container is cheaper to read again than to remember. */
const LARGE = 2 ** 14;

export function* outlineOf(text: string, span: Span, large = LARGE): Work<Outline | undefined> {
  const separators = new Map<number, number[]>();
  // The separators of the containers that are still open, and where each container's own begin among them.
  const pending: number[] = [];
  const bases: number[] = [];
  let top = 0;

  function scan(from: number, to: number): number {
    let at = from;
    while (at < to) {
      const code = text.charCodeAt(at);
      if (code === 0x22) {
        at = stringEnd(text, at);
        continue;
      }
      if (code === 0x2c) pending[top++] = at;
      else if (code === 0x7b || code === 0x5b) {
        bases.push(top);
        pending[top++] = at;
      } else if (code === 0x7d || code === 0x5d) {
        const base = bases.pop() ?? 0;
        const start = pending[base] ?? at;
        pending[top++] = at;
        if (at - start >= large) separators.set(start, pending.slice(base, top));
        top = base;
      }
      at++;
    }
    return at;
  }

  for (let at = span.start; ; yield undefined) {
    at = scan(at, Math.min(span.end, at + STEP));
    if (at >= span.end) return { text, separators };
  }
}

function childBetween(text: string, before: number, after: number, index: number | undefined): Child {
  const from = skipSpace(text, before + 1);
  let end = after;
  while (text.charCodeAt(end - 1) <= 0x20) end--;
  if (index !== undefined) return { key: index, from, start: from, end };
  const keyEnd = stringEnd(text, from);
  const key = stringOf(text, { start: from, end: keyEnd });
  return { key, from, start: skipSpace(text, skipSpace(text, keyEnd) + 1), end };
}

export function hasChildren(text: string, span: Span): boolean {
  const kind = kindOf(text, span);
  return (kind === 'object' || kind === 'array') && skipSpace(text, span.start + 1) < span.end - 1;
}

export function childrenIn({ text, separators }: Outline, span: Span): Children {
  if (!hasChildren(text, span)) return [];
  const offsets = separators.get(span.start);
  if (!offsets) return childrenOf(text, span);
  const keyed = kindOf(text, span) === 'object';
  return {
    length: offsets.length - 1,
    at(index) {
      const [before, after] = [offsets[index], offsets[index + 1]];
      if (before === undefined || after === undefined) return undefined;
      return childBetween(text, before, after, keyed ? undefined : index);
    },
  };
}

/** The children from `start` up to `end`, as far as there are any. */
export function sliceChildren(children: Children, start: number, end: number): Child[] {
  const length = Math.min(end, children.length) - start;
  return Array.from({ length }, (_, index) => children.at(start + index) ?? []).flat();
}

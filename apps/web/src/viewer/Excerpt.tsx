import { bisect, type Span } from '@wirebench/wire';
import type { ReactNode } from 'react';
import type { Found } from './useFind.ts';
import { Visible } from './Visible.tsx';

/** A stretch of text, with the matches of a search marked. */
export function Excerpt({ text, start, end, found }: Span & { text: string; found?: Found | undefined }) {
  const matches = found?.matches ?? [];
  const parts: ReactNode[] = [];
  let at = start;
  for (let index = bisect(matches.length, (each) => (matches[each]?.end ?? 0) > start); ; index++) {
    const match = matches[index];
    if (!match || match.start >= end) break;
    const [from, to] = [Math.max(at, match.start), Math.min(end, match.end)];
    parts.push(
      <Visible key={`before ${from}`} text={text.slice(at, from)} />,
      <mark key={from} className={match === found?.current ? 'current' : undefined}>
        <Visible text={text.slice(from, to)} />
      </mark>,
    );
    at = to;
  }
  return [...parts, <Visible key="rest" text={text.slice(at, end)} />];
}

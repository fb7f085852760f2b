import type { Span } from '@wirebench/wire';
import { useCallback, useState } from 'react';
import { findAll } from './find.ts';
import { useGradual } from './useGradual.ts';

export interface Found {
  matches: readonly Span[];
  current: Span | undefined;
}

export interface Find extends Found {
  query: string;
  index: number;
  done: boolean;
  /** Changes with every search and step, even one that lands on the same match. */
  turn: number;
  search(query: string): void;
  step(by: number): void;
}

export function useFind(text: string, { start, end }: Span, patternOf: (query: string) => RegExp): Find {
  const [{ query, index, turn }, set] = useState({ query: '', index: 0, turn: 0 });
  const { value: matches, done } = useGradual(
    useCallback(
      () => findAll(text, { start, end }, query ? patternOf(query) : undefined),
      [text, start, end, query, patternOf],
    ),
  );
  return {
    query,
    index,
    turn,
    matches,
    done,
    current: matches[index],
    search: (next) => set({ query: next, index: 0, turn: turn + 1 }),
    step: (by) => set({ query, index: (index + by + matches.length) % matches.length || 0, turn: turn + 1 }),
  };
}

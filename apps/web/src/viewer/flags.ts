// Places in a frame that findings point at, for any tree that shows a part of that frame.
import { type JsonPath, type Mark, rootSpan, type Span } from '@wirebench/wire';
import { createContext, useContext, useMemo } from 'react';
import { childrenIn, type Outline, sliceChildren } from './outline.ts';

/** A finding's severity, or a place that is only pointed out. */
export type Flag = Mark | 'pointed';

export interface Flags {
  /** The whole frame. */
  text: string;
  /** The gravest first. */
  places: readonly { path?: JsonPath; severity: Flag }[];
  /** Each new object brings the first place into view. */
  reveal?: object;
}

export const FlagsContext = createContext<Flags | undefined>(undefined);

/** Where the value at `path` starts or, if it is missing, the nearest one that should hold it. */
function offsetOf(outline: Outline, path: JsonPath): number {
  let span: Span = rootSpan(outline.text);
  for (const step of path) {
    const children = childrenIn(outline, span);
    const child =
      typeof step === 'number'
        ? children.at(step)
        : sliceChildren(children, 0, children.length).findLast(({ key }) => key === step);
    if (!child) break;
    span = child;
  }
  return span.start;
}

/** The marks within `span` by the offset of their value, in the order of the places. */
export function useFlags(outline: Outline, { start, end }: Span): { marks: Map<number, Flag>; reveal?: object } {
  const flags = useContext(FlagsContext);
  const places = flags?.text === outline.text ? flags.places : undefined;
  const marks = useMemo(() => {
    const found = new Map<number, Flag>();
    for (const { path, severity } of places ?? []) {
      const offset = path ? offsetOf(outline, path) : -1;
      if (offset >= start && offset < end && !found.has(offset)) found.set(offset, severity);
    }
    return found;
  }, [places, outline, start, end]);
  return { marks, reveal: flags?.reveal };
}

import { formatBytes, rootSpan, type Span } from '@wirebench/wire';
import { Fragment, type ReactNode, useCallback, useState } from 'react';
import { type Outline, outlineOf } from './outline.ts';
import { useGradual } from './useGradual.ts';

interface Props {
  text: string;
  span?: Span | undefined;
  children: (outline: Outline, span: Span) => ReactNode;
}

// Up to this long, waiting for the outline is quicker than painting a notice first.
const WAIT_MS = 70;

/** Outlines JSON text for its children, whose state (folds, pages, tabs) starts afresh with each new text. */
export function Outlined({ text, span = rootSpan(text), children }: Props) {
  const { start, end } = span;
  const work = useCallback(() => outlineOf(text, { start, end }), [text, start, end]);
  const { value: outline } = useGradual(work, WAIT_MS);
  const [shown, setShown] = useState({ work, key: 0 });
  if (shown.work !== work) setShown({ work, key: shown.key + 1 });
  if (!outline) return <output className="muted">Reading {formatBytes(end - start)}…</output>;
  return <Fragment key={shown.key}>{children(outline, span)}</Fragment>;
}

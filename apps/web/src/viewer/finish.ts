// For tests, which have no page to keep responsive.
import { rootSpan } from '@wirebench/wire';
import { type Outline, outlineOf } from './outline.ts';
import type { Work } from './useGradual.ts';

export function finish<T>(work: Work<T>): T {
  let step = work.next();
  while (!step.done) step = work.next();
  return step.value;
}

export function wholeOutline(text: string, large?: number): Outline {
  const outline = finish(outlineOf(text, rootSpan(text), large));
  if (!outline) throw new Error('The outline was not finished');
  return outline;
}

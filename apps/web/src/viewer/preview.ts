import type { Span } from '@wirebench/wire';

const LENGTH = 160;

/** The beginning of some JSON text, on one evenly spaced line. */
export function previewOf(text: string, { start, end }: Span): string {
  const head = text.slice(start, Math.min(end, start + LENGTH));
  const spaced = head.replace(/"(?:[^"\\]|\\.)*"?|([:,])|(\s+)/gs, (token, mark, space) => {
    if (space) return '';
    return mark ? `${token} ` : token;
  });
  return end - start > LENGTH ? `${spaced}…` : spaced;
}

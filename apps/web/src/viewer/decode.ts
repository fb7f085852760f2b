import { type Span, stringOf } from '@wirebench/wire';
import { STEP, type Work } from './useGradual.ts';

/** The first offset from `wanted` on that is outside every escape, given that `from` is. */
function cutAt(text: string, from: number, wanted: number): number {
  const near = Math.max(from, wanted - 5);
  const found = text.slice(near, wanted).lastIndexOf('\\');
  if (found < 0) return wanted;
  const last = near + found;
  let first = last;
  while (first > from && text[first - 1] === '\\') first--;
  // Backslashes pair up from the left, so the last of an even run ends an escape rather than starting one.
  if ((last - first) % 2 === 1) return wanted;
  return Math.max(wanted, last + (text[last + 1] === 'u' ? 6 : 2));
}

/** The value of the JSON string at `span`. Until all of it is decoded, the answer is its beginning. */
export function* decodeString(text: string, span: Span, step = STEP): Work<string> {
  if (span.end - span.start <= step) return stringOf(text, span);
  const pieces: string[] = [];
  for (let at = span.start + 1; at < span.end - 1; yield pieces[0] ?? '') {
    const end = cutAt(text, at, Math.min(span.end - 1, at + step));
    pieces.push(String(JSON.parse(`"${text.slice(at, end)}"`)));
    at = end;
  }
  return pieces.join('');
}

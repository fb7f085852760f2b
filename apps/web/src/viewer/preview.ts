import { type JsonKind, kindOf, type Span, skipSpace, sliceOf, valueEnd } from '@wirebench/wire';

export interface Token {
  text: string;
  kind: JsonKind | 'key' | 'mark';
}

const LENGTH = 160;

/** The offset just past the bracket, colon, comma or scalar at `start`. */
export const tokenEnd = (text: string, start: number): number =>
  '{}[]:,'.includes(text.charAt(start)) ? start + 1 : valueEnd(text, start);

/** The first tokens of a value, evenly spaced for one line. */
export function previewOf(text: string, span: Span): Token[] {
  const head = text.slice(span.start, Math.min(span.end, span.start + LENGTH));
  const tokens: Token[] = [];
  for (let start = 0; start < head.length; ) {
    const token = { start, end: tokenEnd(head, start) };
    const written = sliceOf(head, token);
    start = skipSpace(head, token.end);
    if (/^[{}[\]:,]$/.test(written)) tokens.push({ text: written.replace(/[:,]/, '$& '), kind: 'mark' });
    else tokens.push({ text: written, kind: head[start] === ':' ? 'key' : kindOf(head, token) });
  }
  return span.end - span.start > LENGTH ? [...tokens, { text: '…', kind: 'mark' }] : tokens;
}

import type { Span } from '@wirebench/wire';
import { STEP, type Work } from './useGradual.ts';

export const MAX_MATCHES = 100_000;
export const MAX_QUERY = 200;
// Steps overlap by the longest query written all in escapes, so that no match falls between two.
const OVERLAP = MAX_QUERY * 12;

const literal = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
const escaped = (char: string) =>
  char.replace(/[^]/g, (unit) => `\\\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

export const textPattern = (query: string): RegExp => new RegExp(literal(query), 'gi');

/** Also matches a character that was sent as an escape, and `"a": 1` as the tree shows it where `"a":1` was sent. */
export function jsonPattern(query: string): RegExp {
  const pieces = (query.match(/[:,] |[^]/gu) ?? []).map((piece) => {
    if (/^[:,] $/.test(piece)) return `${piece.charAt(0)}\\s{0,80}`;
    if (/\w/.test(piece)) return piece;
    if (/["/\\]/.test(piece)) return `(?:\\\\?${literal(piece)}|${escaped(piece)})`;
    const escapes = new Set([piece, piece.toLowerCase(), piece.toUpperCase()].map(escaped));
    return `(?:${[literal(piece), ...escapes].join('|')})`;
  });
  return new RegExp(pieces.join(''), 'gi');
}

/** The matches in order. The list is the same one each time, and grows. */
export function* findAll(text: string, span: Span, pattern: RegExp | undefined, step = STEP): Work<readonly Span[]> {
  const matches: Span[] = [];
  if (!pattern) return matches;
  for (let at = span.start; ; yield matches) {
    const limit = at + step;
    for (const match of text.slice(at, Math.min(span.end, limit + OVERLAP)).matchAll(pattern)) {
      const start = at + match.index;
      if (start >= limit) break;
      if (matches.push({ start, end: start + match[0].length }) === MAX_MATCHES) return matches;
    }
    at = Math.max(limit, matches.at(-1)?.end ?? 0);
    if (at >= span.end) return matches;
  }
}

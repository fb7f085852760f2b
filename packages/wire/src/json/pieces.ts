// JSON.parse takes up to 30 times a text's size, and over 40 s for an object of nine million keys. So a long text is
// checked a piece at a time.
import { stringEnd } from './spans.ts';

const PIECE_CHARS = 2 ** 16;

/** What is written around a cut, so that each side stands alone. The comma is on both, between real and stand-in values. */
const SEAMS = {
  '[': { opens: '[', before: '[0', after: ',0', closes: ']' },
  '{': { opens: '{"":', before: '{"":0', after: ',"":0', closes: '}' },
} as const;
type Seam = (typeof SEAMS)[keyof typeof SEAMS];

/** Cuts a text at commas into documents that are all JSON if, and only if, the text is. `from` is where each began. */
export function* piecesOf(text: string, chars = PIECE_CHARS): Generator<{ from: number; piece: string }> {
  const open: Seam[] = [];
  let [from, lead] = [0, ''];
  // Deep nesting lengthens a piece as much as its seams, which keeps the work linear.
  for (let at = 0; text.length > chars && at < text.length; at++) {
    const char = text.charAt(at);
    if (char === '"') at = stringEnd(text, at) - 1;
    else if (char === '[' || char === '{') open.push(SEAMS[char]);
    else if (char === ']' || char === '}') open.pop();
    else if (char === ',' && at - from > chars + open.length && open.length > 0) {
      const closing = open.map((seam, depth) => (depth === open.length - 1 ? seam.after : '') + seam.closes);
      yield { from, piece: lead + text.slice(from, at) + closing.toReversed().join('') };
      from = at;
      lead = open.map((seam, depth) => (depth === open.length - 1 ? seam.before : seam.opens)).join('');
    }
  }
  yield { from, piece: lead + text.slice(from) };
}

// Breaks text into lines of a fixed-width font without asking the browser, which could not lay out megabytes.
import { bisect } from '@wirebench/wire';
import { spellOut } from './unseen.ts';
import { STEP, type Work } from './useGradual.ts';

/** Line `n` runs from `offsets[n]` to `offsets[n + 1]`, and includes its line feed if it has one. */
export interface Wrapped {
  offsets: Uint32Array;
  count: number;
}

export const TAB_SIZE = 4;

// Glyphs that the font lacks come from other fonts, so these widths err on the wide side.
function estimate(char: string): number {
  const shown = spellOut(char);
  if (shown !== char) return shown.length;
  if (/[\p{Mn}\p{Me}\p{Join_Control}]/u.test(char)) return 0.25;
  if (char.length > 1 || /\p{Emoji_Presentation}/u.test(char)) return 2.25;
  if (/[\u0020-\u052f\u1e00-\u2044\u2500-\u259f]/.test(char)) return 1;
  return char < '\u1100' ? 1.5 : 2;
}

const quarters = new Uint8Array(0x110000);

/** The width of a code point other than tab and line feed, in columns. */
export const columnsOf = (code: number): number => (quarters[code] ||= estimate(String.fromCodePoint(code)) * 4) / 4;

function lineEnd(text: string, start: number, columns: number): number {
  let afterSpace = start;
  for (let at = start, used = 0; at < text.length; ) {
    let code = text.charCodeAt(at);
    if (code === 0x0a) return at + 1;
    if (code >= 0x20 && code < 0x7f) used++;
    else if (code === 0x09) used += TAB_SIZE - (used % TAB_SIZE);
    else {
      code = text.codePointAt(at) ?? code;
      used += columnsOf(code);
    }
    // A word moves to the next line whole, unless that would leave most of this one empty.
    if (used > columns && at > start) return (afterSpace - start) * 2 > at - start ? afterSpace : at;
    at += code > 0xffff ? 2 : 1;
    if (code === 0x20 || code === 0x09) afterSpace = at;
  }
  return text.length;
}

export function* wrap(text: string, columns: number, step = STEP): Work<Wrapped> {
  let offsets = new Uint32Array(1024);
  let count = 0;
  for (let at = 0, pause = step; at < text.length; ) {
    if (at >= pause) {
      yield { offsets, count };
      pause = at + step;
    }
    at = lineEnd(text, at, columns);
    if (++count === offsets.length) {
      const full = offsets;
      offsets = new Uint32Array(count * 2);
      offsets.set(full);
    }
    offsets[count] = at;
  }
  return { offsets, count };
}

/** The line that holds `offset`, or `count` if wrapping has not come that far. */
export const lineHolding = ({ offsets, count }: Wrapped, offset: number): number =>
  bisect(count, (line) => (offsets[line + 1] ?? 0) > offset);

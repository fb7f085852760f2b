import {
  type Bounded,
  bounded,
  countOf,
  type Difference,
  formatPath,
  objectText,
  type ShownDifference,
  shownDifference,
} from '@wirebench/wire';

const MOST = 20;

const andMore = ({ more }: Bounded<unknown>, noun: string) =>
  more > 0 ? [`… and ${countOf(more, `more ${noun}`)}`] : [];

// A carriage return at the end of a line may be the whole difference.
const side = (sign: string, text: string | undefined) =>
  text === undefined ? [] : [`  ${sign} ${text.replaceAll('\r', '\\r')}`];

function describe({ path, left, right, lines }: ShownDifference): string[] {
  if (!lines) return [path, ...side('-', left), ...side('+', right)];
  const rows = lines.first.flatMap((line) => [
    ...side(`- line ${line.leftLine}:`, line.left),
    ...side(`+ line ${line.rightLine}:`, line.right),
  ]);
  return [path, ...rows, ...andMore(lines, 'line').map((text) => `  ${text}`)];
}

export const shownText = (shown: Bounded<ShownDifference>): string =>
  [...shown.first.flatMap(describe), ...andMore(shown, 'difference')].join('\n');

/** Differences by path, `-` for the left side and `+` for the right; empty if there are none. */
export const differenceText = (found: Iterable<Difference>, most = MOST): string =>
  shownText(bounded(found, most, shownDifference));

/** For --json: both values as they were written, with no member for a side that lacks one. */
export const differenceJson = ({ path, left, right }: Difference): string =>
  objectText([
    ['path', JSON.stringify(formatPath(path))],
    ['left', left],
    ['right', right],
  ]);

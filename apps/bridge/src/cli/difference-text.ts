import { countOf, type Difference, excerpts, formatPath, objectText } from '@wirebench/wire';

const MOST = 20;
const WIDTH = 160;

function describe({ path, left, right }: Difference): string[] {
  const [before, after] = excerpts(left, right, WIDTH);
  return [formatPath(path), ...(before ? [`  - ${before}`] : []), ...(after ? [`  + ${after}`] : [])];
}

/** Differences by path, `-` for the left side and `+` for the right; empty if there are none. */
export function differenceText(found: Iterable<Difference>, most = MOST): string {
  const lines: string[] = [];
  let count = 0;
  for (const each of found) if (++count <= most) lines.push(...describe(each));
  if (count > most) lines.push(`… and ${countOf(count - most, 'more difference')}`);
  return lines.join('\n');
}

/** For --json: both values as they were written, with no member for a side that lacks one. */
export const differenceJson = ({ path, left, right }: Difference): string =>
  objectText([
    ['path', JSON.stringify(formatPath(path))],
    ['left', left],
    ['right', right],
  ]);

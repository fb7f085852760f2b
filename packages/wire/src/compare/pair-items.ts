// Decides which item of one array is which item of another, so that one insertion is one difference.
import { align, gapsIn } from './align.ts';
import { hashOf, type JsonIndex } from './json-index.ts';

/** Some of an array's items, the first of which is at `from`. */
export interface Items {
  index: JsonIndex;
  nodes: number[];
  from: number;
}

/** An item's place on each side that has it. */
export type Pair = [left: number | undefined, right: number | undefined];

const NAMING_KEYS = [/^_?id$/i, /^(uri|url|path|key|uuid)$/, /(_id|Id)$/, /^(name|title)$/];

const membersOf = (index: JsonIndex, node: number) =>
  index.kind(node) === 'object' ? index.members(node) : new Map<string, number>();

function identityOf(index: JsonIndex, node: number): number {
  const members = [...membersOf(index, node)];
  for (const pattern of NAMING_KEYS) {
    const found = members.find(([key]) => pattern.test(key));
    if (found) return index.hash(found[1]);
  }
  // Equal to nothing.
  return Number.NaN;
}

const shapeOf = (index: JsonIndex, node: number) =>
  [...membersOf(index, node).keys()].reduce((sum, key) => sum + hashOf(key), hashOf(index.kind(node)));

/** From the surest sign that two items are the same one to the weakest. */
const SIGNS = [(index: JsonIndex, node: number) => index.hash(node), identityOf, shapeOf];

/** Pairs by content, what is left by an id or a name, then by shape, and last by position. */
export function* pairItems(left: Items, right: Items, level = 0): Generator<Pair, void> {
  const [n, m] = [left.nodes.length, right.nodes.length];
  const sign = SIGNS[level];
  if (!sign || n === 0 || m === 0 || n + m === 2) return yield* byPosition(left, right);
  const signs = ({ index, nodes }: Items) => nodes.map((node) => sign(index, node));
  const [ours, theirs] = [signs(left), signs(right)];
  const match = align(ours, theirs);
  const gaps = [...gapsIn(match, { a: 0, aEnd: n, b: 0, bEnd: m })];
  const edits = gaps.reduce((sum, { a, aEnd, b, bEnd }) => sum + Math.max(aEnd - a, bEnd - b), 0);
  // Among repeated values, a few changed in place can also be read as more that moved.
  if (n === m && ours.filter((each, at) => each !== theirs[at]).length < edits) return yield* byPosition(left, right);
  const part = (items: Items, from: number, to: number) => ({
    index: items.index,
    nodes: items.nodes.slice(from, to),
    from: items.from + from,
  });
  let at = 0;
  for (const { a, aEnd, b, bEnd } of [...gaps, { a: n, aEnd: n, b: m, bEnd: m }]) {
    for (; at < a; at++) yield [left.from + at, right.from + (match[at] ?? 0)];
    yield* pairItems(part(left, a, aEnd), part(right, b, bEnd), level + 1);
    at = aEnd;
  }
}

function* byPosition(left: Items, right: Items): Generator<Pair, void> {
  const place = ({ nodes, from }: Items, at: number) => (at < nodes.length ? from + at : undefined);
  for (let at = 0; at < Math.max(left.nodes.length, right.nodes.length); at++)
    yield [place(left, at), place(right, at)];
}

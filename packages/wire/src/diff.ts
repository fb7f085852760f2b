import { heldJson } from './compare/held-json.ts';
import { JsonIndex } from './compare/json-index.ts';
import { pairItems } from './compare/pair-items.ts';
import { PathMatcher, type PathPattern } from './compare/path.ts';
import { compactJson } from './json/edit.ts';
import type { JsonPath } from './json/spans.ts';

/** One value that differs, as JSON text; a side that lacks it is undefined. */
export interface Difference {
  /** An item is numbered by its place on the right, or on the left if only that side has it. */
  path: JsonPath;
  left?: string;
  right?: string;
}

interface Value {
  index: JsonIndex;
  node: number;
}

type Children = Iterator<[key: string | number, left: Value | undefined, right: Value | undefined], void>;

const valueAt = (index: JsonIndex, node: number | undefined) => (node === undefined ? undefined : { index, node });
const rootOf = (text: string, ignored: PathMatcher): Value => ({ index: new JsonIndex(text, ignored), node: 0 });
const textOf = (value: Value | undefined) => value && compactJson(value.index.slice(value.node));

function* members(left: Value, right: Value): Children {
  const [ours, theirs] = [left.index.members(left.node), right.index.members(right.node)];
  for (const [key, node] of ours) yield [key, valueAt(left.index, node), valueAt(right.index, theirs.get(key))];
  for (const [key, node] of theirs) if (!ours.has(key)) yield [key, undefined, valueAt(right.index, node)];
}

function* items(left: Value, right: Value): Children {
  const itemsOf = ({ index, node }: Value) => ({ index, nodes: index.children(node), from: 0 });
  const [ours, theirs] = [itemsOf(left), itemsOf(right)];
  for (const [a, b] of pairItems(ours, theirs))
    yield [b ?? a ?? 0, valueAt(left.index, ours.nodes[a ?? -1]), valueAt(right.index, theirs.nodes[b ?? -1])];
}

/** Whether two values are the same, or else the pairs of their children if it depends on those. */
function judge(left: Value, right: Value, ignored: PathMatcher): boolean | Children {
  const [{ index: ours, node: a }, { index: theirs, node: b }] = [left, right];
  if (ours.hash(a) === theirs.hash(b) && ours.slice(a) === theirs.slice(b)) return true;
  const kind = ours.kind(a);
  if (kind !== theirs.kind(b)) return false;
  if (kind === 'object') return members(left, right);
  if (kind === 'array') return items(left, right);
  if (kind !== 'string') return false;
  if (ours.string(a) === theirs.string(b)) return true;
  const held = heldJson(ours.text, ours.span(a));
  const other = held && heldJson(theirs.text, theirs.span(b));
  return held && other ? judge(rootOf(held, ignored), rootOf(other, ignored), ignored) : false;
}

/**
 * Where two JSON texts differ. Digits count, layout and key order do not, and JSON held in text is compared as JSON.
 * `base` is the path of the texts themselves, where they are part of something larger. If they are the last items
 * of an array, `first` is the index at which they begin.
 */
export function* differences(
  left: string | undefined,
  right: string | undefined,
  ignore: readonly PathPattern[] = [],
  base: JsonPath = [],
  first = 0,
): Generator<Difference> {
  const top = PathMatcher.of(ignore).along(base).from(first);
  if (left === right || top.matched) return;
  const path = [...base];
  const open: { children: Children; ignored: PathMatcher }[] = [];
  const visit = (a: Value | undefined, b: Value | undefined, ignored: PathMatcher): Difference | undefined => {
    const verdict = ignored.matched || (a && b ? judge(a, b, ignored) : false);
    if (verdict === false) return { path: [...path], left: textOf(a), right: textOf(b) };
    if (verdict !== true) open.push({ children: verdict, ignored });
    return undefined;
  };
  const [a, b] = [left, right].map((text) => (text === undefined ? undefined : rootOf(text, top)));
  const whole = visit(a, b, top);
  if (whole) yield whole;
  for (let level = open.at(-1); level; level = open.at(-1)) {
    const next = level.children.next();
    if (next.done) {
      open.pop();
      continue;
    }
    const [key, ours, theirs] = next.value;
    path.length = base.length + open.length - 1;
    path.push(open.length === 1 && typeof key === 'number' ? first + key : key);
    const found = visit(ours, theirs, level.ignored.step(key));
    if (found) yield found;
  }
}

// Which containers of a document are open, and so which line is where. Only open containers take memory.
import { bisect, type JsonPath, type Span } from '@wirebench/wire';
import { type Children, childrenIn, hasChildren, type Outline } from './outline.ts';

export interface TreeNode extends Span {
  /** Where the key starts, or else the value. */
  from: number;
  key?: string | number;
  parent?: TreeNode;
  depth: number;
  index: number;
  siblings: number;
}

/** An open container. It takes a line for each bracket; the root may also be a lone value, on one line. */
export interface Branch {
  node: TreeNode;
  children: Children;
  /** The children that are open, in order. */
  open: readonly Branch[];
  lines: number;
}

export interface Line {
  node: TreeNode;
  kind: 'value' | 'folded' | 'opening' | 'closing';
}

/** A tree with fewer lines than this opens its next level, however long that is. */
const SPARSE = 24;

export const rootNode = ({ start, end }: Span): TreeNode => ({
  start,
  end,
  from: start,
  depth: 0,
  index: 0,
  siblings: 1,
});

export function childNode(parent: TreeNode, children: Children, index: number): TreeNode {
  const child = children.at(index);
  if (!child) throw new RangeError(`There is no child ${index}`);
  return { ...child, parent, depth: parent.depth + 1, index, siblings: children.length };
}

export function pathOf(node: TreeNode): JsonPath {
  const path: (string | number)[] = [];
  for (let at: TreeNode | undefined = node; at?.key !== undefined; at = at.parent) path.push(at.key);
  return path.toReversed();
}

function branchOf(node: TreeNode, children: Children, open: readonly Branch[]): Branch {
  const own = children.length > 0 ? children.length + 2 : 1;
  return { node, children, open, lines: open.reduce((sum, branch) => sum + branch.lines - 1, own) };
}

const opened = (outline: Outline, node: TreeNode) => branchOf(node, childrenIn(outline, node), []);
const linesAdded = (level: Branch[]) => level.reduce((sum, branch) => sum + branch.lines - 1, 0);

/** The containers one level below `level`, opened; undefined as soon as they take more than `room` lines. */
function levelBelow(outline: Outline, level: Branch[], room: number): Branch[] | undefined {
  const below: Branch[] = [];
  let lines = 0;
  for (const { node, children } of level) {
    for (let index = 0; index < children.length; index++) {
      const child = childNode(node, children, index);
      if (!hasChildren(outline.text, child)) continue;
      const branch = opened(outline, child);
      below.push(branch);
      lines += branch.lines - 1;
      if (lines > room) return undefined;
    }
  }
  return below;
}

/** Opens `node`, then whole levels below it while they fit in `budget` lines. `whole` says that all of it fitted. */
export function unfold(outline: Outline, node: TreeNode, budget: number): { branch: Branch; whole: boolean } {
  const top = opened(outline, node);
  const levels: Branch[][] = [];
  let level: Branch[] | undefined = [top];
  for (let lines = 1; level?.length; ) {
    levels.push(level);
    lines += linesAdded(level);
    level = lines > budget ? undefined : levelBelow(outline, level, lines < SPARSE ? Infinity : budget - lines);
  }
  const [branch = top] = levels.reduceRight((below, level) => {
    let next = 0;
    return level.map((each) => {
      const first = next;
      while (below[next]?.node.parent === each.node) next++;
      return branchOf(each.node, each.children, below.slice(first, next));
    });
  });
  return { branch, whole: level !== undefined };
}

export function lineAt(text: string, branch: Branch, line: number): Line {
  if (branch.lines === 1) return { node: branch.node, kind: 'value' };
  if (line === 0) return { node: branch.node, kind: 'opening' };
  if (line === branch.lines - 1) return { node: branch.node, kind: 'closing' };
  let index = line - 1;
  for (const inner of branch.open) {
    if (index < inner.node.index) break;
    if (index < inner.node.index + inner.lines) return lineAt(text, inner, index - inner.node.index);
    index -= inner.lines - 1;
  }
  const node = childNode(branch.node, branch.children, index);
  return { node, kind: hasChildren(text, node) ? 'folded' : 'value' };
}

/** The child that `offset` is in, or else the next one; undefined on the container's own key and brackets. */
function indexAt({ node, children }: Branch, offset: number): number | undefined {
  const index = bisect(children.length, (each) => (children.at(each)?.end ?? 0) > offset);
  return offset > node.start && index < children.length ? index : undefined;
}

/** The line of the innermost value on show that holds `offset`. */
export function lineOf(branch: Branch, offset: number): number {
  const index = indexAt(branch, offset);
  if (index === undefined) return 0;
  let line = index + 1;
  for (const inner of branch.open) {
    if (inner.node.index < index) line += inner.lines - 1;
    else if (inner.node.index === index) line += lineOf(inner, offset);
  }
  return line;
}

function withChild(branch: Branch, index: number, child: Branch | undefined): Branch {
  const before = branch.open.filter(({ node }) => node.index < index);
  const after = branch.open.filter(({ node }) => node.index > index);
  return branchOf(branch.node, branch.children, [...before, ...(child ? [child] : []), ...after]);
}

/** Puts `replacement` in the place of `node`, which must be on show; without one, folds it. */
export function replace(branch: Branch, node: TreeNode, replacement?: Branch): Branch {
  if (branch.node.start === node.start) return replacement ?? branch;
  if (branch.node.start === node.parent?.start) return withChild(branch, node.index, replacement);
  const inner = branch.open.find((each) => each.node.start < node.start && node.start < each.node.end);
  return inner ? withChild(branch, inner.node.index, replace(inner, node, replacement)) : branch;
}

/** Opens every container around `offset`. */
export function openTo(outline: Outline, branch: Branch, offset: number): Branch {
  const index = indexAt(branch, offset);
  if (index === undefined) return branch;
  const node = childNode(branch.node, branch.children, index);
  if (offset <= node.start || !hasChildren(outline.text, node)) return branch;
  const inner = branch.open.find((each) => each.node.index === index) ?? opened(outline, node);
  return withChild(branch, index, openTo(outline, inner, offset));
}

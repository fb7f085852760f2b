// A call and its branches, as the lines of an outline.
import type { Call } from './folds/call.ts';
import { type Paging, pageStart } from './paging.ts';

export const BRANCHES_A_PAGE = 10;

export interface Branch extends Pick<Call, 'seq' | 'fork' | 'status' | 'failure'> {
  /** From 1, in the order made. */
  number: number;
  depth: number;
}

export interface Branches extends Paging {
  rows: Branch[];
  /** That of the call that was asked about, unless it is an experiment. */
  number?: number;
}

interface Node {
  call: Call;
  number: number;
  depth: number;
  children: Node[];
}

export class BranchTree {
  private readonly root: Node;
  private readonly nodes = new Map<number | undefined, Node>();
  /** Each branch after the one that it left. Made anew after an addition. */
  private outline?: Node[];

  constructor(call: Call) {
    this.root = { call, number: 1, depth: 0, children: [] };
    this.nodes.set(call.seq, this.root);
  }

  add(call: Call): void {
    // A branch that left an experiment hangs under the first call, since experiments are not listed.
    const parent = this.nodes.get(call.fork?.call) ?? this.root;
    const node = { call, number: this.nodes.size + 1, depth: parent.depth + 1, children: [] };
    parent.children.push(node);
    this.nodes.set(call.seq, node);
    this.outline = undefined;
  }

  /** The page with the line at `index`, or else with `current`. */
  page(current: Call, index?: number): Branches {
    const outline = (this.outline ??= this.inOrder());
    const own = this.nodes.get(current.seq);
    const from = pageStart(index ?? outline.indexOf(own ?? this.root), BRANCHES_A_PAGE, outline.length);
    const rows = outline
      .slice(from, from + BRANCHES_A_PAGE)
      .map(({ call: { seq, fork, status, failure }, number, depth }) => ({
        seq,
        fork,
        status,
        failure,
        number,
        depth,
      }));
    return { from, total: outline.length, rows, number: own?.number };
  }

  private inOrder(): Node[] {
    const [outline, todo]: [Node[], Node[]] = [[], [this.root]];
    for (let node = todo.pop(); node; node = todo.pop()) {
      outline.push(node);
      for (const child of node.children.toReversed()) todo.push(child);
    }
    return outline;
  }
}

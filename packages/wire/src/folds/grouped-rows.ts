import { bisect } from '../bisect.ts';
import { BySeq } from './compact.ts';
import type { Row } from './row.ts';

/** The rows as the grid shows them: a call's rounds together, under a `call` row. */
export class GroupedRows {
  /** In the order of their first events, but a round goes by its call's. */
  readonly all: Row[] = [];
  /** By the `seq` of the call. */
  readonly heads = new BySeq<Row>();

  /** The index of a call's heading, and the number of rows under it. */
  groupOf(call: number): { at: number; length: number } | undefined {
    if (!this.heads.has(call)) return undefined;
    const at = this.placeOf(call);
    return { at, length: this.placeOf(call + 1) - at - 1 };
  }

  roundsOf(call: number): Row[] {
    const group = this.groupOf(call);
    return group ? this.all.slice(group.at + 1, group.at + 1 + group.length) : [];
  }

  /** Puts a heading above the first row of its call. */
  addHead(head: Row): void {
    this.all.splice(this.placeOf(head.seq), 0, head);
    this.heads.set(head.seq, head);
  }

  /** Moves the latest row up to the end of a call's rounds, and gives how many it now follows. */
  moveLatestTo(call: number): number {
    const [row, group] = [this.all.pop(), this.groupOf(call)];
    if (row && group) this.all.splice(group.at + 1 + group.length, 0, row);
    return group?.length ?? 0;
  }

  private placeOf(sought: number): number {
    return bisect(this.all.length, (index) => {
      const { round, call = 0, seq = 0 } = this.all[index] ?? {};
      return (round ? call : seq) >= sought;
    });
  }
}

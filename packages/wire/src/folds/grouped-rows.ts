import { bisect } from '../bisect.ts';
import { taskHeading } from '../tasks/row-text.ts';
import { countOf } from '../units.ts';
import { type Call, isUnderWay, roundCount } from './call.ts';
import type { Calls } from './calls.ts';
import { BySeq } from './compact.ts';
import type { Row } from './row.ts';
import { failureTone } from './row-text.ts';

function headingOf({ seq, t, from, method, name, continues }: Row, call: Call, end: number): Row {
  const open = isUnderWay(call);
  return {
    seq,
    t,
    kind: 'call',
    from,
    method,
    name,
    call: seq,
    continues: call.fork && continues,
    status: call.task ? taskHeading(call) : countOf(roundCount(call), 'round'),
    text: call.task && `task · ${countOf(call.task.polls, 'poll')}`,
    tone: open || call.status === 'complete' ? undefined : call.failure ? failureTone(call.failure) : 'bad',
    open,
    took: call.serverMs,
    end,
  };
}

/** The rows as the grid shows them: a call's rounds together, under a `call` row. */
export class GroupedRows {
  /**
   * In the order of their first events, but a round goes by its call's. A call's first row is here twice, and the
   * first stands for the heading, which is made when it is read.
   */
  private readonly all: Row[] = [];
  /** For each call with a heading: when it last got further. */
  private readonly ends = new BySeq<number>();

  constructor(private readonly calls: Calls) {}

  get length(): number {
    return this.all.length;
  }

  at(index: number): Row | undefined {
    const row = this.all[index];
    const call = row && row === this.all[index + 1] && this.calls.byRequest.get(row.seq);
    return call ? headingOf(row, call, this.ends.get(row.seq) ?? row.t) : row;
  }

  indexOf(row: Row): number {
    return row.kind === 'call' ? this.placeOf(row.seq) : this.all.lastIndexOf(row);
  }

  hasHeading(call: number): boolean {
    return this.ends.has(call);
  }

  heading(call: number): Row | undefined {
    return this.hasHeading(call) ? this.at(this.placeOf(call)) : undefined;
  }

  /** The index of a call's heading, and the number of rows under it. */
  groupOf(call: number): { at: number; length: number } | undefined {
    if (!this.hasHeading(call)) return undefined;
    const at = this.placeOf(call);
    return { at, length: this.placeOf(call + 1) - at - 1 };
  }

  roundsOf(call: number): Row[] {
    const group = this.groupOf(call);
    return group ? this.all.slice(group.at + 1, group.at + 1 + group.length) : [];
  }

  push(row: Row): void {
    this.all.push(row);
  }

  addHeading(first: Row): void {
    this.all.splice(this.placeOf(first.seq), 0, first);
    this.ends.set(first.seq, first.t);
  }

  advanced(call: number, t: number): void {
    if (this.hasHeading(call)) this.ends.set(call, t);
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

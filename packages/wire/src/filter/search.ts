import type { EventMarks } from '../api/findings.ts';
import { placeOf, type Row } from '../folds/row.ts';
import type { Rows } from '../folds/rows.ts';
import { readableText } from '../payload.ts';
import { markOfRow } from '../row-events.ts';
import type { EventStore } from '../store.ts';
import type { Filter } from './parse.ts';

const SLICE_MS = 20;
/** Reading the clock costs more than testing a field, so it is read once for this many rows, or after a payload. */
const ROWS_PER_LOOK = 2048;

/** The rows that pass one filter, found a slice at a time and kept right as rows are added and change. */
export class Search {
  readonly matches: Row[] = [];
  private tested = 0;
  private retested: number;
  private work = 0;
  /** That of the marks when the filter first asked for one. */
  private epoch?: number;

  constructor(
    private readonly rows: Rows,
    private readonly store: EventStore,
    private readonly filter: Filter,
    private readonly marks?: EventMarks,
  ) {
    this.retested = rows.changed.length;
  }

  /** False once the marks that it went by have changed. */
  get current(): boolean {
    return this.epoch === undefined || this.epoch === this.marks?.epoch;
  }

  /** Works for one slice at most. Gives how many rows are still to be tested. */
  advance(): number {
    const { inOrder, changed } = this.rows;
    const deadline = Date.now() + SLICE_MS;
    for (this.work = 0; ; ) {
      const again = changed[this.retested];
      const next = inOrder[this.tested];
      if (again) {
        this.retested++;
        if (!next || again.seq < next.seq) this.retest(again);
      } else if (next) {
        this.tested++;
        if (this.filter.matches(next, this.payloads, this.markOf)) this.matches.push(next);
      } else break;
      if (++this.work < ROWS_PER_LOOK) continue;
      if (Date.now() >= deadline) break;
      this.work = 0;
    }
    return inOrder.length - this.tested + changed.length - this.retested;
  }

  private retest(row: Row): void {
    const place = placeOf(this.matches, row.seq);
    const listed = this.matches[place] === row;
    if (this.filter.matches(row, this.payloads, this.markOf) === listed) return;
    if (listed) this.matches.splice(place, 1);
    else this.matches.splice(place, 0, row);
  }

  private readonly markOf = (row: Row) => {
    this.epoch ??= this.marks?.epoch;
    return markOfRow(this.rows, this.marks, row);
  };

  private readonly payloads = (row: Row): string[] => {
    this.work = ROWS_PER_LOOK;
    const bodies = (row.kind === 'http' && this.rows.http.get(row.seq)?.bodies) || [];
    return [row.seq, row.reply, row.failure, ...bodies].flatMap((seq) => {
      if (!seq) return [];
      const event = this.store.read(seq);
      if (event.type === 'failure') return event.message;
      return 'text' in event ? readableText(event) : (row.text ?? '');
    });
  };
}

import type { Folds } from './folds/folds.ts';
import type { Row } from './folds/rows.ts';
import { type EventRef, type EventStore, eventRef } from './store.ts';

export interface RowsQuery {
  /** The index of the first row wanted, or 'end' for the last `count`. */
  from: number | 'end';
  count: number;
}

export interface RowsPage {
  from: number;
  rows: Row[];
  total: number;
  /** The time of the recording's latest event. */
  now: number;
}

export interface RowDetail {
  row: Row;
  /** Where the row is in the unfiltered grid. */
  index: number;
  first: EventRef;
  reply?: EventRef;
  failure?: EventRef;
  http: EventRef[];
}

/** Windows of the traffic grid, and the events behind one row. */
export class TrafficView {
  constructor(
    private readonly folds: Folds,
    private readonly store: EventStore,
  ) {}

  rows(query: RowsQuery): RowsPage {
    const rows = this.folds.rows.grouped;
    const from = query.from === 'end' ? Math.max(0, rows.length - query.count) : query.from;
    return { from, rows: rows.slice(from, from + query.count), total: rows.length, now: this.folds.t };
  }

  detail({ seq }: { seq: number }): RowDetail | null {
    const { rows } = this.folds;
    const row = rows.find(seq);
    if (!row) return null;
    const ref = (at?: number) => (at ? eventRef(this.store, at) : undefined);
    const http = rows.http.get(row.http ?? 0);
    return {
      row,
      index: rows.grouped.lastIndexOf(row),
      first: eventRef(this.store, seq),
      reply: ref(row.reply),
      failure: ref(row.failure),
      http: [http?.request, http?.response, http?.end].flatMap((at) => ref(at) ?? []),
    };
  }
}

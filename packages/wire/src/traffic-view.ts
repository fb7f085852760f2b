import type { EventMarks, Mark } from './api/findings.ts';
import { isEraProbe } from './era-probe.ts';
import { probeNameIn, type Side } from './events.ts';
import { parseFilter } from './filter/parse.ts';
import { Search } from './filter/search.ts';
import { withText } from './folds/line-text.ts';
import type { Folds } from './folds/folds.ts';
import { placeOf, type Row } from './folds/row.ts';
import { BoundedMap } from './maps.ts';
import { markOfRow } from './row-events.ts';
import { type EventRef, type EventStore, eventRef } from './store.ts';

/** A part of a long list. */
export interface WindowQuery {
  /** The index of the first row wanted, or 'end' for the last `count`. */
  from: number | 'end';
  count: number;
  /** The `rowKey` of a row whose place is wanted. */
  locate?: number;
}

export interface WindowPage<Line> {
  from: number;
  rows: Line[];
  total: number;
  /** The index of the row asked for, if the list has it. */
  located?: number;
}

export const windowStart = ({ from, count }: WindowQuery, total: number): number =>
  from === 'end' ? Math.max(0, total - count) : from;

export interface RowsQuery extends WindowQuery {
  filter?: string;
  /** Calls to show as their heading alone. */
  folded?: number[];
  /** Calls to show in full, though their task was polled often enough to fold them. */
  unfolded?: number[];
}

/** A row with its gravest finding. A probe is one of a check's wrong requests, or the one that finds a legacy server's era. */
export type MarkedRow = Row & { mark?: Mark; probe?: 'check' | 'era'; experiment?: true; folded?: true };

export interface RowsPage extends WindowPage<MarkedRow> {
  /** How many rows the filter has yet to test. Each further query tests more. */
  untested: number;
}

export interface RowDetail {
  row: MarkedRow;
  first: EventRef;
  reply?: EventRef;
  failure?: EventRef;
  http: EventRef[];
  /** The HTTP exchange's bodies that are no frames, by who sent them. */
  bodies: Partial<Record<Side, EventRef>>;
}

/** Enough for a few tabs that each have a filter of their own. */
const KEPT_SEARCHES = 6;
/** A task with more polls than this starts out folded. */
const SHOWN_POLLS = 3;

/** Windows of the traffic grid, and the events behind one row. */
export class TrafficView {
  private readonly searches = new BoundedMap<string, Search>(KEPT_SEARCHES);

  constructor(
    private readonly folds: Folds,
    private readonly store: EventStore,
    private readonly marks?: EventMarks,
  ) {}

  /** Without a filter, rounds are under their call's heading. With one, rows are in plain order. */
  rows(query: RowsQuery): RowsPage {
    const search = this.search(query.filter ?? '');
    const page = search ? this.filtered(search, query) : this.grouped(query);
    return { ...page, rows: page.rows.map((row) => this.marked(row)) };
  }

  private marked(folded: Row): MarkedRow {
    const { rows, calls } = this.folds;
    const row = withText(folded, this.store);
    const mark = markOfRow(rows, this.marks, row);
    if (isEraProbe(rows.inOrder, row)) return { ...row, mark, probe: 'era', tone: undefined };
    const call = calls.byRequest.get(row.seq);
    // An error is the right answer to a check's probe, unless a finding says otherwise.
    if (probeNameIn(call) !== undefined)
      return { ...row, mark, probe: 'check', tone: row.reply && !mark ? undefined : row.tone };
    if (call?.experiment) return { ...row, mark, experiment: true };
    return mark ? { ...row, mark } : row;
  }

  private filtered(search: Search, query: RowsQuery): RowsPage {
    const untested = search.advance();
    const { matches } = search;
    const from = windowStart(query, matches.length);
    const place = placeOf(matches, query.locate ?? 0);
    const located = query.locate && matches[place]?.seq === query.locate ? place : undefined;
    return { from, rows: matches.slice(from, from + query.count), total: matches.length, located, untested };
  }

  /** `seq` is a `rowKey`. A heading stands for its call: the first request, and how the last one ended. */
  detail({ seq }: { seq: number }): RowDetail | null {
    const { rows, calls } = this.folds;
    const row = rows.find(seq);
    if (!row) return null;
    const last = row.kind === 'call' ? rows.find(calls.byRequest.get(row.seq)?.request ?? 0) : row;
    const ref = (at?: number) => (at ? eventRef(this.store, at) : undefined);
    const http = rows.http.get(row.http ?? 0);
    const bodies: RowDetail['bodies'] = {};
    for (const at of http?.bodies ?? []) {
      const event = this.store.read(at);
      if (event.type === 'http-body') bodies[event.from] = ref(at);
    }
    return {
      row: this.marked(row),
      bodies,
      first: eventRef(this.store, row.seq),
      reply: ref((row.kind === 'call' && calls.byRequest.get(row.seq)?.reply) || last?.reply),
      failure: ref(last?.failure),
      http: [http?.request, http?.response, http?.end].flatMap((at) => ref(at) ?? []),
    };
  }

  private search(text: string): Search | undefined {
    const filter = parseFilter(text);
    if (filter.empty) return undefined;
    const kept = this.searches.get(text);
    const search = kept?.current ? kept : new Search(this.folds.rows, this.store, filter, this.marks);
    this.searches.set(text, search);
    return search;
  }

  private grouped(query: RowsQuery): RowsPage {
    const { rows, calls } = this.folds;
    const { grouped } = rows;
    const folded = new Set(query.folded);
    for (const { seq, task } of calls.tasks.all)
      if (task && task.polls > SHOWN_POLLS && !query.unfolded?.includes(seq)) folded.add(seq);
    const gaps = [...folded].flatMap((call) => grouped.groupOf(call) ?? []).sort((one, other) => one.at - other.at);
    const withGaps = (index: number) => gaps.reduce((now, { at, length }) => (now > at ? now + length : now), index);
    // A row that is folded away is found at its heading.
    const withoutGaps = (index: number) =>
      gaps.reduce((now, { at, length }) => now - Math.max(0, Math.min(length, index - at)), index);

    const total = withoutGaps(grouped.length);
    const from = windowStart(query, total);
    const length = Math.max(0, Math.min(query.count, total - from));
    const sought = query.locate ? rows.find(query.locate) : undefined;
    return {
      from,
      rows: Array.from({ length }, (_, index) => grouped.at(withGaps(from + index)) ?? [])
        .flat()
        .map((row) => (row.kind === 'call' && folded.has(row.seq) ? { ...row, folded: true } : row)),
      total,
      located: sought && withoutGaps(grouped.indexOf(sought)),
      untested: 0,
    };
  }
}

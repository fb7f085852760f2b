// Which events a traffic row shows. Findings are on events, and the grid's marks are on rows.
import { type EventMarks, MARKS, type Mark } from './api/findings.ts';
import type { Row } from './folds/row.ts';
import type { Rows } from './folds/rows.ts';

export function eventsOfRow(rows: Rows, row: Row): number[] {
  if (row.kind === 'call') return rows.grouped.roundsOf(row.seq).flatMap((each) => eventsOfRow(rows, each));
  // An HTTP exchange belongs to what was sent, not to each frame that came back on it.
  const http = row.from === 'client' ? rows.http.get(row.http ?? 0) : undefined;
  const all = [row.seq, row.reply, row.failure, http?.request, http?.response, http?.end, ...(http?.bodies ?? [])];
  return all.filter((seq) => seq !== undefined);
}

export function markOfRow(rows: Rows, marks: EventMarks | undefined, row: Row): Mark | undefined {
  // Most rows of a large recording are one event.
  if (row.open === undefined && row.http === undefined) return marks?.of(row.seq);
  const found = marks ? eventsOfRow(rows, row).map((seq) => marks.of(seq)) : [];
  return MARKS.find((mark) => found.includes(mark));
}

import { countOf, endOfRow, parseFilter, type Row, rowKey } from '@wirebench/wire';
import { type KeyboardEvent, useEffect, useId, useMemo, useState } from 'react';
import { ask, useServerId, useView } from '../source/hooks.ts';
import { currentSelection, select, useSelection } from '../source/selection.ts';
import { Refusal } from '../ui/Refusal.tsx';
import { clamp, linesMoved } from '../viewer/metrics.ts';
import { GridRow } from './GridRow.tsx';
import { Latest } from './Latest.tsx';
import { showRow } from './showRow.ts';
import { useWindow, useWindowQuery } from './useWindow.ts';
import './grid.css';

/** As grid.css sets it. */
const ROW_HEIGHT = 24;
const COLUMNS = ['Time', 'Direction', 'Message', 'Status', 'Duration', 'Size', 'Waterfall'];

export function TrafficGrid() {
  const server = useServerId();
  const filter = useSelection((selection) => selection.filter);
  const flat = useMemo(() => !parseFilter(filter ?? '').empty, [filter]);
  const [chosen, setChosen] = useState({ folded: [] as number[], unfolded: [] as number[] });
  const wanted = useWindowQuery();
  const query = { ...wanted.query, filter, ...chosen };
  const { data: page, isPlaceholderData: stale, error, refetch } = useView('rows', query, { keep: true });
  const list = useWindow(wanted, { page, stale, listKey: filter, rowHeight: ROW_HEIGHT });
  const activeId = useId();

  useEffect(() => {
    if (page?.untested && !stale) void refetch({ cancelRefetch: false });
  }, [page, stale, refetch]);

  const shown = list.lines.flatMap(({ line }) => line ?? []);
  const active = list.lines.find(({ index, line }) =>
    stale ? line && rowKey(line) === query.locate : index === page?.located,
  );
  const start = Math.min(...shown.map(({ t }) => t));
  const span = Math.max(...shown.map(endOfRow)) - start || 1;

  // The view folds a task with many polls by itself, unless the person has chosen.
  const isFolded = (call: number) =>
    chosen.folded.includes(call) ||
    (!chosen.unfolded.includes(call) && shown.some((row) => row.seq === call && row.folded));
  function toggle(call: number) {
    const [folded, unfolded] = [chosen.folded, chosen.unfolded].map((calls) => calls.filter((each) => each !== call));
    (isFolded(call) ? unfolded : folded)?.push(call);
    setChosen({ folded: folded ?? [], unfolded: unfolded ?? [] });
  }

  async function move(by: number) {
    const near = { ...query, from: 0, count: 0, locate: currentSelection().row };
    const { located, total } = await ask(server, 'rows', near);
    const to =
      located === undefined && Number.isFinite(by) ? (by < 0 ? total - list.below : list.topRow) : (located ?? 0) + by;
    const [row] = (await ask(server, 'rows', { ...near, from: clamp(to, total), count: 1 })).rows;
    if (row) showRow(rowKey(row));
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const by = linesMoved(event.key, event.currentTarget.clientHeight, ROW_HEIGHT);
    const call = active?.line && groupOf(active.line);
    if (by !== undefined) list.queue(() => move(by));
    else if (event.key === 'Escape') select({ row: undefined });
    else if (call && !flat && event.key === (isFolded(call) ? 'ArrowRight' : 'ArrowLeft')) toggle(call);
    else return;
    event.preventDefault();
  }

  return (
    <div className="traffic-list">
      <div
        {...list.scroller}
        className="traffic-scroll"
        role="grid"
        aria-label="Traffic"
        aria-rowcount={list.total + 1}
        aria-activedescendant={active?.line && activeId}
        tabIndex={0}
        onKeyDown={onKeyDown}
      >
        <div role="row" aria-rowindex={1} className="spoken">
          {COLUMNS.map((name) => (
            <span key={name} role="columnheader">
              {name}
            </span>
          ))}
        </div>
        <div role="rowgroup" style={list.style}>
          {list.lines.map(({ index, line }) =>
            line ? (
              <GridRow
                key={index}
                row={line}
                index={index}
                id={index === active?.index ? activeId : undefined}
                nested={!flat && line.round !== undefined}
                folded={line.kind === 'call' && isFolded(line.seq)}
                onToggle={toggle}
                left={(line.t - start) / span}
                width={line.open ? 1 : (endOfRow(line) - line.t) / span}
              />
            ) : (
              <div key={index} className="traffic-row" aria-hidden />
            ),
          )}
        </div>
      </div>
      {page?.total === 0 && page.untested === 0 && (
        <p className="traffic-empty muted">
          {flat ? 'No row matches the query. ' : 'Nothing has crossed the wire yet.'}
          {flat && (
            <button type="button" className="link" onClick={() => select({ filter: undefined })}>
              Show all rows
            </button>
          )}
        </p>
      )}
      {flat && page && page.total + page.untested > 0 && (
        <output className="traffic-count muted small">
          {countOf(page.total, 'matching row')}
          {page.untested > 0 && ` · searching, ${countOf(page.untested, 'row')} to go`}
          {query.locate !== undefined &&
            page.located === undefined &&
            page.untested === 0 &&
            ' · the selected row is not among them'}
        </output>
      )}
      {!page && <Refusal error={error} />}
      <Latest {...list} />
    </div>
  );
}

const groupOf = (row: Row) => (row.kind === 'call' || row.round ? row.call : undefined);

import { type Arrow, LANE_NAMES } from '@wirebench/wire';
import { type KeyboardEvent, useEffect, useId, useRef, useState } from 'react';
import { subjectFor, useChosen, useItem } from '../catalog/subject.ts';
import { ask, useServer, useServerId, useView } from '../source/hooks.ts';
import { currentSelection, select, useSelection } from '../source/selection.ts';
import { CopyButton } from '../ui/CopyButton.tsx';
import { clamp, linesMoved } from '../viewer/metrics.ts';
import { spellOut } from '../viewer/unseen.ts';
import { Visible } from '../viewer/Visible.tsx';
import { clockTime } from './clockTime.ts';
import { Latest } from './Latest.tsx';
import { showRow } from './showRow.ts';
import { useWindow, useWindowQuery } from './useWindow.ts';
import './sequence.css';

/** As sequence.css sets it. */
const ARROW_HEIGHT = 26;

const GAPS = { person: 'near', client: 'near', model: 'in-model', app: 'in-app', server: 'far' };

function Drawn({ arrow: { from, to, text, reply, tone, t } }: { arrow: Arrow }) {
  const gap = GAPS[from === 'client' ? to : from];
  const shape =
    from === to
      ? `note on-${from}`
      : from === 'server' || (from === 'client' && to !== 'server')
        ? 'arrow back'
        : 'arrow';
  return (
    <>
      <span className="mono muted">{clockTime(t)}</span>
      <span className={`sequence-${shape} ${gap} ${tone ?? ''}`} data-reply={reply} title={spellOut(text)}>
        <span className="clip">
          <Visible text={text} />
        </span>
      </span>
    </>
  );
}

/** In a tap, the host stands in Wirebench's lane. */
const useHost = () => useServer(({ tap }) => tap && (tap.host ?? 'Host'));

function spoken({ from, to, text }: Arrow, host = LANE_NAMES.client): string {
  const names = { ...LANE_NAMES, client: host };
  return `${names[from]}${from === to ? '' : ` to ${names[to]}`}: ${text}`;
}

function Diagram({ call }: { call?: number }) {
  const server = useServerId();
  const host = useHost();
  const wanted = useWindowQuery();
  const {
    data: page,
    isPlaceholderData: stale,
    refetch,
  } = useView('sequence', { ...wanted.query, call }, { keep: true });
  useEffect(() => {
    if (page?.undrawn && !stale) void refetch({ cancelRefetch: false });
  }, [page, stale, refetch]);
  // A row has several arrows, so the URL alone does not say which one the keyboard is on.
  const [cursor, setCursor] = useState<{ index: number; row: number }>();
  const selected = Math.abs(wanted.query.locate ?? 0);
  const at = cursor?.row === selected ? cursor.index : page?.located;
  const list = useWindow(wanted, {
    page: page && { ...page, located: at },
    stale,
    listKey: at,
    rowHeight: ARROW_HEIGHT,
  });
  const activeId = useId();
  const latest = useRef(cursor);

  function choose(index: number, { row }: Arrow) {
    latest.current = { index, row };
    setCursor(latest.current);
    showRow(row);
  }
  async function move(by: number) {
    const from = latest.current?.row === currentSelection().row ? latest.current?.index : undefined;
    const to = clamp((from ?? at ?? (by < 0 ? list.total - list.below : list.topRow - 1)) + by, list.total);
    const [arrow] = (await ask(server, 'sequence', { call, from: to, count: 1 })).rows;
    if (arrow) choose(to, arrow);
  }
  function onKeyDown(event: KeyboardEvent<HTMLElement>) {
    const by = linesMoved(event.key, event.currentTarget.clientHeight, ARROW_HEIGHT);
    if (by !== undefined) list.queue(() => move(by));
    else if (event.key === 'Escape') select({ row: undefined });
    else return;
    event.preventDefault();
  }

  return (
    <div className="traffic-list" data-apps={page?.apps} data-model={page?.model}>
      <div
        {...list.scroller}
        className="traffic-scroll sequence-scroll"
        role="listbox"
        aria-label="Sequence diagram"
        aria-activedescendant={list.lines.some(({ index, line }) => line && index === at) ? activeId : undefined}
        tabIndex={0}
        onKeyDown={onKeyDown}
      >
        <div style={list.style}>
          {list.lines.map(({ index, line }) =>
            line ? (
              <div
                key={index}
                id={index === at ? activeId : undefined}
                className={line.row === selected ? 'sequence-line related' : 'sequence-line'}
                role="option"
                aria-label={spoken(line, host)}
                aria-selected={index === at}
                aria-posinset={index + 1}
                aria-setsize={list.total}
                onClick={() => choose(index, line)}
              >
                <Drawn arrow={line} />
              </div>
            ) : (
              <div key={index} className="sequence-line" aria-hidden />
            ),
          )}
        </div>
      </div>
      <Latest {...list} />
    </div>
  );
}

export function Sequence() {
  const server = useServerId();
  const name = useServer((state) => state.name);
  const host = useHost();
  const seq = useSelection(({ row }) => row);
  const chosen = useChosen();
  const wanted = useSelection((selection) => selection.run);
  const { name: item } = useItem(chosen);
  const subject = chosen && subjectFor(chosen.kind, item);
  const latest = useView('story', { subject }, { enabled: chosen !== undefined }).data?.call?.seq;
  const { data: detail } = useView('detail', { seq: seq ?? 0 }, { enabled: seq !== undefined, keep: true });
  const candidate = (seq === undefined ? undefined : detail?.row.call) ?? wanted ?? latest;
  const [narrowed, setNarrowed] = useState(false);
  const call = narrowed ? candidate : undefined;
  return (
    <>
      <div className="sequence-tools row">
        <button
          type="button"
          className="traffic-choice"
          aria-pressed={call === undefined}
          onClick={() => setNarrowed(false)}
        >
          Whole connection
        </button>
        <button
          type="button"
          className="traffic-choice"
          aria-pressed={call !== undefined}
          disabled={candidate === undefined}
          title={candidate === undefined ? 'Select a part of a call first.' : undefined}
          onClick={() => setNarrowed(true)}
        >
          Selected call
        </button>
        <span className="grow" />
        <CopyButton label="Copy as Mermaid" text={() => ask(server, 'mermaid', { call, host })} />
      </div>
      <div className="sequence-lanes" aria-hidden>
        <b>{LANE_NAMES.person}</b>
        <b className="clip">
          <Visible text={host ?? LANE_NAMES.client} />
        </b>
        <b className="clip">
          <Visible text={host ? LANE_NAMES.server : name} />
        </b>
        <b>{LANE_NAMES.app}</b>
        <b>{LANE_NAMES.model}</b>
      </div>
      <Diagram key={call} call={call} />
    </>
  );
}

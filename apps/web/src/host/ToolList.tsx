import { formatCount, switchKey, type Toolbox, type ToolboxServer, type ToolboxTool } from '@wirebench/wire';
import { type KeyboardEvent, useMemo, useRef, useState } from 'react';
import { searchItems } from '../catalog/search.ts';
import { useVirtualRows } from '../ui/useVirtualRows.ts';
import { clamp, linesMoved } from '../viewer/metrics.ts';
import { spellOut } from '../viewer/unseen.ts';
import { Visible } from '../viewer/Visible.tsx';
import type { Offered } from './useToolbox.ts';

const ROW_HEIGHT = 44;

type Row = ToolboxTool & { server: ToolboxServer; title: string };

const LEFT_OUT = {
  'app only': 'Left out: it is for the server’s app, not for a model',
  'listed twice': 'Left out: an earlier tool of its server has this name',
  'has no name': 'Left out: it has no name to be called by',
};

function About({ row: { server, own, renamed, leftOut, description } }: { row: Row }) {
  if (leftOut) return LEFT_OUT[leftOut];
  if (!renamed) return <Visible text={[server.label, description].filter(Boolean).join(' · ')} />;
  return (
    <>
      <span className="warn">{renamed === 'clash' ? 'name clash' : 'renamed for providers'}</span> ·{' '}
      <Visible text={`${own.slice(0, 200)} on ${server.label}`} />
    </>
  );
}

/** Where there is no room, a prefix gives way first: it is the same for all of a server's tools. */
function Name({ row: { key, renamed } }: { row: Row }) {
  const prefix = renamed === 'clash' ? Math.max(0, key.indexOf('__')) : 0;
  return (
    <span className="mono host-tool-name">
      {prefix > 0 && <span className="clip host-prefix">{key.slice(0, prefix)}</span>}
      <span className="clip">
        <Visible text={key.slice(prefix, 200)} />
      </span>
    </span>
  );
}

interface Props {
  toolbox: Toolbox;
  offered: Offered;
  onSwitch: (key: string, on: boolean) => void;
}

/** Every tool with its switch. The list is one stop for Tab, and the arrow keys move within it. */
export function ToolList({ toolbox, offered: { off, found, progressive }, onSwitch }: Props) {
  const [filter, setFilter] = useState('');
  const all = useMemo(
    () =>
      toolbox.servers.flatMap((server) => server.tools.map((tool): Row => ({ ...tool, server, title: server.label }))),
    [toolbox],
  );
  const rows = useMemo(() => searchItems(all, filter), [all, filter]);
  const { ref, first, end, style, reveal, scrollToRow, viewport } = useVirtualRows(rows.length, ROW_HEIGHT);
  const [active, setActive] = useState(0);
  const sought = useRef<number>(undefined);
  const stop = first + clamp(active - first, end - first);

  function move(event: KeyboardEvent) {
    const by = linesMoved(event.key, viewport.height, ROW_HEIGHT);
    if (by === undefined) return;
    event.preventDefault();
    sought.current = clamp(stop + by, rows.length);
    setActive(sought.current);
    reveal(sought.current);
  }
  function focusIfSought(index: number, box: HTMLElement | null) {
    if (!box || sought.current !== index) return;
    sought.current = undefined;
    box.focus();
  }

  if (all.length === 0) return null;
  return (
    <>
      <input
        type="search"
        className="input host-filter"
        aria-label="Filter the toolbox"
        placeholder="Filter"
        value={filter}
        onChange={(event) => (setFilter(event.target.value), scrollToRow(0))}
      />
      {rows.length === 0 && <p className="host-summary muted">No tool matches.</p>}
      <div className="host-tools" ref={ref}>
        <ul aria-label="Tools of every server" style={style} onKeyDown={move}>
          {rows.slice(first, end).map((row, offset) => {
            const [index, key] = [first + offset, switchKey(row.server.id, row.own)];
            const fixed = row.leftOut !== undefined || off.has(row.server.id);
            const on = !fixed && !off.has(key);
            const given = on && (!progressive || found.has(key));
            return (
              <li
                key={key}
                style={{ height: ROW_HEIGHT }}
                data-given={given}
                aria-posinset={index + 1}
                aria-setsize={rows.length}
              >
                <label title={spellOut(row.key.slice(0, 200))}>
                  <input
                    type="checkbox"
                    ref={(box) => focusIfSought(index, box)}
                    aria-label={row.key.slice(0, 200)}
                    aria-disabled={fixed}
                    tabIndex={index === stop ? 0 : -1}
                    checked={on}
                    onFocus={() => setActive(index)}
                    onChange={() => fixed || onSwitch(key, !on)}
                  />
                  <Name row={row} />
                  {row.leftOut ? (
                    <span className="badge">{row.leftOut}</span>
                  ) : progressive && given ? (
                    <span className="badge good">found</span>
                  ) : (
                    <span className="small muted">{formatCount(row.tokens)}</span>
                  )}
                  <span className="small muted clip">
                    <About row={row} />
                  </span>
                </label>
              </li>
            );
          })}
        </ul>
      </div>
    </>
  );
}

import { APP_HINTS, formatCount, type Item, type ListKind } from '@wirebench/wire';
import { type KeyboardEvent, useEffect, useEffectEvent, useMemo } from 'react';
import { Icon } from '../content/Icon.tsx';
import { FindingMark } from '../findings/FindingMark.tsx';
import { useAnyFindings } from '../findings/useFindings.ts';
import { useServer, useView } from '../source/hooks.ts';
import { useSelection } from '../source/selection.ts';
import type { Viewport } from '../ui/useViewport.ts';
import { clamp, linesMoved } from '../viewer/metrics.ts';
import { spellOut } from '../viewer/unseen.ts';
import { Visible } from '../viewer/Visible.tsx';
import { aboutLine } from './aboutLine.ts';
import { isAbout, KIND_TITLES, showItem } from './subject.ts';

export const HEADING_HEIGHT = 34;
const ONE_LINE = 30;
const TWO_LINES = 46;
export const rowHeight = (items: Item[]) =>
  items.some(({ title, description }) => title ?? description) ? TWO_LINES : ONE_LINE;
const OVERSCAN = 3;
const LINE_CHARS = 200;

interface Props {
  kind: ListKind;
  items: Item[];
  total: number;
  open: boolean;
  /** Clearing the filter leaves the chosen item in view. */
  filtered: boolean;
  /** Of one row, and where the first starts within the scroller, in pixels. */
  height: number;
  top: number;
  viewport: Viewport;
  scroller: HTMLElement | null;
  onToggle: () => void;
}

/** About as much of a name as a narrow catalog shows. */
const SHOWN_CHARS = 20;
const nameOf = ({ label, key }: Item) => label ?? key;

/** Whether a neighbour begins the same, so that only their ends tell the two apart. */
function startsAlike(items: Item[], index: number): boolean {
  const [before, own, after] = [-1, 0, 1]
    .map((by) => items[index + by])
    .map((item) => item && nameOf(item).slice(0, SHOWN_CHARS));
  return own === before || own === after;
}

/** What is most worth knowing about an item, the gravest first. */
function Badge({ kind, item }: { kind: ListKind; item: Item }) {
  const waiting = useServer((server) => server.waiting.some((round) => isAbout(round, kind, item)));
  const updates = useServer((server) => server.updates.find(([uri]) => uri === item.key)?.[1]);
  if (waiting) return <span className="badge warn">waiting</span>;
  if (updates !== undefined)
    return (
      <span className={updates > 0 ? 'badge good' : 'badge'}>{updates > 0 ? `updated ×${updates}` : 'watched'}</span>
    );
  const destructive = item.hints?.includes('destructive');
  const app = [APP_HINTS.only, APP_HINTS.shows].find((hint) => item.hints?.includes(hint));
  return (
    <>
      {destructive && <span className="badge bad">destructive</span>}
      {item.change && <span className="badge good">{item.change}</span>}
      {app && <span className="badge">{app}</span>}
      {item.hints?.includes('dynamic') && <span className="badge">dynamic</span>}
      {!destructive && !app && item.hints?.includes('read-only') && <span className="badge">read-only</span>}
    </>
  );
}

/** One kind's heading, and those of its rows that are in view. */
export function CatalogList({ kind, items, total, open, filtered, height, top, viewport, scroller, onToggle }: Props) {
  const chosen = useSelection((now) => (now.kind === kind ? now.item : undefined));
  const marked = useView('itemMarks', {}, { enabled: useAnyFindings() }).data?.[kind];
  const marks = useMemo(() => new Map(marked), [marked]);
  const index = chosen === undefined ? -1 : items.findIndex(({ key }) => key === chosen);
  // A list that is out of view keeps one row, so that the keyboard and screen readers still find it.
  const first = Math.min(items.length - 1, Math.max(0, Math.floor((viewport.top - top) / height) - OVERSCAN));
  const end = Math.max(
    first + 1,
    Math.ceil((viewport.top + (viewport.height || innerHeight) - top) / height) + OVERSCAN,
  );

  const reveal = useEffectEvent(() => {
    if (!scroller || index < 0 || !open) return;
    const at = top + index * height;
    scroller.scrollTo({
      top: Math.min(at - HEADING_HEIGHT, Math.max(scroller.scrollTop, at + height - scroller.clientHeight)),
    });
  });
  useEffect(() => {
    if (chosen !== undefined && scroller) reveal();
  }, [chosen, scroller, filtered]);

  function move(event: KeyboardEvent) {
    const by = linesMoved(event.key, viewport.height, height);
    if (by === undefined) return;
    event.preventDefault();
    showItem(kind, items[clamp(index + by, items.length)]?.key, 'replace');
  }

  return (
    <div>
      <button
        type="button"
        className="catalog-heading"
        style={{ height: HEADING_HEIGHT }}
        aria-expanded={open}
        onClick={onToggle}
      >
        {KIND_TITLES[kind]} · {items.length < total && `${formatCount(items.length)} of `}
        {formatCount(total)}
      </button>
      {open && (
        <div
          role="listbox"
          aria-label={KIND_TITLES[kind]}
          aria-activedescendant={index >= first && index < end ? `${kind}-${index}` : undefined}
          tabIndex={0}
          style={{ height: items.length * height, paddingTop: first * height }}
          onKeyDown={move}
        >
          {items.slice(first, end).map((item, offset) => (
            <div
              key={offset}
              id={`${kind}-${first + offset}`}
              role="option"
              aria-selected={first + offset === index}
              aria-posinset={first + offset + 1}
              aria-setsize={items.length}
              style={{ height }}
              onClick={() => showItem(kind, item.key)}
            >
              <span className="row catalog-name" title={spellOut(item.key.slice(0, LINE_CHARS))}>
                <Icon icons={item.icons} />
                <span className="mono clip" data-tail={startsAlike(items, first + offset)}>
                  <bdi dir="ltr">
                    <Visible text={nameOf(item).slice(0, LINE_CHARS)} />
                  </bdi>
                </span>
                <FindingMark mark={marks.get(item.key)} />
              </span>{' '}
              <Badge kind={kind} item={item} />
              {height > ONE_LINE && (
                <div className="small muted clip catalog-about">
                  <Visible text={aboutLine(kind, item).slice(0, LINE_CHARS)} />
                </div>
              )}
            </div>
          ))}
        </div>
      )}
    </div>
  );
}

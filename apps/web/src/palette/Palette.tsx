import { useQueries } from '@tanstack/react-query';
import { type KeyboardEvent, useRef, useState } from 'react';
import { viewQuery } from '../source/hooks.ts';
import { servers } from '../source/live.ts';
import { bringIntoView } from '../ui/bringIntoView.ts';
import { isChord, isTyping, MOD, useKey } from '../ui/useKey.ts';
import { Visible } from '../viewer/Visible.tsx';
import { type Entry, entriesFor } from './entries.ts';
import { Shortcuts } from './Shortcuts.tsx';
import './palette.css';

/** A box in the top bar and a list under it, so that it never covers the traffic. */
export function Palette({ current }: { current: string | undefined }) {
  const [query, setQuery] = useState<string>();
  const [active, setActive] = useState(0);
  const [shortcuts, setShortcuts] = useState(false);
  const box = useRef<HTMLInputElement>(null);
  const cameFrom = useRef<EventTarget | null>(null);
  const open = query !== undefined;
  const all = servers.use((now) => (open ? now : undefined)) ?? [];
  const catalogs = useQueries({ queries: all.map(({ id }) => viewQuery(id, 'catalog', {})) }).map(({ data }) => data);
  const entries = open ? entriesFor(query, all, catalogs, current, () => setShortcuts(true)) : [];
  useKey(
    (event) => isChord(event, 'k'),
    () => box.current?.focus(),
  );
  useKey(
    (event) => (event.key === '?' && !isTyping(event)) || (event.key === 'Escape' && shortcuts),
    () => setShortcuts(!shortcuts),
  );

  function leave(entry?: Entry) {
    box.current?.blur();
    if (cameFrom.current instanceof HTMLElement) cameFrom.current.focus();
    // The pane that an action concerns says why, if it is refused.
    void Promise.resolve(entry?.act()).catch(() => {});
  }

  function onKeyDown(event: KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: entries.length - 1 }[event.key];
    if (step !== undefined) setActive((active + step) % Math.max(1, entries.length));
    else if (event.key === 'Enter') leave(entries[active]);
    else if (event.key === 'Escape') leave();
    else return;
    event.preventDefault();
  }

  function search(text: string) {
    setQuery(text);
    setActive(0);
  }

  return (
    <div className="palette">
      <input
        ref={box}
        className="input"
        role="combobox"
        aria-label="Jump to"
        aria-expanded={entries.length > 0}
        aria-controls="palette-list"
        aria-activedescendant={entries[active] && `palette-${active}`}
        placeholder="Jump to…"
        spellCheck={false}
        value={query ?? ''}
        onChange={(event) => search(event.target.value)}
        onFocus={(event) => {
          cameFrom.current = event.relatedTarget;
          search('');
        }}
        onBlur={() => setQuery(undefined)}
        onKeyDown={onKeyDown}
      />
      {!open && <kbd className="small muted">{MOD} K</kbd>}
      {open && entries.length === 0 && <p className="popover muted palette-none">Nothing matches.</p>}
      {entries.length > 0 && (
        <div
          id="palette-list"
          className="popover"
          role="listbox"
          aria-label="Servers, items and actions"
          onMouseDown={(event) => event.preventDefault()}
        >
          {entries.map((entry, index) => (
            <div
              key={index}
              id={`palette-${index}`}
              ref={index === active ? bringIntoView : undefined}
              className="row"
              role="option"
              aria-selected={index === active}
              onClick={() => leave(entry)}
            >
              <span className="clip grow">
                <Visible text={entry.label.slice(0, 200)} />
              </span>{' '}
              <span className="small muted clip">
                <Visible text={entry.note} />
              </span>
            </div>
          ))}
        </div>
      )}
      {shortcuts && !open && <Shortcuts onClose={() => setShortcuts(false)} />}
    </div>
  );
}

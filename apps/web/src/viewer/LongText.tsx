import { type KeyboardEvent, useCallback, useLayoutEffect, useRef } from 'react';
import { useViewport } from '../ui/useViewport.ts';
import { useVirtualRows } from '../ui/useVirtualRows.ts';
import { Excerpt } from './Excerpt.tsx';
import { FindBar } from './FindBar.tsx';
import { textPattern } from './find.ts';
import { CONTEXT_LINES, LINE_HEIGHT, linesMoved } from './metrics.ts';
import { useFind } from './useFind.ts';
import { useGradual } from './useGradual.ts';
import { lineHolding, TAB_SIZE, wrap } from './wrap.ts';

const RULER_COLUMNS = 100;
const MIN_COLUMNS = 10;

/** Text of any size: only the lines in view are in the page. */
export function LongText({ text, label }: { text: string; label: string }) {
  const ruler = useViewport();
  const sheet = useViewport();
  // Zero until the first layout, and while the view is hidden.
  const columns = Math.floor((sheet.viewport.width * RULER_COLUMNS) / ruler.viewport.width) || 0;
  const work = useCallback(() => wrap(columns ? text : '', Math.max(MIN_COLUMNS, columns)), [text, columns]);
  const { value: wrapped, done } = useGradual(work);
  const rows = useVirtualRows(wrapped.count, LINE_HEIGHT);
  const find = useFind(text, { start: 0, end: text.length }, textPattern);

  // The reader's place is an offset, since lines change with the width. After a change, or a step to a match, it is
  // sought until wrapping has come far enough to scroll there.
  const place = useRef({ work, turn: find.turn, offset: 0, above: 0, sought: false, landed: 0, count: 0 });
  useLayoutEffect(() => {
    const now = place.current;
    if (now.work !== work) Object.assign(now, { work, sought: now.offset > 0 });
    if (find.current && now.turn !== find.turn) {
      Object.assign(now, { turn: find.turn, offset: find.current.start, above: CONTEXT_LINES, sought: true });
    }
    // Only the reader's own scrolling moves the place, and `topRow` lags behind a scroll until its event.
    const top = rows.element?.scrollTop;
    // In a text that scrolls in proportion, every further line moves the others against the scroll bar.
    if (now.count !== wrapped.count && top === now.landed && now.offset > 0) now.sought = true;
    now.count = wrapped.count;
    if (!now.sought && top !== now.landed && top === rows.viewport.top) {
      Object.assign(now, { offset: wrapped.offsets[rows.topRow] ?? 0, above: 0, landed: top });
    } else if (now.sought && columns > 0) {
      const line = lineHolding(wrapped, now.offset);
      now.sought = !done && line + rows.viewport.height / LINE_HEIGHT >= wrapped.count;
      if (!now.sought) rows.scrollToRow(line - now.above);
      now.landed = rows.element?.scrollTop ?? 0;
    }
  });

  // The browser's own paging goes by the scroll bar, and would skip lines where that is only in proportion.
  function onKeyDown(event: KeyboardEvent) {
    const by = linesMoved(event.key, rows.viewport.height);
    if (by === undefined || event.shiftKey) return;
    event.preventDefault();
    // The end may not have been wrapped yet.
    if (by === Infinity) Object.assign(place.current, { offset: text.length - 1, above: 0, sought: true });
    rows.scrollByRows(Number.isFinite(by) ? by : Math.sign(by) * wrapped.count);
  }

  const lines = Array.from({ length: rows.end - rows.first }, (_, index) => {
    const [start = 0, end = 0] = wrapped.offsets.subarray(rows.first + index);
    return (
      <span key={start} className={text[end - 1] === '\n' ? undefined : 'continued'}>
        <Excerpt text={text} start={start} end={end} found={find} />
      </span>
    );
  });
  return (
    <>
      <FindBar find={find} label={label} />
      <div
        ref={rows.ref}
        className="viewer-scroll long-text"
        role="group"
        aria-label={label}
        aria-busy={!done}
        tabIndex={0}
        onKeyDown={onKeyDown}
      >
        <pre ref={sheet.ref} style={{ ...rows.style, tabSize: TAB_SIZE }}>
          {lines}
        </pre>
      </div>
      <div className="viewer-ruler">
        <div ref={ruler.ref} style={{ width: `${RULER_COLUMNS}ch` }} />
      </div>
    </>
  );
}

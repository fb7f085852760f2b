import type { WindowPage, WindowQuery } from '@wirebench/wire';
import { type UIEvent, useLayoutEffect, useRef, useState, type WheelEvent } from 'react';
import { useServer } from '../source/hooks.ts';
import { useSelection } from '../source/selection.ts';
import { useVirtualRows } from '../ui/useVirtualRows.ts';
import { followings, showings } from './showRow.ts';

/** Windows start and end on multiples of this, so that a small scroll asks for nothing new. */
const BLOCK = 32;

/** Which part of a long, growing list to ask for. Give the answer to `useWindow`. */
export function useWindowQuery() {
  const locate = useSelection(({ row }) => row);
  // A recording that is over is read from its start.
  const grows = useServer(
    ({ connection, recording }) => connection.status !== 'recorded' || recording.following === true,
  );
  const [following, setFollowing] = useState(grows && locate === undefined);
  const [range, setRange] = useState({ from: 0, count: BLOCK });
  const showing = `${locate} ${showings.use((count) => count)}`;
  const [seen, setSeen] = useState(showing);
  if (seen !== showing) {
    setSeen(showing);
    setFollowing(grows && locate === undefined);
  }
  const asked = followings.use((count) => count);
  const [followed, setFollowed] = useState(asked);
  if (followed !== asked) {
    setFollowed(asked);
    // A selection holds the list only until the next call; who has scrolled away stays there.
    if (locate !== undefined) setFollowing(true);
  }
  const query: WindowQuery = { from: following ? 'end' : range.from, count: range.count, locate };
  return { query, showing, following, setFollowing, setRange };
}

/**
 * Scrolls the list: to its end while it follows, and to the selected row when that changes. `page` is `stale`
 * while it answers an earlier query, and `listKey` changes when it becomes another list.
 */
export function useWindow<Line>(
  { query, showing, following, setFollowing, setRange }: ReturnType<typeof useWindowQuery>,
  { page, stale, listKey, rowHeight }: { page?: WindowPage<Line>; stale: boolean; listKey: unknown; rowHeight: number },
) {
  const total = page?.total ?? 0;
  const rows = useVirtualRows(total, rowHeight, following);
  const { element, viewport, first, end } = rows;

  const shown = Math.ceil(viewport.height / rowHeight / BLOCK) * BLOCK;
  const count = following ? shown + BLOCK : shown + 3 * BLOCK;
  const from = following ? 0 : Math.max(0, Math.floor(first / BLOCK) - 1) * BLOCK;
  if (count !== query.count || (!following && from !== query.from)) setRange({ from, count });

  useLayoutEffect(() => {
    if (following) element?.scrollTo({ top: element.scrollHeight });
  }, [following, element, total, viewport.height]);

  function reveal(index: number) {
    // The button that leads back to the end covers the lowest line.
    rows.reveal(Math.min(index + 1, total - 1));
    rows.reveal(index);
  }

  const revealed = useRef<{ showing?: string; listKey?: unknown }>({});
  useLayoutEffect(() => {
    if (query.locate === undefined) revealed.current = {};
    if (stale || page?.located === undefined || viewport.height === 0) return;
    if (revealed.current.showing === showing && revealed.current.listKey === listKey) return;
    revealed.current = { showing, listKey };
    // A row that is far away is shown with its surroundings; a near one is scrolled to by as little as will do.
    const fitting = Math.floor(viewport.height / rowHeight);
    const near = page.located >= rows.topRow - 1 && page.located <= rows.topRow + fitting + 1;
    if (near) reveal(page.located);
    else rows.scrollToRow(page.located - Math.floor(fitting / 3));
  });

  // A selected row that was in view stays so when the list gets shorter.
  const lastHeight = useRef(0);
  useLayoutEffect(() => {
    const before = lastHeight.current;
    lastHeight.current = viewport.height;
    if (viewport.height >= before || following || stale || page?.located === undefined) return;
    if (page.located >= rows.topRow && page.located < rows.topRow + before / rowHeight) reveal(page.located);
  });

  const lastTop = useRef(0);
  function onScroll({ currentTarget: { scrollTop, scrollHeight, clientHeight } }: UIEvent) {
    const atEnd = scrollHeight - scrollTop - clientHeight < 2;
    if (!atEnd && scrollTop < lastTop.current) setFollowing(false);
    else if (atEnd && query.locate === undefined) setFollowing(true);
    lastTop.current = scrollTop;
  }
  // In a flood the list is scrolled back to its end before the wheel's scroll event arrives.
  function onWheel({ deltaY, currentTarget }: WheelEvent) {
    if (deltaY < 0 && currentTarget.scrollTop > 0) setFollowing(false);
  }

  // Each move of the selection has to fetch the line that it lands on, and the next move starts from there.
  const moves = useRef(Promise.resolve());
  function queue(move: () => Promise<void>) {
    // A move fails only when the bridge is lost, which the page says already.
    moves.current = moves.current.then(move).catch(() => undefined);
  }

  return {
    queue,
    scroller: { ref: rows.ref, onScroll, onWheel },
    style: rows.style,
    total,
    /** A line is undefined until its window has arrived. */
    lines: Array.from({ length: Math.max(0, end - first) }, (_, offset) => ({
      index: first + offset,
      line: page?.rows[first + offset - page.from],
    })),
    topRow: rows.topRow,
    below: following ? 0 : Math.max(0, total - rows.topRow - Math.ceil(viewport.height / rowHeight)),
    follow: () => setFollowing(true),
  };
}

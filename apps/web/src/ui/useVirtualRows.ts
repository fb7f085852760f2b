import { type CSSProperties, useEffect } from 'react';
import { useViewport } from './useViewport.ts';

// Browsers cap an element's height; a taller list scrolls in proportion instead.
const MAX_HEIGHT = 8_000_000;
const OVERSCAN = 6;

// Browsers scroll by whole pixels.
const atLeastOne = (pixels: number) => Math.sign(pixels) * Math.max(1, Math.round(Math.abs(pixels)));

/**
 * The window of a list of equally tall rows, at a cost that does not depend on `count`. Give `ref` to the
 * scrolling element and `style` to its one child, and render rows `first` to `end - 1` in that child.
 * With `pinned`, the window is the end of the list, wherever the scroll bar still is.
 */
export function useVirtualRows(count: number, rowHeight: number, pinned = false) {
  const { ref, element, viewport } = useViewport();
  const full = count * rowHeight;
  const height = Math.min(full, MAX_HEIGHT);
  const range = Math.max(0, height - viewport.height);
  const scale = full > MAX_HEIGHT ? (full - viewport.height) / range : 1;
  const top = pinned ? range : Math.min(viewport.top, range);
  const offset = top * scale;
  const first = Math.max(0, Math.floor(offset / rowHeight) - (top > OVERSCAN * rowHeight ? OVERSCAN : 0));
  const end = Math.min(count, Math.ceil((offset + viewport.height) / rowHeight) + OVERSCAN);
  const paddingTop = Math.max(0, top - offset + first * rowHeight);
  // Scroll anchoring would take the changing padding for content that moved, and scroll after it.
  const style: CSSProperties = { height, paddingTop, overflowY: 'clip', overflowAnchor: 'none' };

  // In proportion, a turn of the wheel would skip rows, so it is slowed down by as much.
  useEffect(() => {
    if (!element || scale === 1) return undefined;
    const onWheel = (event: WheelEvent) => {
      if (event.ctrlKey || event.shiftKey || event.deltaMode !== WheelEvent.DOM_DELTA_PIXEL) return;
      event.preventDefault();
      element.scrollBy(event.deltaX, atLeastOne(event.deltaY / scale));
    };
    element.addEventListener('wheel', onWheel, { passive: false });
    return () => element.removeEventListener('wheel', onWheel);
  }, [element, scale]);

  /** Scrolls just far enough to show a row. */
  function reveal(index: number) {
    if (!element) return;
    const current = element.scrollTop * scale;
    const wanted = Math.min(index * rowHeight, Math.max(current, (index + 1) * rowHeight - element.clientHeight));
    element.scrollTo({ top: wanted / scale });
  }

  /** Scrolls a row to the top, where it becomes `topRow`. */
  function scrollToRow(index: number) {
    element?.scrollTo({ top: (index * rowHeight) / scale });
  }
  const scrollByRows = (rows: number) => element?.scrollBy(0, atLeastOne((rows * rowHeight) / scale));
  const topRow = Math.round(offset / rowHeight);
  return { ref, element, viewport, first, end, style, topRow, reveal, scrollToRow, scrollByRows };
}

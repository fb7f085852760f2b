import { useId, useLayoutEffect, useRef } from 'react';

/**
 * The id to give to the element under a cursor. Each new cursor is brought into view: first by `reveal`, since a
 * virtual list may not have rendered it, and once it is there, through any panes around the list.
 */
export function useCursorInView(cursor: object | undefined, reveal: () => void): string {
  const id = useId();
  const last = useRef({ cursor, shown: true });
  useLayoutEffect(() => {
    if (last.current.cursor !== cursor) {
      last.current = { cursor, shown: false };
      reveal();
    }
    const element = last.current.shown ? null : document.getElementById(id);
    if (!element) return;
    last.current.shown = true;
    element.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  });
  return id;
}

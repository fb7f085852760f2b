import { isTyping, useKey } from '../ui/useKey.ts';

/** Clickers send the page keys, the arrows or Space. */
const MOVES = new Map(
  Object.entries({ ArrowRight: 1, ArrowDown: 1, PageDown: 1, ' ': 1, ArrowLeft: -1, ArrowUp: -1, PageUp: -1 }),
);
const SCROLLS = new Set(['ArrowUp', 'ArrowDown']);
const LEAP = 10;

/** A key that the focused element has its own use for. */
function isTaken(event: KeyboardEvent): boolean {
  const { key, target, ctrlKey, metaKey, altKey } = event;
  if (ctrlKey || metaKey || altKey) return true;
  if (!(target instanceof Element) || key === 'Escape') return false;
  if (target.matches('[type="checkbox"]') ? key === ' ' : isTyping(event)) return true;
  if (key === ' ') return target.matches('button, summary');
  return SCROLLS.has(key) && target.closest('.present-excerpt, .present-drawer') !== null;
}

/** `actions` are by key, a letter in lower case. */
export function usePresenterKeys(move: (by: number) => void, actions: Record<string, (() => void) | undefined>): void {
  const actionFor = ({ key, shiftKey }: KeyboardEvent) => {
    const by = MOVES.get(key);
    if (by) return () => move(shiftKey ? (key === ' ' ? -1 : by * LEAP) : by);
    return actions[key.length === 1 ? key.toLowerCase() : key];
  };
  useKey(
    (event) => !isTaken(event) && actionFor(event) !== undefined,
    (event) => actionFor(event)?.(),
  );
}

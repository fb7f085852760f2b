/** The height of a line in pixels, as viewer.css sets it. */
export const LINE_HEIGHT = 19;

/** How many lines show above a match that has been scrolled to. */
export const CONTEXT_LINES = 3;

/** How far a key moves a cursor through lines, in an element this tall. */
export function linesMoved(key: string, height: number, lineHeight = LINE_HEIGHT): number | undefined {
  const page = Math.max(1, Math.floor(height / lineHeight) - 2);
  return { ArrowUp: -1, ArrowDown: 1, PageUp: -page, PageDown: page, Home: -Infinity, End: Infinity }[key];
}

export const clamp = (index: number, count: number): number => Math.max(0, Math.min(count - 1, index));

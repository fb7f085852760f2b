/** A ref that scrolls just far enough to show its element when that appears. */
export function bringIntoView(element: Element | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

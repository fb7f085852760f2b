function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * Makes a double click, or Enter held down, one action. A reply can be drawn between the two halves, so the second
 * would call a tool twice, or answer a question that nobody has read.
 */
export function keepGesturesSingle(): void {
  const within = ({ target }: Event, selector: string) =>
    target instanceof Element && target.closest(selector) !== null;
  addEventListener('click', (event) => event.detail > 1 && within(event, '.button') && swallow(event), true);
  addEventListener(
    'keydown',
    (event) => {
      const newLine =
        !event.ctrlKey && !event.metaKey && within(event, '.monaco-editor, textarea:not(.value-editor *)');
      if (event.repeat && event.key === 'Enter' && !newLine) swallow(event);
    },
    true,
  );
}

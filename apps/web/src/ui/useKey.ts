import { useEffect, useEffectEvent, type KeyboardEvent as ReactKeyboardEvent } from 'react';

export const MOD = /Mac|iP/.test(navigator.userAgent) ? '⌘' : 'Ctrl';

export const isChord = (event: KeyboardEvent | ReactKeyboardEvent, key: string): boolean =>
  (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === key.toLowerCase();

export const isTyping = ({ target }: KeyboardEvent): boolean =>
  target instanceof Element && target.closest('input, textarea, select, [role="textbox"]') !== null;

/** A page-wide shortcut, unless something nearer the focus has taken the key. */
export function useKey(matches: (event: KeyboardEvent) => boolean, act: (event: KeyboardEvent) => void): void {
  const handle = useEffectEvent((event: KeyboardEvent) => {
    if (event.defaultPrevented || !matches(event)) return;
    event.preventDefault();
    act(event);
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => handle(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}

/** A key handler for a part of the page in which Ctrl/Cmd+Enter means something other than Run. */
export const onSendKey = (send: () => void) => (event: ReactKeyboardEvent) => {
  if (event.defaultPrevented || !isChord(event, 'Enter')) return;
  event.preventDefault();
  send();
};

/** A key handler for a text area in which Enter sends, and Shift+Enter begins a new line. */
export const onEnter =
  (send: (box: HTMLTextAreaElement) => void) => (event: ReactKeyboardEvent<HTMLTextAreaElement>) => {
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    send(event.currentTarget);
  };

/** Does what the shortcut does, wherever that is handled. */
export const pressChord = (key: string) => dispatchEvent(new KeyboardEvent('keydown', { key, ctrlKey: true }));

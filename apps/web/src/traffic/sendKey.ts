import type { KeyboardEvent } from 'react';

/** Handles Ctrl/Cmd+Enter on the way down, before an editor takes it for a new line or the page for Run. */
export const sendKey = (send: () => void) => ({
  onKeyDownCapture(event: KeyboardEvent) {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    event.stopPropagation();
    send();
  },
});

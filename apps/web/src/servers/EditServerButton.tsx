import { useEffect, useRef } from 'react';
import { select, useSelection } from '../source/selection.ts';

/** The part of a server's settings that the editor opens at. */
export type EditorField = 'command' | 'cwd' | 'env' | 'url' | 'headers' | 'tls' | 'protocol' | 'timeouts' | 'oauth';

/** The label of the button that opened the editor. That button may have been unmounted while the editor was there. */
let opener: string | undefined;

/** Opens the editor on the open server's settings, to connect again with changes or to save them. */
export function EditServerButton({ label = 'Edit or save…', field }: { label?: string; field?: EditorField }) {
  const button = useRef<HTMLButtonElement>(null);
  const editing = useSelection(({ pane }) => pane === 'settings');
  useEffect(() => {
    if (editing || opener !== label) return;
    opener = undefined;
    if (document.activeElement === document.body) button.current?.focus();
  }, [editing, label]);
  function edit() {
    opener = label;
    select({ pane: 'settings', field });
  }
  return (
    <button ref={button} type="button" className="button" onClick={edit}>
      {label}
    </button>
  );
}

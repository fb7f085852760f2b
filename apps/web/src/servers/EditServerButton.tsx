import { useState } from 'react';
import { createPortal } from 'react-dom';
import { useServerId } from '../source/hooks.ts';
import { deferred } from '../ui/deferred.tsx';

const ServerEditor = deferred(async () => (await import('./ServerEditor.tsx')).ServerEditor);

/** The part of a server's settings that the editor opens at. */
export type EditorField = 'command' | 'cwd' | 'env' | 'url' | 'headers' | 'tls' | 'protocol' | 'timeouts' | 'oauth';

/**
 * Opens the editor on the open server's settings, to connect again with changes or to save them. The editor takes the
 * place of the pane above the traffic.
 */
export function EditServerButton({ label = 'Edit or save…', field }: { label?: string; field?: EditorField }) {
  const server = useServerId();
  const [pane, setPane] = useState<Element | null>(null);
  return (
    <>
      <button type="button" className="button" onClick={() => setPane(document.querySelector('#work-first > .pane'))}>
        {label}
      </button>
      {pane && createPortal(<ServerEditor origin={{ server }} field={field} onClose={() => setPane(null)} />, pane)}
    </>
  );
}

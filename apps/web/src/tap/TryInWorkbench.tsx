import type { Call } from '@wirebench/wire';
import { useRef, useState } from 'react';
import { useRecorded } from '../source/hooks.ts';
import { deferred } from '../ui/deferred.tsx';

const TryPanel = deferred(async () => (await import('./TryPanel.tsx')).TryPanel);

/** Opens a recorded call on a connection of our own. */
export function TryInWorkbench({ call }: { call: Call }) {
  const recorded = useRecorded();
  const [open, setOpen] = useState<number>();
  const button = useRef<HTMLButtonElement>(null);
  // A question that the server pushed outside any call is nothing that a client could send.
  if (!recorded || call.rounds[0]?.asked === call.seq) return null;
  const shown = open === call.seq;
  function close() {
    setOpen(undefined);
    button.current?.focus();
  }
  return (
    <>
      <button
        ref={button}
        type="button"
        className="link"
        aria-expanded={shown}
        onClick={() => setOpen(shown ? undefined : call.seq)}
      >
        Try in the workbench
      </button>
      {shown && <TryPanel call={call} onClose={close} />}
    </>
  );
}

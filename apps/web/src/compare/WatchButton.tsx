import { countOf } from '@wirebench/wire';
import { useId, useState } from 'react';
import { useServer } from '../source/hooks.ts';
import { deferred } from '../ui/deferred.tsx';
import './watch.css';

const WatchForm = deferred(async () => (await import('./WatchForm.tsx')).WatchForm);

/** Sets the paths whose changes restart the server. */
export function WatchButton() {
  const loop = useServer(({ editLoop }) => editLoop);
  const [open, setOpen] = useState(false);
  const id = useId();
  if (!loop) return null;
  return (
    <>
      <button type="button" className="button" popoverTarget={id} title="Restart the server when its files change">
        {loop.paths.length > 0 ? `Watching ${countOf(loop.paths.length, 'path')}` : 'Watch files'}
      </button>
      <div
        id={id}
        popover="auto"
        className="popover compare-watch"
        onToggle={({ newState }) => setOpen(newState === 'open')}
      >
        {open && <WatchForm {...loop} />}
      </div>
    </>
  );
}

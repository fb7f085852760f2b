import { useEffect } from 'react';
import { openFiles, opening } from './openFile.ts';

function onDrag(event: DragEvent) {
  // A part of the page that takes files itself has already done so.
  if (event.defaultPrevented || !event.dataTransfer?.types.includes('Files')) return;
  if (event.target instanceof HTMLInputElement && event.target.type === 'file') return;
  event.preventDefault();
  if (event.type === 'drop') void openFiles([...event.dataTransfer.files]);
}

/** Opens a recording that is dropped anywhere, and says how that is going. */
export function DropZone() {
  const now = opening.use((state) => state);
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['dragover', 'drop'] as const) addEventListener(type, onDrag, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  if (!now) return null;
  if (now.problem === undefined) return <output className="notice banner slow">Opening {now.name} …</output>;
  return (
    <div className="notice banner bad row" role="alert">
      <p className="grow">
        {now.name} was not opened. {now.problem}
      </p>
      <button type="button" className="link" onClick={() => opening.set(undefined)}>
        Dismiss
      </button>
    </div>
  );
}

import type { WatchSettings } from '@wirebench/wire';
import { useState } from 'react';
import { useCommand } from '../source/hooks.ts';
import { Refusal } from '../ui/Refusal.tsx';
import { RerunCheck } from './RerunCheck.tsx';

export function WatchForm({ paths, rerun }: WatchSettings) {
  const watch = useCommand('watch');
  const [typed, setTyped] = useState('');
  // File managers copy a path with quotes around it.
  const path = typed.trim().replace(/^(["'])(.+)\1$/, '$2');
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        watch.mutate({ paths: [...paths, path], rerun }, { onSuccess: () => setTyped('') });
      }}
    >
      <p className="small muted">
        The server restarts when one of these changes. A relative path starts where Wirebench was started.
      </p>
      {paths.map((each) => (
        <p key={each} className="row">
          <code className="grow">{each}</code>
          <button
            type="button"
            className="link"
            aria-label={`Stop watching ${each}`}
            onClick={() => watch.mutate({ paths: paths.filter((other) => other !== each), rerun })}
          >
            Stop
          </button>
        </p>
      ))}
      <div className="row">
        <input
          className="input mono"
          aria-label="File or folder to watch"
          placeholder="File or folder, such as src"
          spellCheck={false}
          autoFocus
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
        <button type="submit" className="button primary" disabled={path === ''}>
          Watch
        </button>
      </div>
      <Refusal error={watch.error} />
      <RerunCheck />
    </form>
  );
}

import type { WatchSettings } from '@wirebench/wire';
import { useCommand } from '../source/hooks.ts';
import { LineForm } from '../ui/LineForm.tsx';
import { Refusal } from '../ui/Refusal.tsx';
import { typedPath } from '../ui/typedPath.ts';
import { RerunCheck } from './RerunCheck.tsx';

export function WatchForm({ paths, rerun }: WatchSettings) {
  const watch = useCommand('watch');
  return (
    <div className="stack">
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
      <LineForm
        label="File or folder to watch"
        action="Watch"
        placeholder="File or folder, such as src"
        primary
        required
        autoFocus
        onSubmit={(typed, clear) => watch.mutate({ paths: [...paths, typedPath(typed)], rerun }, { onSuccess: clear })}
      />
      <Refusal error={watch.error} />
      <RerunCheck />
    </div>
  );
}

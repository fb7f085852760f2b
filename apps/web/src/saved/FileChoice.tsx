import { useState } from 'react';
import { useServerId } from '../source/hooks.ts';
import { CopyButton } from '../ui/CopyButton.tsx';
import { Refusal } from '../ui/Refusal.tsx';
import { useSuiteCommand } from './useSuite.ts';

/** Where a server's saved calls are kept. */
export function FileChoice({ path, chosen }: { path: string; chosen: boolean }) {
  const choose = useSuiteCommand(useServerId(), 'chooseSavedFile');
  const [typed, setTyped] = useState<string>();
  return (
    <div className="pane-foot stack saved-file">
      <Refusal error={choose.error} />
      <div className="row small">
        <span className="muted">File</span>
        <code className="clip" title={path}>
          {path}
        </code>
        <CopyButton label="Copy path" text={() => path} />
        <button
          type="button"
          className="link push"
          aria-expanded={typed !== undefined}
          onClick={() => setTyped(typed === undefined ? '' : undefined)}
        >
          Use another file
        </button>
        {chosen && (
          <button type="button" className="link" onClick={() => choose.mutate({})}>
            Use the usual file
          </button>
        )}
      </div>
      {typed !== undefined && (
        <form className="row" onSubmit={(event) => (event.preventDefault(), choose.mutate({ path: typed }))}>
          <input
            className="input mono"
            aria-label="Path of the file"
            placeholder="A file of saved calls, or a new one, such as ~/project/mcp-calls.json"
            spellCheck={false}
            autoFocus
            required
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
          />
          <button type="submit" className="button">
            Use it
          </button>
        </form>
      )}
    </div>
  );
}

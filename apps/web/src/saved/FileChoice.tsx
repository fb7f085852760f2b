import { useState } from 'react';
import { useServerId } from '../source/hooks.ts';
import { CopyButton } from '../ui/CopyButton.tsx';
import { LineForm } from '../ui/LineForm.tsx';
import { Refusal } from '../ui/Refusal.tsx';
import { typedPath } from '../ui/typedPath.ts';
import { useSuiteCommand } from './useSuite.ts';

/** Where a server's saved calls are kept. */
export function FileChoice({ path, chosen }: { path: string; chosen: boolean }) {
  const choose = useSuiteCommand(useServerId(), 'chooseSavedFile');
  const [asking, setAsking] = useState(false);
  return (
    <div className="pane-foot stack">
      <Refusal error={choose.error} />
      <div className="row small">
        <span className="muted">File</span>
        <code className="clip" title={path}>
          {path}
        </code>
        <CopyButton label="Copy path" text={() => path} />
        <button type="button" className="link push" aria-expanded={asking} onClick={() => setAsking(!asking)}>
          Use another file
        </button>
        {chosen && (
          <button type="button" className="link" onClick={() => choose.mutate({})}>
            Use the usual file
          </button>
        )}
      </div>
      {asking && (
        <LineForm
          label="Path of the file"
          action="Use it"
          placeholder="A file of saved calls, or a new one, such as ~/project/mcp-calls.json"
          required
          autoFocus
          onSubmit={(typed) => choose.mutate({ path: typedPath(typed) })}
        />
      )}
    </div>
  );
}

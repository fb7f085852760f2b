import type { Copies } from '@wirebench/wire';
import { useState } from 'react';
import { ask, useServer, useServerId } from '../source/hooks.ts';
import { CopyButton } from '../ui/CopyButton.tsx';

const FORMS: [keyof Copies, string][] = [
  ['frame', 'JSON-RPC frame'],
  ['command', 'wirebench command'],
  ['curl', 'curl'],
];

export function CopyAs({ method, params }: { method: string; params: string | undefined }) {
  const server = useServerId();
  const http = useServer(({ target }) => target.transport === 'http');
  const ready = useServer(({ connection }) => connection.status === 'ready');
  const [open, setOpen] = useState(false);
  return (
    <span
      className="request-copy"
      onKeyDown={(event) => event.key === 'Escape' && setOpen(false)}
      onBlur={(event) => !event.currentTarget.contains(event.relatedTarget) && setOpen(false)}
    >
      <button
        type="button"
        className="button"
        aria-expanded={open}
        disabled={params === undefined || !ready}
        onClick={() => setOpen(!open)}
      >
        Copy as…
      </button>
      {open && params !== undefined && (
        <span className="popover" tabIndex={-1}>
          {FORMS.filter(([form]) => http || form !== 'curl').map(([form, label]) => (
            <CopyButton
              key={form}
              label={label}
              text={async () => (await ask(server, 'copies', { method, params }))[form] ?? ''}
            />
          ))}
          <span className="small muted">Secrets are left out.{!http && ' curl needs an HTTP server.'}</span>
        </span>
      )}
    </span>
  );
}

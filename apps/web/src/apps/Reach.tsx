// What an app may reach, and what it tried to.
import { countOf, describeAppMessage, type OpenedApp, type Policy, preview, readMessage } from '@wirebench/wire';
import { showRow } from '../traffic/showRow.ts';
import { Check } from '../ui/Check.tsx';
import { Visible } from '../viewer/Visible.tsx';
import type { Recorded } from './channel.ts';
import { GRANTED_PERMISSION } from './host.ts';

export function Held({ policy: { held }, onAllow }: { policy: Policy; onAllow: (sources: string[]) => void }) {
  if (held.length === 0) return null;
  return (
    <div className="notice warn row small">
      <p className="grow">
        The app declares <code>{held.join(' ')}</code>, which could let it reach servers on this machine or its network.
        It runs without {held.length === 1 ? 'that' : 'those'}.
      </p>
      <button type="button" className="button" onClick={() => onAllow(held)}>
        Allow and reload
      </button>
    </div>
  );
}

export function Faults({ count, latest, onRelax }: { count: number; latest: Recorded; onRelax?: () => void }) {
  const message = readMessage(latest.text);
  const { text = '', tone = 'bad' } = 'method' in message ? describeAppMessage(message.method, message.params) : {};
  return (
    <p className={`notice ${tone} row small`}>
      <span className="grow">
        {countOf(count, 'problem')} in the app{count > 1 && ', the latest'}: <Visible text={preview(text)} />
      </span>
      {onRelax && tone === 'warn' && / blocked (eval|wasm-eval|blob|data)$/.test(text) && (
        <button
          type="button"
          className="link"
          title="Reload the app with eval, blob: and data: allowed"
          onClick={onRelax}
        >
          Allow it
        </button>
      )}
      <button type="button" className="link" onClick={() => showRow(latest.seq)}>
        Show in the traffic
      </button>
    </p>
  );
}

interface Props {
  app: OpenedApp;
  relaxed: boolean;
  onRelax: (relaxed: boolean) => void;
}

export function SandboxFacts({ app: { uri, policy, permissions }, relaxed, onRelax }: Props) {
  const reached = [...new Set(Object.values(policy.allowed).flat())];
  const denied = permissions.filter((name) => name !== GRANTED_PERMISSION);
  return (
    <details className="app-sandbox small">
      <summary className={reached.length > 0 ? 'warn' : 'muted'}>
        Sandbox: {reached.length > 0 ? `may reach ${reached.join(', ')}` : 'no network'}
      </summary>
      <div className="stack">
        <p className="mono muted">
          <Visible text={preview(uri)} />
        </p>
        <pre>{policy.directives.join(';\n')}</pre>
        {policy.ignored.length > 0 && (
          <p className="warn">
            Declared, and left out of the policy: <Visible text={policy.ignored.join(', ')} />
          </p>
        )}
        {denied.length > 0 && (
          <p className="warn">
            Asked for, and not granted: <Visible text={preview(denied.join(', '))} />
          </p>
        )}
        <Check
          checked={relaxed}
          onChange={onRelax}
          title="The specification’s policy has none of these. Some hosts allow them."
        >
          Also allow eval, blob: and data:
        </Check>
      </div>
    </details>
  );
}

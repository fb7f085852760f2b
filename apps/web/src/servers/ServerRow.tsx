import { useMutation } from '@tanstack/react-query';
import { describeTarget, type ListedServer, type Target } from '@wirebench/wire';
import { useState } from 'react';
import { source } from '../source/live.ts';
import { TapThis } from '../tap/TapThis.tsx';
import { Refusal } from '../ui/Refusal.tsx';
import { Visible } from '../viewer/Visible.tsx';
import { NeedsForm } from './NeedsForm.tsx';
import { refreshLists, useOpening } from './opening.ts';
import { ServerEditor } from './ServerEditor.tsx';

/** What else shapes the process or its requests. Values stay out of a list that may be on a shared screen. */
function surroundings(target: Target): string[] {
  const names = target.transport === 'http' ? target.headers.map(([name]) => name) : Object.keys(target.env);
  const cwd = target.transport === 'stdio' && target.cwd;
  return [cwd ? `In ${cwd}.` : '', names.length > 0 ? `With ${names.join(', ')}.` : ''];
}

export function ServerRow({ server, saved }: { server: ListedServer; saved: boolean }) {
  const { id, name, variant, target, problem, unclear } = server;
  const [mode, setMode] = useState<'editing' | 'removing' | 'tapping'>();
  const opening = useOpening((values) => source.ask('openListed', { listed: id, values }));
  const change = useMutation({
    mutationFn: (command: 'duplicateSaved' | 'removeSaved') => source.ask(command, { name }),
    onSettled: refreshLists,
  });
  const title = `${name || 'Unnamed'}${variant ? ` (${variant})` : ''}`;
  const usable = target !== undefined && unclear.length === 0;
  const asked = server.needs.filter(({ optional }) => !optional).map((need) => need.name);
  const details = [...(target ? surroundings(target) : []), ...server.notes].filter(Boolean).join(' ');
  const toggle = (next: typeof mode) => setMode(mode === next ? undefined : next);
  const action = (label: string, act: () => void) => (
    <button type="button" className="link" aria-label={`${label} ${title}`} disabled={change.isPending} onClick={act}>
      {label}
    </button>
  );
  return (
    <li className="server-row">
      <div className="row">
        <div className="grow">
          <p className="row wrap">
            <b>
              <Visible text={title} />
            </b>
            {server.disabled && <span className="badge">disabled</span>}
            {target?.transport === 'http' && target.only === 'sse' && <span className="badge">sse</span>}
            {asked.length > 0 && (
              <span className="small warn">
                asks for <Visible text={asked.join(', ')} />
              </span>
            )}
          </p>
          {target && (
            <p className="mono">
              <Visible text={describeTarget(target)} />
            </p>
          )}
          <p className={`small ${problem ? 'warn' : 'muted'}`}>
            <Visible text={problem ?? details} />
          </p>
        </div>
        {mode === 'removing' ? (
          <>
            <button type="button" className="button danger" onClick={() => change.mutate('removeSaved')}>
              Remove for good
            </button>
            <button type="button" className="button" autoFocus onClick={() => setMode(undefined)}>
              Keep
            </button>
          </>
        ) : (
          <>
            <span className="row server-actions">
              {usable && action('Edit', () => toggle('editing'))}
              {usable && action('Tap this', () => toggle('tapping'))}
              {saved && action('Duplicate', () => change.mutate('duplicateSaved'))}
              {saved && action('Remove', () => setMode('removing'))}
            </span>
            {target && (
              <button
                type="button"
                className="button"
                aria-label={`Connect to ${title}`}
                disabled={!usable || opening.isPending}
                onClick={() => opening.mutate(undefined)}
              >
                Connect
              </button>
            )}
          </>
        )}
      </div>
      {opening.needs && (
        <NeedsForm needs={opening.needs} busy={opening.isPending} onSubmit={opening.mutate} onCancel={opening.cancel} />
      )}
      <Refusal error={opening.error ?? change.error} />
      {mode === 'editing' && <ServerEditor origin={{ listed: id }} onClose={() => setMode(undefined)} />}
      {mode === 'tapping' && <TapThis listed={id} />}
    </li>
  );
}

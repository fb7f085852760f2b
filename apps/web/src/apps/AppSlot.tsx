import { APP_HINTS, type Call } from '@wirebench/wire';
import { useEffect } from 'react';
import { useItem } from '../catalog/subject.ts';
import { useRecorded, useServer, useServerId } from '../source/hooks.ts';
import { Boundary } from '../ui/Boundary.tsx';
import { deferred } from '../ui/deferred.tsx';
import { wantedApp } from './wanted.ts';

const AppView = deferred(async () => (await import('./AppView.tsx')).AppView);

/** A tool call's app, or the way to it. */
export function AppSlot({ call }: { call: Call }) {
  const server = useServerId();
  const { item } = useItem(call.method === 'tools/call' ? { kind: 'tools', key: call.name ?? '' } : undefined);
  const recorded = useRecorded();
  const ready = useServer(({ connection }) => connection.status === 'ready');
  const on = useServer(({ settings }) => settings.features.includes('apps'));
  const wanted = wantedApp.use((now) => now?.server === server && now.call === call.seq);
  const possible = ready && on;
  // Neither coming back to a result nor a restart of the server starts an app again.
  useEffect(
    () => () => {
      if (wantedApp.get()?.call === call.seq) wantedApp.set(undefined);
    },
    [call.seq, possible],
  );
  if (!item?.hints?.includes(APP_HINTS.shows)) return null;
  if (recorded) return <p className="small muted">This tool has an app, which does not run from a recording.</p>;
  if (!on) return <p className="small muted">This tool has an app. Apps are switched off in the Overview.</p>;
  if (!ready) return null;
  if (wanted)
    return (
      <Boundary key={call.seq}>
        <AppView call={call.seq} />
      </Boundary>
    );
  return (
    <p>
      <button type="button" className="button" onClick={() => wantedApp.set({ server, call: call.seq })}>
        Show the app
      </button>
    </p>
  );
}

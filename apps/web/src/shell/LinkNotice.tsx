import { useMutation } from '@tanstack/react-query';
import { shellLine } from '@wirebench/wire';
import { openListed } from '../recordings/openFile.ts';
import { link, servers } from '../source/live.ts';
import { select } from '../source/selection.ts';
import { Visible } from '../viewer/Visible.tsx';
import { keepLeft, type LeftServer, leftBehind } from './leftBehind.ts';

const NOTICES = {
  lost: 'The page has lost its connection to Wirebench and is trying again. If Wirebench has stopped, start it again and open its new link.',
  restarted:
    'Wirebench has been restarted, and has a new launch token. Open the link that it printed, in this tab or another, and this page goes on by itself.',
  refused: 'This page has no valid launch token. Open the link that Wirebench printed when it started.',
};

const Command = ({ path }: LeftServer) => (
  <code>
    <Visible text={shellLine(['wirebench', path])} />
  </code>
);

function EarlierRecording({ server }: { server: LeftServer }) {
  const { id, name, path, selection } = server;
  const file = `${id}.jsonl`;
  const open = useMutation({
    async mutationFn() {
      await openListed(file);
      const { server: _, ...place } = selection ?? {};
      select(place, 'replace');
      keepLeft((left) => left.id !== id);
    },
  });
  // The page may open only what is in the home folder.
  if (!path.endsWith(file) || open.error) return <Command {...server} />;
  return (
    <button type="button" className="button" onClick={() => open.mutate()}>
      Open the recording of <Visible text={name} />
    </button>
  );
}

/** What stands between the page and its bridge, and the way back to the traffic from before a restart. */
export function LinkNotice() {
  const state = link.use((now) => now);
  const left = leftBehind.use((all) => all);
  const known = servers.use((all) => all !== undefined);
  // Until the first state after a gap, it is not known whether the bridge is the same.
  const stale = servers.use((all) => all?.some((server) => left.some(({ id }) => id === server.id)));
  if (typeof state === 'object') {
    return (
      <p className="notice bad banner" role="alert">
        {state.unreadable}
      </p>
    );
  }
  if (state === 'lost' || state === 'refused') {
    return (
      <div className="notice warn banner stack" role="alert">
        <p>{NOTICES[state === 'refused' && (known || left.length > 0) ? 'restarted' : state]}</p>
        {left.map((server) => (
          <p key={server.id} className="small">
            The traffic of <Visible text={server.name} /> is on disk: <Command {...server} />
          </p>
        ))}
      </div>
    );
  }
  if (!known || stale || left.length === 0) return null;
  return (
    <div className="notice banner row" role="status">
      <p>Wirebench was restarted. The traffic from before is kept:</p>
      {left.map((server) => (
        <EarlierRecording key={server.id} server={server} />
      ))}
      <span className="grow" />
      <button type="button" className="button" onClick={() => keepLeft(() => false)}>
        Dismiss
      </button>
    </div>
  );
}

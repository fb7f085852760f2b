import { useEffect, useState } from 'react';
import { forgetAbandonedWork } from '../rounds/work.ts';
import { ServerContext } from '../source/hooks.ts';
import { link, servers } from '../source/live.ts';
import { select, useSelection } from '../source/selection.ts';
import { StartScreen } from './StartScreen.tsx';
import { TopBar } from './TopBar.tsx';
import { Workspace } from './Workspace.tsx';
import './shell.css';

const LINK_NOTICES = {
  lost: 'The page has lost its connection to Wirebench and is trying again. If you stopped it, start it again; its recordings are on disk.',
  refused: 'This page has no valid launch token. Open the link that Wirebench printed when it started.',
};

export function App() {
  const state = link.use((now) => now);
  const wanted = useSelection(({ server }) => server);
  const known = servers.use((all) => all !== undefined);
  const id = servers.use((all) =>
    wanted === 'new' ? undefined : (all?.find((each) => each.id === wanted) ?? all?.[0])?.id,
  );
  const waiting = servers.use((all) => all?.reduce((count, server) => count + server.waiting.length, 0));
  useEffect(() => {
    if (id !== undefined && id !== wanted) select({ server: id }, 'replace');
  }, [id, wanted]);
  useEffect(() => {
    document.title = waiting ? `Wirebench (${waiting} waiting)` : 'Wirebench';
  }, [waiting]);
  const open = servers.use((all) =>
    all?.map((server) => [server.id, ...server.waiting.map(({ asked }) => asked)]).join(),
  );
  useEffect(() => {
    if (open !== undefined) forgetAbandonedWork(servers.get() ?? []);
  }, [open]);

  return (
    <>
      <TopBar current={id} />
      {(state === 'lost' || state === 'refused') && (
        <p className="notice warn banner" role="alert">
          {LINK_NOTICES[state]}
        </p>
      )}
      <main>{id === undefined ? known && <StartScreen /> : <OpenServer key={id} id={id} />}</main>
    </>
  );
}

function OpenServer({ id }: { id: string }) {
  const [opened] = useState(() => servers.get()?.find((each) => each.id === id));
  return (
    <ServerContext value={opened}>
      <Workspace />
    </ServerContext>
  );
}

import { type ComponentType, createElement, useEffect, useState } from 'react';
import { DropZone } from '../recordings/DropZone.tsx';
import { forgetAbandonedWork } from '../rounds/work.ts';
import { ServerContext } from '../source/hooks.ts';
import { servers, source } from '../source/live.ts';
import { SCREENS, type Screen, useSelection } from '../source/selection.ts';
import { progress } from '../tour/progress.ts';
import { Boundary } from '../ui/Boundary.tsx';
import { deferred } from '../ui/deferred.tsx';
import { HostView } from '../host/opening.ts';
import { resume } from './leftBehind.ts';
import { LinkNotice } from './LinkNotice.tsx';
import { stateOf } from './openServers.ts';
import { StartScreen } from './StartScreen.tsx';
import { TopBar } from './TopBar.tsx';
import { Workspace } from './Workspace.tsx';

const VIEWS: Record<Screen, ComponentType> = {
  new: StartScreen,
  host: HostView,
  recordings: deferred(async () => (await import('../recordings/RecordingsView.tsx')).RecordingsView),
  present: deferred(async () => (await import('../present/PresentView.tsx')).PresentView),
  tour: deferred(async () => (await import('../tour/EraScreen.tsx')).EraScreen),
};
const Tour = deferred(async () => (await import('../tour/Tour.tsx')).Tour);

export function App() {
  const wanted = useSelection(({ server }) => server);
  const known = servers.use((all) => all !== undefined);
  const touring = progress.use((now) => now !== undefined);
  const screen = SCREENS.find((each) => each === wanted && (!source.offline || each === 'present'));
  const id = servers.use((all) => (screen ? undefined : (stateOf(wanted) ?? all?.[0])?.id));
  const waiting = servers.use((all) => all?.reduce((count, server) => count + server.waiting.length, 0));
  useEffect(() => {
    if (id !== undefined && id !== wanted) resume(id);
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
      <LinkNotice />
      {touring && known && <Tour />}
      <DropZone />
      <main>
        {id !== undefined ? (
          <OpenServer key={id} id={id} />
        ) : (
          known && <Boundary key={screen}>{createElement(VIEWS[screen ?? 'new'])}</Boundary>
        )}
      </main>
    </>
  );
}

function OpenServer({ id }: { id: string }) {
  const [opened] = useState(() => stateOf(id));
  return (
    <ServerContext value={opened}>
      <Workspace />
    </ServerContext>
  );
}

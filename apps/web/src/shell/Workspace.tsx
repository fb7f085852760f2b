import { type ComponentType, createElement, useEffect } from 'react';
import { useChosen } from '../catalog/subject.ts';
import { EditLoopNotice } from '../compare/EditLoopNotice.tsx';
import { TapBar } from '../tap/TapBar.tsx';
import { TaskNotice } from '../tasks/mounts.tsx';
import { Catalog } from '../catalog/Catalog.tsx';
import { Overview } from '../overview/Overview.tsx';
import { RecordingNotice } from '../recordings/RecordingNotice.tsx';
import { SignInNotice } from '../sign-in/SignInNotice.tsx';
import { useRecorded, useServer } from '../source/hooks.ts';
import { type Pane, useSelection } from '../source/selection.ts';
import { TrafficPane } from '../traffic/TrafficPane.tsx';
import { Boundary } from '../ui/Boundary.tsx';
import { deferred } from '../ui/deferred.tsx';
import { Split } from '../ui/Split.tsx';
import { ConnectionNotice } from './ConnectionNotice.tsx';

// The catalog paints first; forms and results load while the person reads it.
const RequestPane = deferred(async () => (await import('../request/RequestPane.tsx')).RequestPane);
const RecordedRequest = deferred(async () => (await import('../request/RecordedRequest.tsx')).RecordedRequest);
const ResultPane = deferred(async () => (await import('../result/ResultPane.tsx')).ResultPane);
const SkillPane = deferred(async () => (await import('../skills/SkillPane.tsx')).SkillPane);

const PANES: Record<Pane, ComponentType> = {
  saved: deferred(async () => (await import('../saved/SavedPane.tsx')).SavedPane),
  replay: deferred(async () => (await import('../saved/ReplayPane.tsx')).ReplayPane),
  share: deferred(async () => (await import('../share/SharePane.tsx')).SharePane),
  breakpoints: deferred(async () => (await import('../tap/BreakpointsPane.tsx')).BreakpointsPane),
  settings: deferred(async () => (await import('../servers/SettingsPane.tsx')).SettingsPane),
};

const CATALOG_WIDTH = innerWidth < 1200 ? '224px' : '19%';

function Work() {
  const chosen = useChosen();
  const hasRun = useSelection((now) => now.run !== undefined);
  const pane = useSelection((now) => now.pane);
  const recorded = useRecorded();
  const key = `${chosen?.kind} ${chosen?.key}`;
  return (
    <>
      <ConnectionNotice />
      <RecordingNotice />
      <SignInNotice />
      <EditLoopNotice />
      <TapBar />
      <TaskNotice />
      {pane ? (
        <Boundary key={pane}>{createElement(PANES[pane])}</Boundary>
      ) : chosen?.kind === 'skills' ? (
        <Boundary key={key}>
          <SkillPane chosen={chosen} />
        </Boundary>
      ) : chosen || hasRun ? (
        <Split id="request" size="48%" least={260}>
          <Boundary key={key}>
            {recorded ? <RecordedRequest chosen={chosen} /> : chosen ? <RequestPane chosen={chosen} /> : <Overview />}
          </Boundary>
          <Boundary key={key}>
            <ResultPane chosen={chosen} />
          </Boundary>
        </Split>
      ) : (
        <Boundary>
          <Overview />
        </Boundary>
      )}
    </>
  );
}

export function Workspace() {
  const listed = useServer(({ connection }) => connection.status === 'ready' && connection.listed);
  useEffect(() => {
    const timer = listed ? setTimeout(() => [RequestPane, ResultPane].map((pane) => pane.preload()), 150) : undefined;
    return () => clearTimeout(timer);
  }, [listed]);
  return (
    <Split id="catalog" size={CATALOG_WIDTH} least={190}>
      <Catalog />
      <Split id="work" vertical size="63%" least={120}>
        <Work />
        <TrafficPane />
      </Split>
    </Split>
  );
}

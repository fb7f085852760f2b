import type { Grants } from '@wirebench/wire';
import { useLayoutEffect, useRef, useState } from 'react';
import { StoryContext } from '../result/useStory.ts';
import { Rounds } from '../rounds/Rounds.tsx';
import { useServerId, useView } from '../source/hooks.ts';
import { bringIntoView } from '../ui/bringIntoView.ts';
import { useViewport } from '../ui/useViewport.ts';
import { Visible } from '../viewer/Visible.tsx';
import { Consents } from './Consents.tsx';
import { Controls, useLook } from './Controls.tsx';
import { AppHost } from './host.ts';
import { Offers } from './Offers.tsx';
import { Faults, Held, SandboxFacts } from './Reach.tsx';
import { isOutOfSight, restingMode } from './state.ts';
import { wantedApp } from './wanted.ts';
import './apps.css';

const NO_GRANTS: Grants = { sources: [], relaxed: false };
/** Kept while the page is open, so that running a tool again does not ask again. */
const grantsByServer = new Map<string, Grants>();

/** The questions of a call that is made for the app. Going to that call's own result would close the app. */
function Questions({ call }: { call: number }) {
  const { data: story } = useView('story', { run: call });
  if (!story?.call?.rounds.length) return null;
  return (
    <section className="stack app-asks" aria-label="Questions of the app’s call" ref={bringIntoView}>
      <p className="small muted">
        {story.call.byApp ? 'The app called' : 'Reading'}{' '}
        <code>
          <Visible text={story.call.name ?? story.call.method} />
        </code>
      </p>
      <StoryContext value={story}>
        <Rounds call={story.call} />
      </StoryContext>
    </section>
  );
}

export function AppView({ call }: { call: number }) {
  const server = useServerId();
  const [host, setHost] = useState(() => new AppHost(server, call, grantsByServer.get(server) ?? NO_GRANTS));
  const state = host.state.use((now) => now);
  const { theme, locale, width } = useLook();
  const { ref, viewport } = useViewport();
  const stage = useRef<HTMLDivElement>(null);
  const { phase, mode, problem, opened } = state;

  function reload(change: Partial<Grants> = {}) {
    const grants = { ...host.grants, ...change };
    grantsByServer.set(server, grants);
    setHost(new AppHost(server, call, grants));
  }

  useLayoutEffect(() => {
    host.surround({ theme, locale, mode, width: viewport.width, height: viewport.height });
  }, [host, theme, locale, mode, viewport]);
  // A layout effect ends while the frame is still in the page, so the app can be told.
  useLayoutEffect(() => {
    if (stage.current) void host.start(stage.current);
    return () => void host.close('The app was closed.');
  }, [host]);

  return (
    <>
      <section
        className="app"
        aria-label="App"
        data-mode={mode}
        onKeyDown={({ key }) =>
          key === 'Escape' && mode === 'fullscreen' && host.state.change(({ modes }) => ({ mode: restingMode(modes) }))
        }
      >
        <div className="app-head stack">
          <Controls store={host.state} onReload={() => reload()} onClose={() => wantedApp.set(undefined)} />
          <Consents consents={state.consents} />
        </div>
        {opened && (
          <Held policy={opened.policy} onAllow={(held) => reload({ sources: [...host.grants.sources, ...held] })} />
        )}
        {phase === 'stopped' && (
          <p className={problem ? 'notice bad' : 'notice'} role={problem ? 'alert' : 'status'}>
            <Visible text={problem ?? 'The app asked to be closed.'} />
          </p>
        )}
        {isOutOfSight(state) && (
          <p className="notice row wrap">
            This app declares only full screen.
            <button type="button" className="button" onClick={() => host.state.change(() => ({ mode: 'fullscreen' }))}>
              Show it in full screen
            </button>
          </p>
        )}
        <div className="app-scroll" hidden={phase === 'stopped' || isOutOfSight(state)}>
          <div
            className="app-stage"
            data-bordered={opened?.bordered}
            style={{
              colorScheme: theme,
              width: mode === 'inline' ? width : undefined,
              height: mode === 'inline' ? state.height : undefined,
            }}
          >
            <div ref={ref} />
            <div ref={stage} />
          </div>
        </div>
        {(phase === 'reading' || phase === 'starting') && (
          <output className="small muted slow">
            {phase === 'reading' ? 'Reading the app…' : 'Waiting for the app’s ui/initialize and initialized…'}
          </output>
        )}
        {state.calls.map((each) => (
          <Questions key={each} call={each} />
        ))}
      </section>
      {state.faults && (
        <Faults {...state.faults} onRelax={host.grants.relaxed ? undefined : () => reload({ relaxed: true })} />
      )}
      <Offers messages={state.messages} context={state.context} />
      {opened && <SandboxFacts app={opened} relaxed={host.grants.relaxed} onRelax={(relaxed) => reload({ relaxed })} />}
    </>
  );
}

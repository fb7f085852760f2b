import { countOf, isLiveTab, type ListedCall, verdictTotals } from '@wirebench/wire';
import { useState } from 'react';
import { useServer } from '../source/hooks.ts';
import { servers } from '../source/live.ts';
import { select } from '../source/selection.ts';
import { Refusal } from '../ui/Refusal.tsx';
import { useStored } from '../ui/useStored.ts';
import { spellOut } from '../viewer/unseen.ts';
import { Visible } from '../viewer/Visible.tsx';
import { CallFacts, CallStanding, Shortfall } from './CallParts.tsx';
import { useCallsPage } from './useCallsPage.ts';
import { useSuite, useSuiteCommand } from './useSuite.ts';
import './saved.css';

function Plan({ server, recording }: { server: string; recording: string }) {
  const { data: suite, error } = useSuite(server, { recording, inView: true });
  const [run, stop] = [useSuiteCommand(server, 'runSuite'), useSuiteCommand(server, 'stopSuite')];
  const [ticks, setTicks] = useState<ReadonlyMap<string, boolean>>(new Map());
  const { calls = [], notes = [], running, problem } = suite ?? {};
  const { shown, pager } = useCallsPage(calls);
  const ticked = ({ name, skipped, destructive }: ListedCall) =>
    skipped === undefined && (ticks.get(name) ?? !destructive);
  const names = calls.filter(ticked).map(({ name }) => name);
  const verdicts = calls.flatMap(({ verdict }) => verdict ?? []);
  return (
    <>
      <div className="pane-body" tabIndex={0}>
        {suite && !problem && calls.length === 0 && <p className="muted">This recording has no calls.</p>}
        {pager}
        <ul className="saved-calls">
          {shown.map((call) => (
            <li key={call.name} className="stack" aria-label={call.name}>
              <div className="row">
                <label className="check clip">
                  <input
                    type="checkbox"
                    disabled={call.skipped !== undefined}
                    checked={ticked(call)}
                    onChange={({ target }) => setTicks(new Map(ticks).set(call.name, target.checked))}
                  />
                  <b className="clip">
                    <Visible text={call.name} />
                  </b>
                </label>
                <CallStanding server={server} call={call} running={running} />
              </div>
              {call.skipped === undefined ? (
                <CallFacts call={call} />
              ) : (
                <p className="small muted">
                  <Visible text={call.skipped} />
                </p>
              )}
              <Shortfall call={call} was="Recorded" />
            </li>
          ))}
        </ul>
        {notes.map((note) => (
          <p key={note} className="notice warn small">
            <Visible text={note} />
          </p>
        ))}
      </div>
      <div className="pane-foot stack">
        <Refusal error={error ?? problem ?? run.error} />
        <div className="row">
          <button
            type="button"
            className="button primary"
            disabled={running === undefined && names.length === 0}
            onClick={() => (running === undefined ? run.mutate({ recording, names }) : stop.mutate({ recording }))}
          >
            {running === undefined ? `Send ${countOf(names.length, 'call')}` : 'Stop'}
          </button>
          <output className="muted">
            {verdicts.length > 0 ? verdictTotals(verdicts) : 'They go in this order, and take effect like any call.'}
          </output>
        </div>
      </div>
    </>
  );
}

/** Replays an open recording against a server that the person has opened, never one that the recording names. */
export function ReplayPane() {
  const recording = useServer(({ id }) => id);
  const live = servers.use((all) => all)?.filter(isLiveTab) ?? [];
  const [chosen, choose] = useStored<string>(`replay.${recording}`);
  const target = live.find(({ id }) => id === chosen) ?? (live.length === 1 ? live[0] : undefined);
  const choice =
    live.length > 0 ? (
      <label className="row">
        <span className="muted">Send to</span>{' '}
        <select
          className="input saved-target"
          value={target?.id ?? ''}
          onChange={(event) => choose(event.target.value)}
        >
          {!target && <option value="">Choose an open server</option>}
          {live.map(({ id, name, connection }, index) => (
            <option key={id} value={id}>
              {live.length > 1 && `${index + 1}. `}
              {spellOut(name)} ({connection.status === 'ready' ? connection.revision : connection.status})
            </option>
          ))}
        </select>
      </label>
    ) : (
      <p className="muted">
        A replay goes to a server that you have opened, and none is open.{' '}
        <button type="button" className="link" onClick={() => select({ server: 'new' })}>
          Add a server
        </button>
      </p>
    );
  return (
    <section className="pane" aria-label="Replay">
      <div className="pane-head">
        <h2>Replay</h2>
        {choice}
        <button type="button" className="link push" onClick={() => select({ pane: undefined })}>
          Close
        </button>
      </div>
      {target && <Plan key={target.id} server={target.id} recording={recording} />}
    </section>
  );
}

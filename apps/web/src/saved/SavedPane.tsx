import { type ListedCall, verdictTotals } from '@wirebench/wire';
import { useState } from 'react';
import { useServerId } from '../source/hooks.ts';
import { useSelection } from '../source/selection.ts';
import { Confirm } from '../ui/Confirm.tsx';
import { usePage } from '../ui/Pager.tsx';
import { Refusal } from '../ui/Refusal.tsx';
import { Visible } from '../viewer/Visible.tsx';
import { FileChoice } from './FileChoice.tsx';
import { SavedRow } from './SavedRow.tsx';
import { useCallsPage } from './useCallsPage.ts';
import { useSuite, useSuiteCommand } from './useSuite.ts';
import './saved.css';

/** The saved calls with their verdicts. */
export function SavedPane() {
  const server = useServerId();
  const { data: suite, error } = useSuite(server, { inView: true });
  const [run, stop] = [useSuiteCommand(server, 'runSuite'), useSuiteCommand(server, 'stopSuite')];
  const [held, setHeld] = useState<ListedCall[]>();
  const { calls = [], notes = [], running, problem, file } = suite ?? {};
  const verdicts = calls.flatMap(({ verdict }) => verdict ?? []);
  const { shown, pager } = useCallsPage(
    calls,
    useSelection(({ saved }) => saved),
  );
  const feared = usePage(held?.filter(({ destructive }) => destructive) ?? [], 'destructive calls');
  const send = (some: ListedCall[]) => run.mutate({ names: some.map(({ name }) => name) });
  const start = (some: ListedCall[]) => (some.some(({ destructive }) => destructive) ? setHeld(some) : send(some));
  return (
    <section className="pane" aria-label="Saved calls">
      <div className="pane-head">
        <h2>Saved calls</h2>
        <output className="muted">{verdicts.length > 0 && verdictTotals(verdicts)}</output>
        {calls.length > 0 && (
          <button
            type="button"
            className="button primary push"
            onClick={() => (running === undefined ? start(calls) : stop.mutate({}))}
          >
            {running === undefined ? 'Run all' : 'Stop'}
          </button>
        )}
      </div>
      <div className="pane-body" tabIndex={0}>
        <Refusal error={error ?? problem ?? run.error} />
        {held && (
          <Confirm
            label="Confirm destructive calls"
            yes="Yes, run"
            onAnswer={(yes) => (setHeld(undefined), yes && send(held))}
          >
            <p>
              This calls what the server marks as <b className="bad">destructive</b>. Run it?
            </p>
            {feared.pager}
            {feared.shown.map(({ name, params }) => (
              <p key={name} className="mono">
                <Visible text={`${name}: ${params}`} />
              </p>
            ))}
          </Confirm>
        )}
        {suite && !problem && calls.length === 0 && (
          <p className="muted">
            Nothing is saved for this server yet. Run a call, and press Save above its result to keep it as a test.
          </p>
        )}
        {pager}
        <ul className="saved-calls">
          {shown.map((call) => (
            <SavedRow key={call.name} call={call} running={running} onRun={() => start([call])} />
          ))}
        </ul>
        {notes.map((note) => (
          <p key={note} className="notice warn small">
            <Visible text={note} />
          </p>
        ))}
      </div>
      {file && <FileChoice key={file.path} {...file} />}
    </section>
  );
}

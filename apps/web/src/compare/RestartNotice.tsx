import { useQuery } from '@tanstack/react-query';
import { countOf, type RestartReport, summaryOfChanges } from '@wirebench/wire';
import { useEffect, useState } from 'react';
import { showCall } from '../catalog/subject.ts';
import { ask, useCommand, useServer, useServerId } from '../source/hooks.ts';
import { currentSelection, select } from '../source/selection.ts';
import { Confirm } from '../ui/Confirm.tsx';
import { Refusal } from '../ui/Refusal.tsx';
import { Visible } from '../viewer/Visible.tsx';
import { ChangeList } from './ChangeList.tsx';
import { DifferenceTable } from './DifferenceTable.tsx';
import { RerunCheck } from './RerunCheck.tsx';

const SIDES: [string, string] = ['Before', 'Now'];

function Verdict({ seq, status, change }: NonNullable<RestartReport['again']>) {
  const waiting = useServer((server) => server.waiting.some(({ call }) => call === seq));
  if (status === 'running')
    return <>{waiting ? 'It asks something that its earlier answers do not cover.' : 'Running …'}</>;
  if (!change) return <span className="good">The same result as before.</span>;
  const { first, more } = change.differences;
  return (
    <span className={change.breaking[0] ? 'bad' : ''}>
      {change.breaking[0] ?? `${countOf(first.length + more, 'difference')} from before.`}
    </span>
  );
}

function LastCall({ last, again }: { last: NonNullable<RestartReport['last']>; again: RestartReport['again'] }) {
  const server = useServerId();
  const run = useCommand('runAgain');
  const show = (call: number) => void showCall(server, { ...last, call });
  const send = () => run.mutate({}, { onSuccess: show });
  const [asking, setAsking] = useState(false);
  // Someone who is looking at the old result is given the new one.
  useEffect(() => {
    if (again?.seq && currentSelection().run === last.seq && !currentSelection().pane) select({ run: again.seq });
  }, [again?.seq, last.seq]);
  return (
    <>
      <div className="row wrap">
        <button
          type="button"
          className={again ? 'button' : 'button primary'}
          onClick={last.destructive ? () => setAsking(true) : send}
        >
          Call again
        </button>
        <button type="button" className="link mono clip" onClick={() => show(again?.seq ?? last.seq)}>
          <Visible text={(last.name ?? last.method).slice(0, 200)} />
        </button>
        <output className="small grow">
          {again ? (
            <Verdict {...again} />
          ) : (
            <span className="muted">
              with the same arguments{last.answers > 0 && ` and your ${countOf(last.answers, 'answer')}`}
            </span>
          )}
        </output>
        <RerunCheck />
      </div>
      {asking && (
        <Confirm
          label="Confirm a destructive call"
          yes="Yes, call it"
          onAnswer={(yes) => (setAsking(false), yes && send())}
        >
          <p>
            The server marks this tool as <b className="bad">destructive</b>. Call it again?
          </p>
        </Confirm>
      )}
      <Refusal error={run.error} />
      {again?.change && (
        <DifferenceTable label="Changes to the result" sides={SIDES} differences={again.change.differences} />
      )}
    </>
  );
}

export function RestartNotice({ version }: { version: number }) {
  const server = useServerId();
  const dismiss = useCommand('dismissRestart');
  const { data: report } = useQuery({
    queryKey: [server, 'restart', version],
    queryFn: () => ask(server, 'restartReport', {}),
    placeholderData: (last) => last,
  });
  if (!report) return null;
  const { cause, catalog, gaps, last, again } = report;
  return (
    <section className="notice banner stack compare-restart" aria-label="Restart" tabIndex={0}>
      <div className="row">
        <output className="grow">
          <b>Restarted</b>
          {cause && (
            <>
              {' after a change to '}
              <Visible text={cause} />
            </>
          )}
          . <span className={catalog.breaking > 0 ? 'bad' : 'muted'}>Catalog: {summaryOfChanges(catalog)}.</span>
        </output>
        <button type="button" className="link" onClick={() => dismiss.mutate({})}>
          Dismiss
        </button>
      </div>
      {last && <LastCall key={last.seq} last={last} again={again} />}
      <ChangeList label="Catalog changes" changes={catalog} sides={SIDES} unfolded={0} />
      {gaps.map((gap) => (
        <p key={gap} className="small muted">
          {gap}
        </p>
      ))}
    </section>
  );
}

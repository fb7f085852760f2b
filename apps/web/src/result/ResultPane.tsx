import { type Call, formatDuration, isUnderWay } from '@wirebench/wire';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { AppSlot } from '../apps/AppSlot.tsx';
import { TryInWorkbench } from '../tap/TryInWorkbench.tsx';
import type { Chosen } from '../catalog/subject.ts';
import { FindingMark } from '../findings/FindingMark.tsx';
import { FindingsBeside } from '../findings/FindingsBeside.tsx';
import { useFindingsOn } from '../findings/useFindings.ts';
import { Branches } from '../rounds/Branches.tsx';
import { Rounds } from '../rounds/Rounds.tsx';
import { useCommand, useEnded, useRecorded, useServer } from '../source/hooks.ts';
import { select } from '../source/selection.ts';
import { TaskPanel } from '../tasks/TaskPanel.tsx';
import { showRow } from '../traffic/showRow.ts';
import { deferred } from '../ui/deferred.tsx';
import { Refusal } from '../ui/Refusal.tsx';
import { Visible } from '../viewer/Visible.tsx';
import { Compare } from './Compare.tsx';
import { Outcome } from './Outcome.tsx';
import { StatusBadge } from './StatusBadge.tsx';
import { StoryContext, useChosenStory, useStory } from './useStory.ts';
import './result.css';

const SaveForm = deferred(async () => (await import('../saved/SaveForm.tsx')).SaveForm);

/** The server's time and the person's, with whichever is running counted on. */
function Times({ call }: { call: Call }) {
  const { startedAt } = useServer(({ recording }) => recording);
  const live = !useEnded() && isUnderWay(call);
  const [now, setNow] = useState(0);
  useEffect(() => {
    const timer = live ? setInterval(() => setNow(Date.now()), 1000) : undefined;
    return () => clearInterval(timer);
  }, [live]);
  const extra = Math.max(0, now - startedAt - call.since);
  const server = call.serverMs + (call.status === 'running' ? extra : 0);
  const person = call.humanMs + (call.status === 'waiting' && !call.rounds.at(-1)?.silent ? extra : 0);
  return (
    <span className="small muted">
      {server > 0 && `server ${formatDuration(server)}`}
      {person > 0 && ` · you ${formatDuration(person)}`}
    </span>
  );
}

function Head({ call, onCompare, save }: { call: Call; onCompare?: () => void; save: ReactNode }) {
  const recorded = useRecorded();
  const live = isUnderWay(call);
  const { index, total, previous, next } = useStory().position;
  const cancel = useCommand('cancel');
  const [gravest] = useFindingsOn({ call: call.seq });
  return (
    <>
      <StatusBadge call={call} />
      <FindingMark mark={gravest?.severity} />
      <Times call={call} />
      <span className="row push small muted result-actions">
        {live && !recorded && (
          <button type="button" className="link" onClick={() => cancel.mutate({ call: call.seq })}>
            {call.task ? 'Cancel the task' : 'Stop the call'}
          </button>
        )}
        {total > 1 && (
          <span className="row result-runs">
            <button
              type="button"
              aria-label="Earlier result"
              disabled={!previous}
              onClick={() => select({ run: previous })}
            >
              ‹
            </button>
            Run {index} of {total}
            <button type="button" aria-label="Later result" disabled={!next} onClick={() => select({ run: next })}>
              ›
            </button>
          </span>
        )}
        <TryInWorkbench call={call} />
        {!live && !recorded && save}
        {onCompare && (
          <button type="button" className="link" title="With the result before this one" onClick={onCompare}>
            Compare
          </button>
        )}
        <button
          type="button"
          className="link"
          title="Show this call in the traffic"
          onClick={() => showRow(call.request)}
        >
          Frames
        </button>
      </span>
    </>
  );
}

const CallFindings = ({ call }: { call: Call }) => <FindingsBeside findings={useFindingsOn({ call: call.seq })} />;

export function ResultPane({ chosen }: { chosen?: Chosen }) {
  const { data: story, error } = useChosenStory(chosen);
  const recorded = useRecorded();
  const [comparing, setComparing] = useState<{ call: number; other: number }>();
  const call = story?.call;
  const other = comparing?.call === call?.seq ? comparing?.other : undefined;
  const compare = (seq: number | undefined) => setComparing(call && seq ? { call: call.seq, other: seq } : undefined);
  const [saving, setSaving] = useState<number>();
  const saveButton = useRef<HTMLButtonElement>(null);
  const save = (
    <button
      type="button"
      ref={saveButton}
      className="link"
      title="Keep this call as a test"
      aria-expanded={saving === call?.seq}
      onClick={() => setSaving(saving === call?.seq ? undefined : call?.seq)}
    >
      Save
    </button>
  );
  const body = useRef<HTMLDivElement>(null);
  const ended = call && !isUnderWay(call) ? call.seq : undefined;
  // A long question leaves the pane scrolled far down, where the result would be met at its end.
  useEffect(() => {
    const round = ended === undefined ? undefined : body.current?.querySelector('.round:last-child');
    if (round && round.getBoundingClientRect().top < (body.current?.getBoundingClientRect().top ?? 0))
      round.scrollIntoView();
  }, [ended]);
  const before = call?.fork?.call ?? story?.position.previous;
  return (
    <section className="pane result" aria-label="Result">
      <div className="pane-head">
        <h2>Result</h2>
        {story && call && (
          <StoryContext value={story}>
            <Head call={call} save={save} onCompare={before ? () => compare(other ? undefined : before) : undefined} />
          </StoryContext>
        )}
      </div>
      <div ref={body} className="pane-body" tabIndex={0}>
        <Refusal error={error} />
        {story && !call && (
          <p className="muted">
            {recorded
              ? 'This recording has no call of it.'
              : 'Nothing yet. Run it, and what the server answers appears here.'}
          </p>
        )}
        {story && call && (
          <StoryContext value={story}>
            {(!chosen || chosen.kind === 'templates') && (
              <p className="mono muted">
                <Visible text={`${call.method} ${call.name ?? ''}`.slice(0, 500)} />
              </p>
            )}
            {saving === call.seq && (
              <SaveForm call={call.seq} onClose={() => (saveButton.current?.focus(), setSaving(undefined))} />
            )}
            <Branches call={call} onCompare={compare} />
            {other ? (
              <Compare call={call} other={other} onClose={() => compare(undefined)} />
            ) : (
              <>
                {call.task && <TaskPanel call={call} task={call.task} />}
                <Rounds call={call} />
                <CallFindings call={call} />
                <AppSlot call={call} />
                <Outcome key={call.seq} call={call} />
              </>
            )}
          </StoryContext>
        )}
      </div>
    </section>
  );
}

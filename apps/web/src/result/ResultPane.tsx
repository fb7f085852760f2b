import { type Call, isUnderWay } from '@wirebench/wire';
import { useEffect, useRef, useState } from 'react';
import { AppSlot } from '../apps/AppSlot.tsx';
import type { Chosen } from '../catalog/subject.ts';
import { FindingsBeside } from '../findings/FindingsBeside.tsx';
import { useFindingsOn } from '../findings/useFindings.ts';
import { Branches } from '../rounds/Branches.tsx';
import { Rounds } from '../rounds/Rounds.tsx';
import { useRecorded } from '../source/hooks.ts';
import { TaskPanel } from '../tasks/TaskPanel.tsx';
import { deferred } from '../ui/deferred.tsx';
import { Refusal } from '../ui/Refusal.tsx';
import { Visible } from '../viewer/Visible.tsx';
import { Compare } from './Compare.tsx';
import { Outcome } from './Outcome.tsx';
import { ResultHead } from './ResultHead.tsx';
import { StoryContext, useChosenStory } from './useStory.ts';
import './result.css';

const SaveForm = deferred(async () => (await import('../saved/SaveForm.tsx')).SaveForm);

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
      <div className="pane-head result-head">
        <h2>Result</h2>
        {story && call && (
          <StoryContext value={story}>
            <ResultHead
              call={call}
              save={save}
              onCompare={before ? () => compare(other ? undefined : before) : undefined}
            />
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

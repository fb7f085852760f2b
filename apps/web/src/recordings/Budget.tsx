import { countOf, formatBytes, type RecordingList } from '@wirebench/wire';
import { useState } from 'react';
import { LineForm } from '../ui/LineForm.tsx';
import { Refusal } from '../ui/Refusal.tsx';
import { useListCommand } from './useRecordings.ts';

export function Budget({ list: { folder, budget, recordings } }: { list: RecordingList }) {
  const [changing, setChanging] = useState(false);
  const set = useListCommand('setRecordingBudget');
  const used = recordings.reduce((sum, each) => sum + (each.summary?.automatic && !each.pinned ? each.bytes : 0), 0);
  const counted = recordings.every(({ summary, unreadable }) => summary ?? unreadable);
  return (
    <div className="stack recordings-budget small">
      {!changing ? (
        <p className="muted">
          Unpinned automatic recordings take {counted ? formatBytes(used) : 'part'} of a disk budget of{' '}
          {formatBytes(budget)}; past that, the oldest are deleted.{' '}
          <button type="button" className="link" autoFocus={!set.isIdle} onClick={() => setChanging(true)}>
            Change the budget
          </button>{' '}
          <output>{set.data ? `Deleted ${countOf(set.data, 'recording')}.` : ''}</output>
          <br />
          <code>{folder}</code>
        </p>
      ) : (
        <LineForm
          label="Disk budget"
          action="Set and prune"
          initial={formatBytes(budget)}
          prose
          primary
          autoFocus
          busy={set.isPending}
          onSubmit={(size) => set.mutate({ size }, { onSuccess: () => setChanging(false) })}
        >
          <button type="button" className="button" onClick={() => (set.reset(), setChanging(false))}>
            Cancel
          </button>
          <span className="muted">
            Set it below {formatBytes(used)}, and the oldest unpinned ones are deleted at once.
          </span>
        </LineForm>
      )}
      <Refusal error={set.error} />
    </div>
  );
}

import { countOf, formatBytes, type RecordingList } from '@wirebench/wire';
import { useState } from 'react';
import { Refusal } from '../ui/Refusal.tsx';
import { useListCommand } from './useRecordings.ts';

export function Budget({ list: { folder, budget, recordings } }: { list: RecordingList }) {
  const [typed, setTyped] = useState<string>();
  const set = useListCommand('setRecordingBudget');
  const used = recordings.reduce((sum, each) => sum + (each.summary?.automatic && !each.pinned ? each.bytes : 0), 0);
  return (
    <div className="stack recordings-budget small">
      {typed === undefined ? (
        <p className="muted">
          Unpinned automatic recordings take {formatBytes(used)} of a disk budget of {formatBytes(budget)}; past that,
          the oldest are deleted.{' '}
          <button type="button" className="link" autoFocus={!set.isIdle} onClick={() => setTyped(formatBytes(budget))}>
            Change the budget
          </button>{' '}
          <output>{set.data ? `Deleted ${countOf(set.data, 'recording')}.` : ''}</output>
          <br />
          <code>{folder}</code>
        </p>
      ) : (
        <form
          className="row"
          onSubmit={(event) => {
            event.preventDefault();
            set.mutate({ size: typed }, { onSuccess: () => setTyped(undefined) });
          }}
        >
          <input
            className="input"
            aria-label="Disk budget"
            autoFocus
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
          <button type="submit" className="button primary" disabled={set.isPending}>
            Set and prune
          </button>
          <button type="button" className="button" onClick={() => (set.reset(), setTyped(undefined))}>
            Cancel
          </button>
          <span className="muted">Under {formatBytes(used)}, the oldest unpinned ones are deleted at once.</span>
        </form>
      )}
      <Refusal error={set.error} />
    </div>
  );
}

import { type Call, formatDuration, isUnderWay } from '@wirebench/wire';
import type { ReactNode } from 'react';
import { TryInWorkbench } from '../tap/TryInWorkbench.tsx';
import { FindingMark } from '../findings/FindingMark.tsx';
import { useFindingsOn } from '../findings/useFindings.ts';
import { useEnded, useRecorded, useServer } from '../source/hooks.ts';
import { select } from '../source/selection.ts';
import { showRow } from '../traffic/showRow.ts';
import { useNow } from '../ui/useNow.ts';
import { StatusBadge } from './StatusBadge.tsx';
import { StopButton } from './StopButton.tsx';
import { useStory } from './useStory.ts';

/** The server's time and the person's, with whichever is running counted on. */
function Times({ call }: { call: Call }) {
  const { startedAt } = useServer(({ recording }) => recording);
  const live = !useEnded() && isUnderWay(call);
  const now = useNow(live);
  // A call that ends within a second would only flicker.
  const waited = now - startedAt - call.since;
  const extra = live && waited >= 1000 ? waited : 0;
  const server = call.serverMs + (call.status === 'running' ? extra : 0);
  const person = call.humanMs + (call.status === 'waiting' && !call.rounds.at(-1)?.silent ? extra : 0);
  return (
    <span className="small muted result-times">
      {server > 0 && (
        <span>
          <span className="result-spare">server </span>
          {formatDuration(server)}
        </span>
      )}
      {person > 0 && <span> · you {formatDuration(person)}</span>}
    </span>
  );
}

export function ResultHead({ call, onCompare, save }: { call: Call; onCompare?: () => void; save: ReactNode }) {
  const recorded = useRecorded();
  const live = isUnderWay(call);
  const { index, total, previous, next } = useStory().position;

  const [gravest] = useFindingsOn({ call: call.seq });
  return (
    <>
      <StatusBadge call={call} />
      <FindingMark mark={gravest?.severity} />
      <Times call={call} />
      <span className="row push small muted result-actions">
        {live && !recorded && <StopButton call={call} />}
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
            <span>
              <span className="result-spare">Run </span>
              {index} of {total}
            </span>
            <button type="button" aria-label="Later result" disabled={!next} onClick={() => select({ run: next })}>
              ›
            </button>
          </span>
        )}
        <TryInWorkbench call={call} />
        {!live && !recorded && save}
        {onCompare && (
          <button
            type="button"
            className={live ? 'link result-spare' : 'link'}
            title="With the result before this one"
            onClick={onCompare}
          >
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

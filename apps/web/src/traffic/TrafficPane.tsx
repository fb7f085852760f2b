import { useRecorded } from '../source/hooks.ts';
import { source } from '../source/live.ts';
import { select, useSelection } from '../source/selection.ts';
import { deferred } from '../ui/deferred.tsx';
import { Split } from '../ui/Split.tsx';
import { Detail } from './Detail.tsx';
import { QueryBox, QueryMistake } from './QueryBox.tsx';
import { TrafficGrid } from './TrafficGrid.tsx';
import './traffic.css';

const Compose = deferred(async () => (await import('./Compose.tsx')).Compose);
const Sequence = deferred(async () => (await import('./Sequence.tsx')).Sequence);

function Traffic() {
  const recorded = useRecorded();
  const sharing = useSelection(({ pane }) => pane === 'share');
  const composing = useSelection(({ side }) => side === 'compose');
  const sequence = useSelection(({ traffic }) => traffic === 'sequence');
  return (
    <>
      <div className="traffic-bar">
        <h2>Traffic</h2>
        {sequence ? <span className="grow" /> : <QueryBox />}
        <button
          type="button"
          className="traffic-choice"
          aria-pressed={!sequence}
          onClick={() => select({ traffic: undefined })}
        >
          Table
        </button>
        <button
          type="button"
          className="traffic-choice"
          aria-pressed={sequence}
          onClick={() => select({ traffic: 'sequence' })}
        >
          Sequence
        </button>
        {!recorded && (
          <button
            type="button"
            className="link"
            aria-pressed={composing}
            onClick={() => select({ side: composing ? undefined : 'compose' })}
          >
            Compose
          </button>
        )}
        <button
          type="button"
          className="link"
          hidden={source.offline}
          aria-pressed={sharing}
          onClick={() => select({ pane: sharing ? undefined : 'share' })}
        >
          Share
        </button>
      </div>
      {!sequence && <QueryMistake />}
      {sequence ? <Sequence /> : <TrafficGrid />}
    </>
  );
}

function Side() {
  const composing = useSelection(({ side }) => side === 'compose');
  return composing ? <Compose /> : <Detail />;
}

export function TrafficPane() {
  return (
    <Split id="traffic" size="63%" least={280}>
      <div className="traffic-panel">
        <Traffic />
      </div>
      <div className="traffic-panel">
        <Side />
      </div>
    </Split>
  );
}

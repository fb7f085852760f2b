import { useMutation } from '@tanstack/react-query';
import { useServer, useServerId } from '../source/hooks.ts';
import { source } from '../source/live.ts';
import { select, useSelection } from '../source/selection.ts';
import { deferred } from '../ui/deferred.tsx';
import { download } from '../ui/download.ts';
import { Refusal } from '../ui/Refusal.tsx';
import { Split } from '../ui/Split.tsx';
import { Detail } from './Detail.tsx';
import { QueryBox, QueryMistake } from './QueryBox.tsx';
import { TrafficGrid } from './TrafficGrid.tsx';
import './traffic.css';

const Compose = deferred(async () => (await import('./Compose.tsx')).Compose);
const Sequence = deferred(async () => (await import('./Sequence.tsx')).Sequence);

function Traffic() {
  const server = useServerId();
  const path = useServer(({ recording }) => recording.path);
  const composing = useSelection(({ side }) => side === 'compose');
  const sequence = useSelection(({ traffic }) => traffic === 'sequence');
  const save = useMutation({
    mutationFn: async () => download(path.replace(/.*[/\\]/, ''), await source.recording(server)),
  });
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
        <button
          type="button"
          className="link"
          aria-pressed={composing}
          onClick={() => select({ side: composing ? undefined : 'compose' })}
        >
          Compose
        </button>
        <button type="button" className="link" title={path} disabled={save.isPending} onClick={() => save.mutate()}>
          Download
        </button>
      </div>
      {!sequence && <QueryMistake />}
      <Refusal error={save.error} />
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

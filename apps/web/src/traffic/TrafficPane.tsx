import { useMutation } from '@tanstack/react-query';
import { lazy, Suspense } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';
import { useServer, useServerId } from '../source/hooks.ts';
import { source } from '../source/live.ts';
import { select, useSelection } from '../source/selection.ts';
import { download } from '../ui/download.ts';
import { Refusal } from '../ui/Refusal.tsx';
import { useStored } from '../ui/useStored.ts';
import { Detail } from './Detail.tsx';
import { QueryBox } from './QueryBox.tsx';
import { TrafficGrid } from './TrafficGrid.tsx';
import './traffic.css';

const Compose = lazy(async () => ({ default: (await import('./Compose.tsx')).Compose }));
const Sequence = lazy(async () => ({ default: (await import('./Sequence.tsx')).Sequence }));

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
      <Refusal error={save.error} />
      <Suspense>{sequence ? <Sequence /> : <TrafficGrid />}</Suspense>
    </>
  );
}

function Side() {
  const composing = useSelection(({ side }) => side === 'compose');
  return <Suspense>{composing ? <Compose /> : <Detail />}</Suspense>;
}

export function TrafficPane() {
  const [layout, setLayout] = useStored<Record<string, number>>('traffic.layout');
  return (
    <Group className="traffic" defaultLayout={layout} onLayoutChanged={setLayout}>
      <Panel id="traffic-rows" className="traffic-panel" defaultSize="63%" minSize={380}>
        <Traffic />
      </Panel>
      <Separator className="traffic-separator" aria-label="Width of the traffic" />
      <Panel id="traffic-side" className="traffic-panel" minSize={280}>
        <Side />
      </Panel>
    </Group>
  );
}

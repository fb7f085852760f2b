import { formatBytes, type Medium, type MergedStep, type ServerState, type Told, WORDS } from '@wirebench/wire';
import { useState } from 'react';
import { select } from '../source/selection.ts';
import { Visible } from '../viewer/Visible.tsx';
import { Excerpt } from './Excerpt.tsx';
import { routeOf } from './lanes.ts';

const MEDIA: Record<Medium, string> = {
  rpc: 'JSON-RPC',
  http: 'plain HTTP',
  output: 'not JSON-RPC',
  app: 'postMessage',
  model: 'not JSON-RPC',
  person: 'not JSON-RPC',
  host: 'not on the wire',
};

export function StepPanel({ step, told, tabs }: { step: MergedStep; told: Told; tabs: ServerState[] }) {
  const [whole, setWhole] = useState(false);
  const lines = whole ? told.whole : told.brief;
  const folded = told.brief.some(({ tokens }) => tokens.some(({ kind }) => kind === 'cut'));
  return (
    <>
      <div className="row present-route">
        <h3 className="clip">
          <Visible text={routeOf(step, tabs, ' → ')} />
        </h3>
        <span className="present-medium" data-medium={step.medium}>
          {MEDIA[step.medium]}
        </span>
      </div>
      {(step.medium === 'model' || step.medium === 'person') && step.track !== WORDS && (
        <p className="clip present-deed">
          <Visible text={step.text} />
        </p>
      )}
      {lines.length > 0 ? <Excerpt lines={lines} /> : <p className="muted grow">This step has nothing to lay out.</p>}
      <div className="row present-more">
        {told.size > 0 && <span className="muted">{formatBytes(told.size)}</span>}
        {(folded || whole) && (
          <button type="button" className="link" onClick={() => setWhole(!whole)}>
            {whole ? 'Fold' : 'Unfold'}
          </button>
        )}
        {step.track !== WORDS && (
          <button
            type="button"
            className="link push"
            onClick={() => select({ server: step.track, row: step.row, filter: undefined, side: undefined })}
          >
            Show in the traffic
          </button>
        )}
      </div>
    </>
  );
}

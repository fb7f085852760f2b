import { type MergedStep, type Said, type ServerState, WORDS } from '@wirebench/wire';
import { select } from '../source/selection.ts';
import { useViewport } from '../ui/useViewport.ts';
import { Visible } from '../viewer/Visible.tsx';
import { LaneHeads } from './LaneHeads.tsx';
import { at, endsOf, type Lanes, lanesFor, routeOf } from './lanes.ts';
import { keyOf } from './place.ts';
import type { Stage } from './useStage.ts';
import './diagram.css';

/** In em, as diagram.css sets it. */
const ROW_HEIGHT = 2.7;
/** The width that a label may take, however short its arrow, in percent. */
const LABEL = 50;

interface Props {
  stage: Stage;
  tabs: ServerState[];
  said: Said[];
  hasNote: (step: MergedStep) => boolean;
}

function Drawn({ step, lanes, noted }: { step: MergedStep; lanes: Lanes; noted: boolean }) {
  const [from, to] = endsOf(step, lanes);
  const span = Math.abs(to - from);
  // Person and model never meet: the host carries their words.
  const viaHost = step.track === WORDS;
  const middle = viaHost ? (lanes.person + lanes.host) / 2 : (from + to) / 2;
  // A label is centred on its arrow, unless it would then pass an edge.
  const half = Math.min(middle, 100 - middle) - 0.5;
  return (
    <>
      {(viaHost
        ? [
            [from, lanes.host],
            [lanes.host, to],
          ]
        : span > 0
          ? [[from, to]]
          : []
      ).map(([start = 0, end = 0], leg) => (
        <span
          key={leg}
          className="step-arrow"
          data-leg={viaHost ? leg : undefined}
          data-back={end < start}
          data-reply={step.reply}
          style={at(Math.min(start, end), Math.abs(end - start))}
        />
      ))}
      <span
        className={span > 0 ? 'step-label' : 'step-label step-aside'}
        data-right={middle > 50}
        style={at(middle - half, 2 * half)}
      >
        <span className="clip" style={{ maxWidth: `${Math.max(span, LABEL)}cqw` }}>
          {noted && <span className="step-noted" />}
          <Visible text={step.text} />
        </span>
      </span>
    </>
  );
}

export function Diagram({ stage, tabs, said, hasNote }: Props) {
  const { ref, element, viewport } = useViewport();
  const em = element ? Number.parseFloat(getComputedStyle(element).fontSize) : 1;
  const rows = Math.max(1, Math.floor(viewport.height / ROW_HEIGHT / em));
  const lanes = lanesFor(
    tabs,
    stage.pages.some(({ apps }) => apps),
  );
  const current = stage.current?.index ?? 0;
  // What led here matters more than what is to come.
  const top = Math.max(0, Math.min(current - Math.floor(rows * 0.7), stage.total - rows));
  return (
    <section className="present-diagram" aria-label="Sequence diagram">
      <LaneHeads {...{ lanes, stage, tabs, said }} />
      <ol className="present-steps" ref={ref} aria-label="Steps">
        {stage.steps
          .filter(({ index }) => index >= top && index < top + rows)
          .map((step) => (
            <li
              key={keyOf(step)}
              className="step"
              data-medium={step.medium}
              data-tone={step.tone}
              data-ahead={step.index > current}
              aria-current={step.index === current && 'step'}
              style={{ translate: `0 ${(step.index - top) * 100}%` }}
            >
              <button
                type="button"
                tabIndex={-1}
                aria-label={`${routeOf(step, tabs)}: ${step.text}`}
                onClick={() => select({ step: keyOf(step) })}
              >
                <Drawn step={step} lanes={lanes} noted={hasNote(step)} />
              </button>
            </li>
          ))}
      </ol>
      <p className="present-legend">
        <span data-medium="rpc">JSON-RPC, only between a client and its server</span>
        <span data-medium="person">not JSON-RPC</span>
        {lanes.app && <span data-medium="app">app and host</span>}
      </p>
    </section>
  );
}

import { type MergedStep, type Said, type ServerState, WORDS } from '@wirebench/wire';
import { type CSSProperties, useLayoutEffect, useRef, useState } from 'react';
import { select } from '../source/selection.ts';
import { spellOut } from '../viewer/unseen.ts';
import { Visible } from '../viewer/Visible.tsx';
import { endsOf, type Lanes, lanesFor, modelRole, routeOf, serverName } from './lanes.ts';
import { keyOf } from './place.ts';
import type { Stage } from './useStage.ts';
import './diagram.css';

/** In em, as diagram.css sets it. */
const ROW_HEIGHT = 2.7;
/** The width that a label may take, however short its arrow, in percent. */
const LABEL = 50;

const at = (left: number, width?: number): CSSProperties => ({ left: `${left}%`, width: width && `${width}%` });

interface Props {
  stage: Stage;
  tabs: ServerState[];
  said: Said[];
  hasNote: (step: MergedStep) => boolean;
}

function Heads({ lanes, stage, tabs, said }: Omit<Props, 'hasNote'> & { lanes: Lanes }) {
  const [role, present] = modelRole(stage, tabs, said);
  const { box, servers, app } = lanes;
  const hosts = new Set(tabs.map(({ tap }) => (tap ? (tap.host ?? 'tapped') : 'Wirebench')));
  const several = servers.length > 1;
  const lines = [
    lanes.person,
    lanes.model,
    lanes.host,
    ...(app ? [app] : []),
    ...servers.flatMap((each) => [each.client, each.at]),
  ];
  return (
    <ul className="lane-heads" aria-label="Lanes" data-staggered={lanes.staggered}>
      <li className="lane-head" style={at(lanes.person)}>
        <b>Person</b>
      </li>
      <li className="lane-head lane-model" data-absent={!present} style={at(lanes.model)}>
        <b>Model</b>
        <small>
          <Visible text={role} />
        </small>
      </li>
      <li className="lane-host" style={at(box[0], box[1] - box[0])}>
        <p className="clip">
          <b>Host</b>{' '}
          <small>
            <Visible text={[...hosts].join(', ')} />
          </small>
        </p>
      </li>
      {app && (
        <li className="lane-inner" style={at(app)}>
          App
        </li>
      )}
      {several && (
        <li className="lane-clients" style={at(servers[0]?.client ?? 0)} aria-hidden>
          Clients
        </li>
      )}
      {servers.map(({ tab, client }, index) => (
        <li
          key={tab.id}
          className="lane-inner lane-client"
          style={at(client)}
          aria-label={`Client of ${serverName(tab)}`}
        >
          {several ? index + 1 : 'Client'}
        </li>
      ))}
      {servers.map(({ tab, at: left }, index) => (
        <li
          key={tab.id}
          className="lane-head lane-server"
          data-lower={index % 2 === 1}
          style={{ ...at(left), maxWidth: `${lanes.room}%` }}
          title={spellOut(serverName(tab))}
        >
          <b>
            <Visible text={serverName(tab)} />
          </b>
          <small>
            {several ? `server ${index + 1}` : 'server'}
            {!lanes.staggered && ` · ${tab.target.transport}`}
          </small>
        </li>
      ))}
      {lines.map((left) => (
        <li
          key={left}
          className="lifeline"
          data-absent={left === lanes.model && !present}
          style={at(left)}
          aria-hidden
        />
      ))}
    </ul>
  );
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

/** How many rows fit the element. */
function useRowCount() {
  const ref = useRef<HTMLOListElement>(null);
  const [count, setCount] = useState(10);
  useLayoutEffect(() => {
    const list = ref.current;
    if (!list) return;
    const observer = new ResizeObserver(() =>
      setCount(
        Math.max(1, Math.floor(list.clientHeight / ROW_HEIGHT / Number.parseFloat(getComputedStyle(list).fontSize))),
      ),
    );
    observer.observe(list);
    return () => observer.disconnect();
  }, []);
  return [ref, count] as const;
}

export function Diagram({ stage, tabs, said, hasNote }: Props) {
  const [ref, rows] = useRowCount();
  const lanes = lanesFor(
    tabs,
    stage.pages.some(({ apps }) => apps),
  );
  const current = stage.current?.index ?? 0;
  // What led here matters more than what is to come.
  const top = Math.max(0, Math.min(current - Math.floor(rows * 0.7), stage.total - rows));
  return (
    <section className="present-diagram" aria-label="Sequence diagram">
      <Heads {...{ lanes, stage, tabs, said }} />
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

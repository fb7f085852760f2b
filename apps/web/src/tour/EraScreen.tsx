import { useMutation } from '@tanstack/react-query';
import { type BothEras, byteSize, formatBytes, textAt } from '@wirebench/wire';
import { useState } from 'react';
import { openListed } from '../recordings/openFile.ts';
import { StartScreen } from '../shell/StartScreen.tsx';
import { type Selection, select } from '../source/selection.ts';
import { Refusal } from '../ui/Refusal.tsx';
import { JsonView } from '../viewer/JsonView.tsx';
import { alignEras, type Cell, countEras, type Stage } from './eras.ts';
import { leave } from './guide.ts';
import { progress } from './progress.ts';
import './eras.css';

function FrameCell({ cell, open }: { cell: Cell | undefined; open: boolean }) {
  if (!cell) return <td className="muted">No such frame</td>;
  const { frame, title, differs, members } = cell;
  const id = textAt(frame.text, ['id']);
  const Title = differs ? 'mark' : 'span';
  return (
    <td>
      <p className="row wrap">
        <span className="eras-from muted">{frame.from} →</span>
        <Title className="mono eras-title">{title}</Title>
        <span className="small muted push">
          {id !== undefined && `id ${id} · `}
          {formatBytes(byteSize(frame))}
        </span>
      </p>
      {open ? (
        <JsonView text={frame.text} label={`The ${frame.from}’s ${title}`} />
      ) : (
        <p className="eras-members mono">
          {members.map(({ text, differs: own }) =>
            own ? <mark key={text}>{text}</mark> : <span key={text}>{text}</span>,
          )}
        </p>
      )}
    </td>
  );
}

function StageRow({ stage: { name, cells } }: { stage: Stage }) {
  const [open, setOpen] = useState(false);
  return (
    <tr>
      <th scope="row">
        <button
          type="button"
          className="link"
          title="Show the whole frames"
          aria-expanded={open}
          onClick={() => setOpen(!open)}
        >
          {name}
        </button>
      </th>
      {cells.map((cell, index) => (
        <FrameCell key={index} cell={cell} open={open} />
      ))}
    </tr>
  );
}

const ONWARD: [Selection, string][] = [
  [{ server: 'present', step: 'first' }, 'Present the tour’s traffic'],
  [{ server: 'host' }, 'See what a model sees'],
  [{ server: 'new' }, 'Connect your own server'],
];

function Onward() {
  return (
    <nav className="eras-onward stack" aria-label="After the tour">
      {ONWARD.map(([place, label]) => (
        <button key={label} type="button" className="button" onClick={() => (leave(), select(place))}>
          {label}
        </button>
      ))}
    </nav>
  );
}

function Eras({ runs }: { runs: BothEras }) {
  const open = useMutation({ mutationFn: openListed });
  return (
    <div className="eras">
      <div className="eras-frames" role="region" aria-label="Both eras" tabIndex={0}>
        <table aria-label="Frames">
          <thead>
            <tr>
              <td />
              {runs.map(({ revision, file }, index) => (
                <th key={revision} scope="col">
                  <span className="row">
                    {revision} <span className="muted">{index === 0 ? 'stateless' : 'with a session'}</span>
                    <button
                      type="button"
                      className="link push"
                      aria-label={`Open the recording of ${revision}`}
                      onClick={() => open.mutate(file)}
                    >
                      Open the recording
                    </button>
                  </span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {alignEras(runs).map((stage) => (
              <StageRow key={stage.name} stage={stage} />
            ))}
          </tbody>
        </table>
      </div>
      <div className="eras-counts stack" role="region" aria-label="What changed" tabIndex={0}>
        <Refusal error={open.error} />
        <table aria-label="Counts">
          <thead>
            <tr>
              <th scope="col">In these frames</th>
              {runs.map(({ revision }) => (
                <th key={revision} scope="col" title={revision}>
                  {revision.slice(0, 4)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {countEras(runs).map(({ what, values }) => (
              <tr key={what}>
                <th scope="row">{what}</th>
                {values.map((value, index) => (
                  <td key={index}>{value}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        <p className="muted">
          <mark>Marked</mark> is what the other era does differently. A row’s name opens its frames. Discovery is
          optional, so it is no handshake.
        </p>
        <Onward />
      </div>
    </div>
  );
}

/** The tour's last step. Its address outlives a tour, and then leads to the start of another. */
export function EraScreen() {
  const runs = progress.use((now) => now?.eras);
  return runs ? <Eras runs={runs} /> : <StartScreen />;
}

import { type Breakpoint, describeBreakpoint } from '@wirebench/wire';
import { useCommand } from '../source/hooks.ts';
import { Refusal } from '../ui/Refusal.tsx';
import { Visible } from '../viewer/Visible.tsx';
import { HeldCard } from './HeldCard.tsx';
import { NewBreakpoint } from './NewBreakpoint.tsx';
import { useBreakpoints, useTapRunning } from './useBreakpoints.ts';
import './tap.css';

const CARDS = 10;

/** A tap’s breakpoints and faults, and the frames that they hold. */
export function BreakpointsPane() {
  const running = useTapRunning();
  const { breakpoints, held, error } = useBreakpoints();
  const set = useCommand('setBreakpoints');
  const change = (next: Breakpoint[]) => set.mutate({ breakpoints: next });
  return (
    <div className="tap-columns">
      <section className="pane" aria-label="Breakpoints">
        <div className="pane-head">
          <h2>Breakpoints</h2>
        </div>
        <div className="pane-body" tabIndex={0}>
          {running ? (
            <NewBreakpoint onAdd={(added) => change([...breakpoints, added])} />
          ) : (
            <p className="muted">Breakpoints need a running tap. Start the server again in its host.</p>
          )}
          <Refusal error={running ? (set.error ?? error) : undefined} />
          {breakpoints.length > 0 && (
            <ul className="tap-breakpoints" aria-label="Breakpoints that are on">
              {breakpoints.map((breakpoint, index) => (
                <li key={index} className="row">
                  <span className="grow">
                    <Visible text={describeBreakpoint(breakpoint)} />
                  </span>
                  <button
                    type="button"
                    className="link"
                    aria-label={`Remove: ${describeBreakpoint(breakpoint)}`}
                    onClick={() => change(breakpoints.toSpliced(index, 1))}
                  >
                    Remove
                  </button>
                </li>
              ))}
            </ul>
          )}
          {running && (
            <p className="small muted">
              The first that matches applies. Every change is recorded beside the original. When you close this page,
              breakpoints are turned off and held frames go on unchanged.
            </p>
          )}
        </div>
      </section>
      <section className="pane" aria-label="Held frames">
        <div className="pane-head">
          <h2>Held frames</h2>
        </div>
        <div className="pane-body" tabIndex={0}>
          {held.length === 0 && <p className="muted">None. A frame that a breakpoint holds waits here for you.</p>}
          {held.slice(0, CARDS).map((frame) => (
            <HeldCard key={frame.seq} {...frame} />
          ))}
          {held.length > CARDS && <p className="muted">{held.length - CARDS} more wait behind these.</p>}
        </div>
      </section>
    </div>
  );
}

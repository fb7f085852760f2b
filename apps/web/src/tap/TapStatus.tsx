import { countOf } from '@wirebench/wire';
import { useServer } from '../source/hooks.ts';
import { select, useSelection } from '../source/selection.ts';
import { Visible } from '../viewer/Visible.tsx';
import { useBreakpoints, useTapRunning } from './useBreakpoints.ts';
import './tap.css';

export function TapStatus() {
  const { host, url, exit } = useServer(({ tap }) => tap) ?? {};
  const running = useTapRunning();
  const { breakpoints, held } = useBreakpoints();
  const open = useSelection(({ pane }) => pane === 'breakpoints');
  const live = host ? `Tapping ${host}${url ? ` at ${url}` : ''}.` : `Waiting for a host${url ? ` at ${url}` : ''}.`;
  const ended = `This tap has ended${exit ? `: the server ${exit.replace(/^killed/, 'was killed')}` : ''}.`;
  return (
    <section className={`notice banner row tap-bar ${held.length > 0 ? 'warn' : ''}`} aria-label="Tap">
      <span className="dot" data-status={running ? 'ready' : 'closed'} />
      <output className="grow clip">
        <Visible text={running ? live : ended} /> {held.length > 0 && <b>Holding {countOf(held.length, 'frame')}.</b>}
      </output>
      {(running || open) && (
        <button
          type="button"
          className="button"
          aria-expanded={open}
          onClick={() => select({ pane: open ? undefined : 'breakpoints' })}
        >
          Breakpoints{breakpoints.length > 0 && ` (${breakpoints.length})`}
        </button>
      )}
    </section>
  );
}

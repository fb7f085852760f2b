import { isErrand, type Toolbox } from '@wirebench/wire';
import { useChosenModel } from '../models/useModels.ts';
import { servers } from '../source/live.ts';
import { deferred } from '../ui/deferred.tsx';
import { Refusal } from '../ui/Refusal.tsx';
import { Visible } from '../viewer/Visible.tsx';
import { PersonTurn } from './PersonTurn.tsx';
import { type Host, useHostCommand } from './state.ts';
import type { Offered } from './useToolbox.ts';
import { asks, showWaiting } from './waits.ts';
import { takeFreeFocus } from './WordsBox.tsx';

const PlayedTurn = deferred(async () => (await import('./PlayedTurn.tsx')).PlayedTurn);

function Doing({ state: { phase, entries }, model = 'The model' }: { state: Host; model?: string }) {
  const errands = entries.filter(isErrand);
  const proposed = errands.filter(({ state }) => state === 'proposed').length;
  const asking = servers.use((all) => errands.some((errand) => asks(errand, all)));
  function words(): string {
    if (phase === 'streaming') return `${model} is writing…`;
    if (phase === 'model') return `The next turn goes to ${model}.`;
    if (asking) return 'A server has a question for you.';
    if (proposed > 1) return `${proposed} calls wait for your approval.`;
    return proposed > 0 ? 'Nothing reaches a server until you allow it.' : 'The host is waiting for the call to end.';
  }
  return (
    <span className="row grow">
      <output className="muted clip">{words()}</output>
      {(asking || proposed > 0) && (
        <button type="button" className="link" aria-label="Show what waits" onClick={showWaiting}>
          Show
        </button>
      )}
    </span>
  );
}

function Waiting({ state, model }: { state: Host; model?: string }) {
  const [ask, stop] = [useHostCommand('askModel'), useHostCommand('stopTurn')];
  const { phase, paused } = state;
  return (
    <div className="stack">
      {paused && (
        <p className={`notice ${paused.why === 'failed' ? 'bad' : 'warn'}`} role="alert">
          <Visible text={paused.message} />
        </p>
      )}
      <Refusal error={ask.error ?? stop.error} />
      <div className="row">
        <Doing state={state} model={model} />
        {phase === 'model' && (
          <button type="button" className="button primary" ref={takeFreeFocus} onClick={() => ask.mutate({})}>
            {paused?.why === 'failed' ? 'Retry' : paused ? 'Continue' : 'Send'}
          </button>
        )}
        <button type="button" className="button" onClick={() => stop.mutate({})}>
          Stop
        </button>
      </div>
    </div>
  );
}

/** Whatever the one whose turn it is can do. */
export function Composer({ state, toolbox, offered }: { state: Host; toolbox: Toolbox; offered: Offered }) {
  const model = useChosenModel()?.model;
  const playing = state.phase === 'model' && model === undefined;
  return (
    <div className="host-composer" data-playing={playing} onFocus={PlayedTurn.preload}>
      {state.phase === 'person' ? (
        <PersonTurn toolbox={toolbox} model={model} />
      ) : playing ? (
        <PlayedTurn key={state.entries.length} tools={offered.tools} />
      ) : (
        <Waiting state={state} model={model} />
      )}
    </div>
  );
}

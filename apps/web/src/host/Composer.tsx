import { isErrand, type Toolbox } from '@wirebench/wire';
import { useChosenModel } from '../models/useModels.ts';
import { deferred } from '../ui/deferred.tsx';
import { Refusal } from '../ui/Refusal.tsx';
import { Visible } from '../viewer/Visible.tsx';
import { PersonTurn } from './PersonTurn.tsx';
import { type Host, useHostCommand } from './state.ts';
import type { Offered } from './useToolbox.ts';
import { takeFreeFocus } from './WordsBox.tsx';

const PlayedTurn = deferred(async () => (await import('./PlayedTurn.tsx')).PlayedTurn);

function doing({ phase, entries }: Host, model = 'The model'): string {
  if (phase === 'streaming') return `${model} is writing…`;
  if (phase === 'model') return `It is the turn of ${model}.`;
  const waits = entries.some((entry) => isErrand(entry) && entry.state === 'proposed');
  return waits ? 'Nothing reaches a server until you allow it.' : 'The host is waiting for the call to end.';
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
        <output className="grow muted clip">{doing(state, model)}</output>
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

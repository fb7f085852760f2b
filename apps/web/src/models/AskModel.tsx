import { textAt } from '@wirebench/wire';
import { useState } from 'react';
import { useCommand } from '../source/hooks.ts';
import { Check } from '../ui/Check.tsx';
import { Refusal } from '../ui/Refusal.tsx';
import { ModelPicker } from './ModelPicker.tsx';
import { rereadModelSettings, useChosenModel } from './useModels.ts';

interface Props {
  params: string;
  /** The round that waits, unless the answer is for a fork. */
  asked: number | undefined;
  again: boolean;
  run: string | undefined;
  onStarted: (run: { id: string; model: string }) => void;
}

/** The person's approval for a server's request to go to their model. */
export function AskModel({ params, asked, again, run, onStarted }: Props) {
  const chosen = useChosenModel();
  const start = useCommand('startSampling');
  const stop = useCommand('stopSampling');
  const [untuned, setUntuned] = useState(false);
  const temperature = textAt(params, ['temperature']) !== undefined;
  const tuning = [
    ...(temperature && chosen?.provider !== 'anthropic' ? ['temperature'] : []),
    ...(textAt(params, ['stopSequences', 0]) === undefined ? [] : ['stop sequences']),
  ];

  function ask() {
    if (run !== undefined) return stop.mutate({ run });
    if (!chosen || start.isPending) return;
    const request = { params, asked, url: chosen.url, model: chosen.model, untuned: untuned || undefined };
    start.mutateAsync(request).then((id) => onStarted({ id, model: chosen.model }), rereadModelSettings);
  }
  return (
    <div className="ask-model stack">
      <ModelPicker />
      {(chosen || run !== undefined) && (
        <div className="row wrap">
          <button type="button" className={again || run !== undefined ? 'button' : 'button primary'} onClick={ask}>
            {run === undefined ? `Ask the model${again ? ' again' : ''}` : 'Stop'}
          </button>
          {tuning.length > 0 && (
            <Check checked={untuned} onChange={setUntuned} title="Some models refuse a request that has them">
              Leave out the {tuning.join(' and ')}
            </Check>
          )}
          {chosen && (
            <span className="small muted">
              Sends this request to {new URL(chosen.url).host}
              {temperature && chosen.provider === 'anthropic' && ', which takes no temperature'}. You see the reply
              before the server does.
            </span>
          )}
        </div>
      )}
      <Refusal error={start.error} />
    </div>
  );
}

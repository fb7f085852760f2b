import { STEP_LIMITS } from '@wirebench/wire';
import { ModelPicker } from '../models/ModelPicker.tsx';
import { useChosenModel } from '../models/useModels.ts';
import { Refusal } from '../ui/Refusal.tsx';
import { type Host, useHostCommand } from './state.ts';
import { usageText } from './Transcript.tsx';

/** Who the model is and, for a real one, its limit and what it has used. */
export function ModelBar({ state: { switches, entries } }: { state: Host }) {
  const real = useChosenModel() !== undefined;
  const configure = useHostCommand('configureHost');
  const usages = entries.flatMap((entry) => (entry.kind === 'model' && entry.usage) || []);
  const total = (side: 'input' | 'output') => usages.reduce((sum, usage) => sum + usage[side], 0);
  return (
    <section className="host-model stack" aria-label="The model">
      <ModelPicker />
      {real && (
        <label
          className="row small muted"
          title="How many turns the model may take before you are asked whether to go on"
        >
          Step limit
          <input
            key={switches.stepLimit}
            type="number"
            className="input"
            min={1}
            max={STEP_LIMITS.most}
            defaultValue={switches.stepLimit}
            onBlur={(event) => configure.mutate({ stepLimit: Number(event.target.value) })}
            onKeyDown={(event) => event.key === 'Enter' && event.currentTarget.blur()}
          />
        </label>
      )}
      <Refusal error={configure.error} />
      {usages.length > 0 && (
        <p className="small muted">In all: {usageText({ input: total('input'), output: total('output') })}</p>
      )}
    </section>
  );
}

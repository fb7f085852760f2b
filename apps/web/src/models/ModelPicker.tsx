import type { Provider, SavedEndpoint } from '@wirebench/wire';
import { useRef, useState } from 'react';
import { Refusal } from '../ui/Refusal.tsx';
import { EndpointForm } from './EndpointForm.tsx';
import { useChooseModel, useModelSettings } from './useModels.ts';
import './models.css';

const CHOICES = { person: 'Play the model', openai: 'OpenAI-compatible', anthropic: 'Anthropic' };

const keyNote = ({ key }: SavedEndpoint) =>
  key.from === 'variable' ? `key from ${key.name}` : key.from === 'stored' ? 'stored key' : 'no key';

/** Chooses who replies as the model. Choosing sends nothing to the endpoint. */
export function ModelPicker() {
  const settings = useModelSettings();
  const choose = useChooseModel();
  const [editing, setEditing] = useState<Provider>();
  const select = useRef<HTMLSelectElement>(null);
  if (!settings) return null;
  const { chosen, endpoints, problem } = settings;
  const inUse = chosen === 'person' ? undefined : endpoints[chosen];

  function pick(provider: Provider | 'person') {
    const ready = provider === 'person' || endpoints[provider] !== undefined;
    setEditing(ready ? undefined : provider);
    // While a provider's form is being filled in, nothing may go to the one before it.
    choose.mutate({ provider: ready ? provider : 'person' });
  }
  function close() {
    setEditing(undefined);
    select.current?.focus();
  }
  return (
    <div className="model-picker stack">
      <label className="row">
        <span className="muted">Model</span>
        <select
          ref={select}
          className="input"
          aria-label="Model"
          value={editing ?? (choose.isPending ? choose.variables.provider : chosen)}
          onChange={(event) => pick(event.target.value as keyof typeof CHOICES)}
        >
          {Object.entries(CHOICES).map(([value, text]) => (
            <option key={value} value={value}>
              {text}
            </option>
          ))}
        </select>
      </label>
      {editing && <EndpointForm key={editing} provider={editing} saved={endpoints[editing]} onClose={close} />}
      {!editing && chosen !== 'person' && inUse && (
        <p className="row small">
          <span className="grow model-summary">
            <code>{inUse.model}</code>{' '}
            <span className="muted">
              at {new URL(inUse.url).host}, {keyNote(inUse)}
            </span>
          </span>
          <button type="button" className="link" onClick={() => setEditing(chosen)}>
            Settings
          </button>
        </p>
      )}
      <Refusal error={choose.error ?? problem} />
    </div>
  );
}

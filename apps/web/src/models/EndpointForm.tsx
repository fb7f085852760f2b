import {
  ANTHROPIC_REPLY_TOKENS,
  formatCount,
  type KeyInput,
  type Provider,
  type SavedEndpoint,
  webUrl,
} from '@wirebench/wire';
import { useState } from 'react';
import { ChoiceField, TextField } from '../servers/Fields.tsx';
import { Check } from '../ui/Check.tsx';
import { Refusal } from '../ui/Refusal.tsx';
import { onSendKey } from '../ui/useKey.ts';
import { useChooseModel } from './useModels.ts';

const ANTHROPIC = 'https://api.anthropic.com';
const PRESETS: Record<Provider, [name: string, url: string][]> = {
  openai: [
    ['Ollama', 'http://localhost:11434/v1'],
    ['llama.cpp', 'http://localhost:8080/v1'],
    ['OpenAI', 'https://api.openai.com/v1'],
  ],
  anthropic: [['Anthropic', ANTHROPIC]],
};
const USUAL_VARIABLE: Record<Provider, string> = { openai: 'OPENAI_API_KEY', anthropic: 'ANTHROPIC_API_KEY' };

interface Props {
  provider: Provider;
  saved: SavedEndpoint | undefined;
  onClose: () => void;
}

/** What is typed here is held by this component alone, so that a key never reaches the browser's storage. */
export function EndpointForm({ provider, saved, onClose }: Props) {
  const choose = useChooseModel();
  const [url, setUrl] = useState(saved?.url ?? (provider === 'anthropic' ? ANTHROPIC : ''));
  const [model, setModel] = useState(saved?.model ?? '');
  const [limit, setLimit] = useState(String(saved?.maxTokens ?? ''));
  const [images, setImages] = useState(!saved?.textOnly);
  const [from, setFrom] = useState<'typed' | 'variable' | 'none'>(
    saved?.key.from === 'variable' ? 'variable' : 'typed',
  );
  const [typed, setTyped] = useState('');
  const [variable, setVariable] = useState<string>();

  // A saved key, or the name of its variable, is not carried over to another endpoint.
  const kept = saved && webUrl(url.trim())?.href.replace(/\/$/, '') === saved.url ? saved.key : undefined;
  const name = variable ?? (kept?.from === 'variable' ? kept.name : '');
  function key(): KeyInput {
    if (from === 'variable') return { from, name };
    if (from === 'typed' && typed.trim() !== '') return { from, value: typed };
    return { from: from === 'typed' && kept?.from === 'stored' ? 'stored' : 'none' };
  }
  function save() {
    const maxTokens = limit.trim() === '' ? undefined : Number(limit.replace(/[,\s](?=\d{3}\b)/g, '')) || 0;
    const endpoint = { url, model, maxTokens, textOnly: images ? undefined : (true as const), key: key() };
    choose.mutate({ provider, endpoint }, { onSuccess: onClose });
  }
  return (
    <form
      className="stack"
      aria-label="The model’s settings"
      onKeyDown={onSendKey(save)}
      onSubmit={(event) => {
        event.preventDefault();
        save();
      }}
    >
      <div className="model-fields">
        <TextField label="Endpoint" value={url} onChange={setUrl} hint="https://…" />
        <p className="row wrap model-aside" role="group" aria-label="Fill in an endpoint">
          {PRESETS[provider].map(([preset, address]) => (
            <button key={preset} type="button" className="link" title={address} onClick={() => setUrl(address)}>
              {preset}
            </button>
          ))}
        </p>
        <TextField label="Model name" value={model} onChange={setModel} />
        <ChoiceField
          label="Key from"
          value={from}
          onChange={setFrom}
          choices={[
            ['typed', 'What I type'],
            ['variable', 'An environment variable'],
            ['none', 'Nowhere: send no key'],
          ]}
        />
        {from === 'typed' && (
          <TextField
            secret
            label="Key"
            value={typed}
            onChange={setTyped}
            hint={kept?.from === 'stored' ? 'the stored one' : 'if it needs one'}
          />
        )}
        {from === 'variable' && (
          <TextField label="Variable" value={name} onChange={setVariable} hint={`e.g. ${USUAL_VARIABLE[provider]}`} />
        )}
        <TextField
          label="Reply limit"
          value={limit}
          onChange={setLimit}
          hint={provider === 'anthropic' ? `${formatCount(ANTHROPIC_REPLY_TOKENS)} tokens` : 'tokens, optional'}
        />
        <div className="model-aside">
          <Check checked={images} onChange={setImages} title="Switch off for a model that reads only text">
            Send images
          </Check>
        </div>
      </div>
      <Refusal error={choose.error} />
      <div className="row wrap">
        <button type="submit" className="button primary" disabled={choose.isPending}>
          Use this model
        </button>
        <button type="button" className="button" onClick={onClose}>
          Cancel
        </button>
      </div>
      <p className="small muted">
        Nothing is sent until you send. The key stays in the bridge, out of every recording.
      </p>
    </form>
  );
}

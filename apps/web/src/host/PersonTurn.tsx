import type { Toolbox } from '@wirebench/wire';
import { useState } from 'react';
import { Refusal } from '../ui/Refusal.tsx';
import { createStore } from '../ui/store.ts';
import { deferred } from '../ui/deferred.tsx';
import { useHostCommand } from './state.ts';
import { WordsBox } from './WordsBox.tsx';

const Attach = deferred(async () => (await import('./Attach.tsx')).Attach);

const message = createStore('');
const CHOICES = [
  ['prompts', 'Pick a prompt'],
  ['resources', 'Attach a resource'],
] as const;

export function PersonTurn({ toolbox, model }: { toolbox: Toolbox; model?: string }) {
  const text = message.use((now) => now);
  const [choosing, setChoosing] = useState<'prompts' | 'resources'>();
  const say = useHostCommand('say');
  // The turn passes before the answer comes, so this component may be gone by then.
  const send = () =>
    void say.mutateAsync({ text }).then(
      () => message.set(''),
      () => undefined,
    );
  return (
    <fieldset
      className="stack"
      aria-label="The person’s turn"
      onKeyDown={(event) => event.key === 'Escape' && !event.defaultPrevented && setChoosing(undefined)}
    >
      {choosing ? (
        <Attach key={choosing} what={choosing} toolbox={toolbox} onDone={() => (setChoosing(undefined), say.reset())} />
      ) : (
        <WordsBox
          label="Message"
          placeholder="As the person, ask for something"
          value={text}
          onChange={message.set}
          onSend={send}
        />
      )}
      <Refusal error={say.error} />
      <div className="row wrap">
        {CHOICES.map(([what, label]) => (
          <button
            key={what}
            type="button"
            className="button"
            aria-expanded={choosing === what}
            onClick={() => setChoosing(choosing === what ? undefined : what)}
          >
            {label}
          </button>
        ))}
        {!choosing && (
          <button
            type="button"
            className="button primary push"
            title={model && `Sends the context to ${model}`}
            onClick={send}
          >
            Send
          </button>
        )}
      </div>
    </fieldset>
  );
}

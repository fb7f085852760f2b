import type { InputOf, ToolboxTool } from '@wirebench/wire';
import { useState } from 'react';
import { Refusal } from '../ui/Refusal.tsx';
import { createStore } from '../ui/store.ts';
import { spellOut } from '../viewer/unseen.ts';
import { Visible } from '../viewer/Visible.tsx';
import { ArgumentsForm } from './ArgumentsForm.tsx';
import { Chooser } from './Chooser.tsx';
import { useHostCommand } from './state.ts';
import { useModelTool } from './useToolbox.ts';
import { WordsBox } from './WordsBox.tsx';

type Played = InputOf<'playModel'>;
type Call = Played['calls'][number];

const NOTHING: Played = { text: '', calls: [] };
const draft = createStore(NOTHING);

interface CallProps {
  name: string;
  onPropose: (call: Call) => void;
  onAnother: (call: Call) => void;
  onCancel: () => void;
}

function CallForm({ name, onPropose, onAnother, onCancel }: CallProps) {
  const tool = useModelTool(name);
  if (tool === undefined) return null;
  return (
    <ArgumentsForm
      schema={tool?.inputSchema ?? '{}'}
      actions={[
        ['Propose the call', (args) => onPropose({ name, arguments: args })],
        ['Add another call', (args) => onAnother({ name, arguments: args })],
      ]}
      onCancel={onCancel}
    >
      <p className="clip" title={spellOut(tool?.description?.slice(0, 1000) ?? '')}>
        <b className="mono">{name}</b>{' '}
        <span className="small muted">
          <Visible text={tool?.description?.slice(0, 200) ?? ''} />
        </span>
      </p>
    </ArgumentsForm>
  );
}

/** The person takes the model's turn, with only the tools that a model would have. */
export function PlayedTurn({ tools }: { tools: ToolboxTool[] }) {
  const played = draft.use((now) => now);
  const { text, calls } = played;
  const [calling, setCalling] = useState<{ name?: string }>();
  const [play, stop] = [useHostCommand('playModel'), useHostCommand('stopTurn')];
  const end = (...more: Call[]) =>
    void play.mutateAsync({ text, calls: [...calls, ...more] }).then(
      () => draft.set(NOTHING),
      () => undefined,
    );
  return (
    <fieldset className="stack" aria-label="Play the model">
      <p className="row">
        <b className="host-playing">You are playing the model</b>
        <span className="small muted clip grow">No AI is involved.</span>
        <button type="button" className="link" onClick={() => (draft.set(NOTHING), stop.mutate({}))}>
          Give the turn back
        </button>
      </p>
      {calls.map((call, index) => (
        <p key={index} className="row">
          <code className="clip">
            <Visible text={`${call.name}(${call.arguments.slice(0, 200)})`} />
          </code>
          <button
            type="button"
            className="link"
            aria-label={`Remove the call of ${call.name}`}
            onClick={() => draft.set({ text, calls: calls.toSpliced(index, 1) })}
          >
            Remove
          </button>
        </p>
      ))}
      {calling?.name !== undefined ? (
        <CallForm
          name={calling.name}
          onPropose={end}
          onAnother={(call) => (draft.set({ text, calls: [...calls, call] }), setCalling({}))}
          onCancel={() => setCalling({})}
        />
      ) : (
        <>
          {calling ? (
            <Chooser noun="tool" choices={tools} onChoose={({ key }) => setCalling({ name: key })} />
          ) : (
            <WordsBox
              label="The model’s reply"
              placeholder="As the model, write the reply, or call a tool"
              value={text}
              onChange={(next) => draft.set({ ...played, text: next })}
              onSend={() => end()}
            />
          )}
          <div className="row">
            <button
              type="button"
              className="button"
              aria-expanded={Boolean(calling)}
              onClick={() => setCalling(calling ? undefined : {})}
            >
              Call a tool
            </button>
            {(!calling || calls.length > 0) && (
              <button type="button" className="button primary push" onClick={() => end()}>
                {calls.length > 0 ? 'Propose' : 'Reply'}
              </button>
            )}
          </div>
        </>
      )}
      <Refusal error={play.error ?? stop.error} />
    </fieldset>
  );
}

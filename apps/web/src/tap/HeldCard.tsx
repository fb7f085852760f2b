import { DEFAULT_ERROR, type Decision, type HeldFrame, indentJson, jsonProblem, readableText } from '@wirebench/wire';
import { useState } from 'react';
import { JsonEditor } from '../editor/JsonEditor.tsx';
import { useCommand, useEvent, useView } from '../source/hooks.ts';
import { Refusal } from '../ui/Refusal.tsx';
import { JsonView } from '../viewer/JsonView.tsx';
import { Visible } from '../viewer/Visible.tsx';

/** What is being written in place of the frame. */
type Draft = { action: 'forward' | 'error'; text: string };

export function HeldCard({ seq, answerable }: HeldFrame) {
  // The tap may tell of a frame just before the bridge has read it from the recording.
  const detail = useView('detail', { seq }).data;
  const event = useEvent(detail?.first);
  const [draft, setDraft] = useState<Draft>();
  const command = useCommand('decideHeld');
  if (!detail || event?.type !== 'held') return null;
  const text = readableText(event);
  const { method, name } = detail.row;
  const title = [method, name].filter(Boolean).join(' ');
  const decide = (decision: Decision) => command.mutate({ seq, decision });
  const problem = draft && jsonProblem(draft.text);
  const button = (label: string, act: () => void, primary = false) => (
    <button type="button" className={primary ? 'button primary' : 'button'} disabled={command.isPending} onClick={act}>
      {label}
    </button>
  );
  return (
    <div className="stack tap-held" role="group" aria-label={`Held: ${title}`}>
      <p>
        <b className="mono">
          <Visible text={title} />
        </b>{' '}
        <span className="muted">on its way to the {event.from === 'client' ? 'server' : 'host'}</span>
      </p>
      <div className="row wrap">
        {draft ? (
          <>
            {button(draft.action === 'error' ? 'Send the error' : 'Forward as edited', () => decide(draft), true)}
            {button('Back', () => setDraft(undefined))}
          </>
        ) : (
          <>
            {button('Forward', () => decide({ action: 'forward' }), true)}
            {button('Edit', () => setDraft({ action: 'forward', text: indentJson(text) }))}
            {button('Drop', () => decide({ action: 'drop' }))}
            {answerable &&
              button('Answer with an error', () => setDraft({ action: 'error', text: indentJson(DEFAULT_ERROR) }))}
          </>
        )}
      </div>
      <Refusal error={command.error} />
      {problem && <p className="small warn">This is not JSON, and would be sent as it is: {problem}</p>}
      {draft ? (
        <JsonEditor
          label={draft.action === 'error' ? 'The error' : 'The edited frame'}
          value={draft.text}
          onChange={(edited) => setDraft({ ...draft, text: edited })}
        />
      ) : (
        <JsonView text={text} label="The held frame" />
      )}
    </div>
  );
}

import { type Errand, hasMask } from '@wirebench/wire';
import { useState } from 'react';
import { Refusal } from '../ui/Refusal.tsx';
import { ArgumentsForm } from './ArgumentsForm.tsx';
import { useHostCommand } from './state.ts';
import { useModelTool } from './useToolbox.ts';
import { takeFreeFocus } from './WordsBox.tsx';

function Editing({
  errand,
  onAllow,
  onCancel,
}: {
  errand: Errand;
  onAllow: (args: string) => void;
  onCancel: () => void;
}) {
  const tool = useModelTool(errand.name);
  if (tool === undefined) return null;
  return (
    <ArgumentsForm
      schema={tool?.inputSchema ?? '{}'}
      initial={errand.arguments}
      actions={[['Allow as edited', onAllow]]}
      onCancel={onCancel}
    />
  );
}

interface Props {
  errand: Errand;
  at: { conversation: string; entry: number };
  onAllow: () => void;
}

/** The focus comes to the group and not to Allow, so that a stray key approves nothing. */
export function Approval({ errand, at, onAllow }: Props) {
  const [editing, setEditing] = useState(false);
  const [reason, setReason] = useState('');
  const [allow, deny] = [useHostCommand('allowCall'), useHostCommand('denyCall')];
  const send = (edited?: string) => (onAllow(), allow.mutate({ ...at, edited }));
  return (
    <fieldset className="stack host-approval" aria-label={`Approve ${errand.name}`} tabIndex={-1} ref={takeFreeFocus}>
      {hasMask(errand.arguments) && (
        <p className="small warn">A mask that the model wrote is sent as it stands, never as the secret.</p>
      )}
      {editing ? (
        <Editing errand={errand} onAllow={send} onCancel={() => setEditing(false)} />
      ) : (
        <form className="row wrap" onSubmit={(event) => (event.preventDefault(), deny.mutate({ ...at, reason }))}>
          <button
            type="button"
            className={errand.destructive ? 'button danger' : 'button primary'}
            onClick={() => send()}
          >
            Allow
          </button>
          <button type="button" className="button" onClick={() => setEditing(true)}>
            Edit
          </button>
          <button type="submit" className="button">
            Deny
          </button>
          <input
            className="input grow"
            aria-label="Reason for denying"
            placeholder="Why not? (optional)"
            value={reason}
            onChange={(event) => setReason(event.target.value)}
          />
        </form>
      )}
      <Refusal error={allow.error ?? deny.error} />
    </fieldset>
  );
}

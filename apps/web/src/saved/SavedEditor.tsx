import { SAVED_CALLS_SCHEMA } from '@wirebench/wire';
import { useState } from 'react';
import { JsonEditor } from '../editor/JsonEditor.tsx';
import { useServerId } from '../source/hooks.ts';
import { Refusal } from '../ui/Refusal.tsx';
import { useSuiteCommand } from './useSuite.ts';

const { definitions } = SAVED_CALLS_SCHEMA;
const SCHEMA = JSON.stringify({ ...definitions.call, definitions });

interface Props {
  name: string;
  /** The call's entry in its file. */
  before: string;
  onDone: (name: string) => void;
}

export function SavedEditor({ name, before, onDone }: Props) {
  const [text, setText] = useState(before);
  const edit = useSuiteCommand(useServerId(), 'editSavedCall');
  // A renamed call's row is gone by the time that this ends, so the mutation's own callback would not run.
  const save = () => void edit.mutateAsync({ name, before, text }).then(onDone, () => {});
  return (
    <>
      <div className="row">
        <button type="button" className="button primary" onClick={save}>
          Save changes
        </button>
        <button type="button" className="button" onClick={() => onDone(name)}>
          Cancel
        </button>
      </div>
      <Refusal error={edit.error} />
      <JsonEditor label="Saved call" value={text} onChange={setText} schema={SCHEMA} />
    </>
  );
}

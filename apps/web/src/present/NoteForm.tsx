import { NOTE_CHARS } from '@wirebench/wire';
import { useState } from 'react';
import { source } from '../source/live.ts';
import { onEnter } from '../ui/useKey.ts';

interface Props {
  note: string;
  save: (note: string) => Promise<void>;
  close: () => void;
}

/** A note that cannot be saved stays in its box, and the reason is shown above the diagram. */
export function NoteForm({ note, save, close }: Props) {
  const [typed, setTyped] = useState(note);
  const submit = (text: string) => void save(text).then(close, () => {});
  return (
    <form className="present-note row" onSubmit={(event) => (event.preventDefault(), submit(typed))}>
      <textarea
        className="input"
        aria-label="Note"
        placeholder={source.offline ? 'A note, until this page is closed' : 'A note for this step'}
        autoFocus
        rows={2}
        maxLength={NOTE_CHARS}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
        onKeyDown={onEnter(() => submit(typed))}
      />
      <button type="submit" className="button primary">
        Save note
      </button>
      {note && (
        <button type="button" className="button" onClick={() => submit('')}>
          Remove
        </button>
      )}
      <button type="button" className="button" onClick={close}>
        Cancel
      </button>
    </form>
  );
}

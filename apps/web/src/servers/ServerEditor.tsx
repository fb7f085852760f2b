import { useMutation, useQuery } from '@tanstack/react-query';
import type { FormOrigin, ServerForm } from '@wirebench/wire';
import { useEffect, useId, useRef, useState } from 'react';
import { source } from '../source/live.ts';
import { Refusal } from '../ui/Refusal.tsx';
import { draftOf, formOf } from './draft.ts';
import { DraftFields } from './DraftFields.tsx';
import { NeedsForm } from './NeedsForm.tsx';
import { refreshLists, useOpening } from './opening.ts';
import './servers.css';

interface Props {
  origin: FormOrigin;
  field?: string;
  onClose: () => void;
}

export function ServerEditor({ origin: given, ...props }: Props) {
  // The masks belong to the server as it was when the editor opened, even if its file changes meanwhile.
  const [origin] = useState(given);
  const [opener] = useState(document.activeElement);
  const { data, error } = useQuery({
    queryKey: ['server-form', useId()],
    queryFn: () => source.ask('serverForm', origin),
    gcTime: 0,
  });
  function close() {
    props.onClose();
    // The opener may be hidden until the editor has gone.
    requestAnimationFrame(() => opener instanceof HTMLElement && opener.focus());
  }
  return data ? <Editing origin={origin} form={data} field={props.field} onClose={close} /> : <Refusal error={error} />;
}

function Editing({ origin, form, field, onClose }: Props & { form: ServerForm }) {
  const [draft, setDraft] = useState(() => draftOf(form));
  const section = useRef<HTMLElement>(null);
  const opening = useOpening((values) => source.ask('connectForm', { ...origin, ...formOf(draft), values }));
  const save = useMutation({
    mutationFn: async () => {
      await source.ask('saveForm', { ...origin, ...formOf(draft) });
      await refreshLists();
      onClose();
    },
  });
  useEffect(() => {
    const part = section.current?.querySelector(`[data-field="${CSS.escape(field ?? '')}"]`) ?? section.current;
    part?.querySelector<HTMLElement>('input, textarea, select, button')?.focus();
  }, [field]);
  const changed = JSON.stringify(draft) !== JSON.stringify(draftOf(form));
  const open = origin.server !== undefined;
  const busy = opening.isPending || save.isPending;
  return (
    <section
      ref={section}
      className="server-editor"
      aria-label="Server settings"
      onKeyDown={(event) => event.key === 'Escape' && !changed && onClose()}
    >
      <form
        onSubmit={(event) => {
          event.preventDefault();
          save.reset();
          if (!busy) opening.mutate(undefined);
        }}
      >
        <div className="server-editor-body stack">
          <DraftFields draft={draft} at={field} onChange={setDraft} />
          <p className="small muted">
            A mask stands for a secret that you have not changed. <code>{'${env:NAME}'}</code> takes a value from
            Wirebench’s environment. Saved secrets are kept apart, with the credentials.
          </p>
        </div>
        <div className="server-editor-foot stack">
          <Refusal error={opening.error ?? save.error} />
          <div className="row">
            <button type="submit" className="button primary" disabled={busy}>
              {open ? 'Connect with changes' : 'Connect'}
            </button>
            <button
              type="button"
              className="button"
              disabled={busy}
              onClick={() => {
                opening.reset();
                save.mutate();
              }}
            >
              Save
            </button>
            <button type="button" className="button" onClick={onClose}>
              Cancel
            </button>
            {open && <span className="small muted">Connecting starts a new recording; this one stays on disk.</span>}
          </div>
        </div>
      </form>
      {opening.needs && (
        <NeedsForm needs={opening.needs} busy={busy} onSubmit={opening.mutate} onCancel={opening.cancel} />
      )}
    </section>
  );
}

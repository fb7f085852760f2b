import { JsonEditor } from '../editor/JsonEditor.tsx';
import { onSendKey } from '../ui/useKey.ts';

interface Props {
  params: string;
  busy: boolean;
  /** Without params, the retry is no longer held. */
  onChange: (params?: string) => void;
  onSend: () => void;
}

export function HeldRetry({ params, busy, onChange, onSend }: Props) {
  return (
    <div className="stack" onKeyDown={onSendKey(onSend)}>
      <p className="small muted">
        The retry is held. These are its params; it gets a new id and the usual <code>_meta</code>.
      </p>
      <JsonEditor label="Retry params" value={params} onChange={onChange} />
      <div className="row round-answers">
        <button type="button" className="button primary" disabled={busy} onClick={onSend}>
          Send the retry
        </button>
        <button type="button" className="button" onClick={() => onChange()}>
          Back
        </button>
      </div>
    </div>
  );
}

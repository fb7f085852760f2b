import { indentJson } from '@wirebench/wire';
import { useState } from 'react';
import { JsonEditor } from '../editor/JsonEditor.tsx';
import { onSendKey } from '../ui/useKey.ts';

interface Props {
  params: string;
  busy: boolean;
  onSend: (params: string) => void;
  onBack: () => void;
}

export function HeldRetry({ params, busy, onSend, onBack }: Props) {
  const [text, setText] = useState(() => indentJson(params));
  return (
    <div className="stack" onKeyDown={onSendKey(() => onSend(text))}>
      <p className="small muted">
        The retry is held. These are its params; it gets a new id and the usual <code>_meta</code>.
      </p>
      <JsonEditor label="Retry params" value={text} onChange={setText} />
      <div className="row">
        <button type="button" className="button primary" disabled={busy} onClick={() => onSend(text)}>
          Send the retry
        </button>
        <button type="button" className="button" onClick={onBack}>
          Back
        </button>
      </div>
    </div>
  );
}

import { formatCount, kindOf } from '@wirebench/wire';
import type { ReactNode } from 'react';
import { CopyButton } from '../ui/CopyButton.tsx';
import { Visible } from '../viewer/Visible.tsx';
import type { Outcome } from './draft.ts';

const MAX_SHOWN = 2000;
const TOKEN = /("(?:[^"\\]|\\.)*"?)(?=(\s*:)?)|[\w.+-]+|[^"\w.+-]+/g;

function coloured(json: string): ReactNode[] {
  return Array.from(json.matchAll(TOKEN), ({ 0: token, 1: string, 2: colon, index }) => {
    const className = /^["\w-]/.test(token) ? `json-${string && colon ? 'key' : kindOf(token)}` : undefined;
    return (
      <span key={index} className={className}>
        <Visible text={token} />
      </span>
    );
  });
}

/** The very text that would go on the wire. */
export function WillSend({ outcome, children }: { outcome: Outcome; children: ReactNode }) {
  const hidden = 'text' in outcome ? outcome.text.length - MAX_SHOWN : 0;
  return (
    <div className="will-send notice">
      <div className="row wrap">
        <span className="small muted grow">{'text' in outcome ? 'Will send' : 'Cannot be sent'}</span>
        {children}
        {'text' in outcome && <CopyButton text={() => outcome.text} />}
      </div>
      {'text' in outcome ? (
        <pre role="note" aria-label="Will send">
          {coloured(outcome.text.slice(0, MAX_SHOWN))}
          {hidden > 0 && <span className="muted"> … and {formatCount(hidden)} more characters</span>}
        </pre>
      ) : (
        <p className="bad">
          <Visible text={outcome.problem} />
        </p>
      )}
    </div>
  );
}

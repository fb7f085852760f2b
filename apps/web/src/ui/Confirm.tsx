import { type ReactNode, useState } from 'react';
import { bringIntoView } from './bringIntoView.ts';
import './confirm.css';

interface Props {
  label: string;
  yes: string;
  onAnswer: (yes: boolean) => void;
  children: ReactNode;
}

/** Asks before something that cannot be undone. The focus then goes back to where it was. */
export function Confirm({ label, yes, onAnswer, children }: Props) {
  const [asker] = useState(() => document.activeElement);
  function answer(agreed: boolean) {
    if (asker instanceof HTMLElement) asker.focus();
    onAnswer(agreed);
  }
  return (
    <fieldset
      ref={bringIntoView}
      className="confirm stack"
      aria-label={label}
      onKeyDown={(event) => event.key === 'Escape' && (event.stopPropagation(), answer(false))}
    >
      {children}
      <div className="row">
        <button type="button" className="button danger" onClick={() => answer(true)}>
          {yes}
        </button>
        <button type="button" className="button" autoFocus onClick={() => answer(false)}>
          No
        </button>
      </div>
    </fieldset>
  );
}

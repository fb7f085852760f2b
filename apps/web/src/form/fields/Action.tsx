import type { MouseEvent, ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { spellOut } from '../../viewer/unseen.ts';

const CONTROLS = 'textarea, select, input:not([type=file]), button';

/** Makes a change that takes the clicked button away, then puts the keyboard on the first control of `selector`. */
export function changeAndFocus(event: MouseEvent, change: () => void, selector = ':scope > .field-control') {
  const field = event.currentTarget.closest('.field');
  flushSync(change);
  const target = field?.querySelector(selector) ?? field;
  target?.querySelector<HTMLElement>(CONTROLS)?.focus();
}

interface Props {
  label: string;
  onClick: () => void;
  /** False where the keyboard has a shorter way to do the same. */
  tabStop?: boolean;
  children: ReactNode;
}

/** A small button that puts a field in one of its special states: unset, null or empty. */
export function Action({ label, onClick, tabStop = true, children }: Props) {
  return (
    <button
      type="button"
      className="field-action"
      aria-label={label}
      title={spellOut(label)}
      tabIndex={tabStop ? 0 : -1}
      onClick={(event) => changeAndFocus(event, onClick)}
    >
      {children}
    </button>
  );
}

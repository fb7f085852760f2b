import type { ComponentProps } from 'react';
import { onEnter } from '../ui/useKey.ts';

/** A one-line box that keeps the line breaks of what is pasted, and grows to show them. Enter submits its form. */
export function GrowingBox({ onText, ...box }: ComponentProps<'textarea'> & { onText: (text: string) => void }) {
  return (
    <textarea
      className="input mono growing"
      rows={String(box.value).split('\n').length}
      spellCheck={false}
      onChange={(event) => onText(event.target.value)}
      onKeyDown={onEnter(({ form }) => form?.requestSubmit())}
      {...box}
    />
  );
}

import type { ComponentProps } from 'react';

/** A one-line box that keeps the line breaks of what is pasted, and grows to show them. Enter submits its form. */
export function GrowingBox({ onText, ...box }: ComponentProps<'textarea'> & { onText: (text: string) => void }) {
  return (
    <textarea
      className="input mono growing"
      rows={String(box.value).split('\n').length}
      spellCheck={false}
      onChange={(event) => onText(event.target.value)}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
        event.preventDefault();
        event.currentTarget.form?.requestSubmit();
      }}
      {...box}
    />
  );
}

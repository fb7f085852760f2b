interface Props {
  label: string;
  placeholder: string;
  value: string;
  onChange: (text: string) => void;
  onSend: () => void;
}

/** Enter sends, and Shift+Enter begins a new line. */
export function WordsBox({ label, placeholder, value, onChange, onSend }: Props) {
  return (
    <textarea
      className="input host-words"
      aria-label={label}
      placeholder={placeholder}
      rows={Math.min(8, value.split('\n').length)}
      ref={takeFreeFocus}
      value={value}
      onChange={(event) => onChange(event.target.value)}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
        event.preventDefault();
        onSend();
      }}
    />
  );
}

/** A ref that takes the focus if nothing has it, as when the control that had it went with its turn. */
export function takeFreeFocus(element: HTMLElement | null): void {
  if (document.activeElement === document.body) element?.focus({ preventScroll: true });
}

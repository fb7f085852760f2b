import { onEnter } from '../ui/useKey.ts';

interface Props {
  label: string;
  placeholder: string;
  value: string;
  onChange: (text: string) => void;
  onSend: () => void;
}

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
      onKeyDown={onEnter(onSend)}
    />
  );
}

/** A ref that takes the focus if nothing has it, as when the control that had it went with its turn. */
export function takeFreeFocus(element: HTMLElement | null): void {
  if (document.activeElement === document.body) element?.focus({ preventScroll: true });
}

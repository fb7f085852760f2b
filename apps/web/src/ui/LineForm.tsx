import { type ComponentProps, useState } from 'react';

interface Props extends Omit<ComponentProps<'input'>, 'onSubmit' | 'value' | 'defaultValue' | 'onChange'> {
  /** The accessible name of the box, and the words on the button. */
  label: string;
  action: string;
  initial?: string;
  /** For words, where the box would otherwise hold wire text. */
  prose?: boolean;
  primary?: boolean;
  busy?: boolean;
  onSubmit: (text: string, clear: () => void) => void;
}

/** One box and the button that acts on it. `className` is the row's, and `children` follow the button. */
export function LineForm(props: Props) {
  const { label, action, initial = '', prose, primary, busy, onSubmit, className = '', children, ...box } = props;
  const [text, setText] = useState(initial);
  return (
    <form
      className={`row ${className}`}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(text, () => setText(''));
      }}
    >
      <input
        className={prose ? 'input' : 'input mono'}
        aria-label={label}
        autoComplete="off"
        spellCheck={false}
        pattern={box.required ? '.*\\S.*' : undefined}
        {...box}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      <button type="submit" className={primary ? 'button primary' : 'button'} disabled={busy}>
        {action}
      </button>
      {children}
    </form>
  );
}

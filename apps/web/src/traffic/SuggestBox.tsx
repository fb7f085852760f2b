import { type ComponentProps, type KeyboardEvent, type ReactNode, useId, useState } from 'react';
import { bringIntoView } from '../ui/bringIntoView.ts';

interface Props<Option> extends ComponentProps<'input'> {
  label: string;
  options: Option[];
  onPick: (option: Option) => void;
  /** Shown under the options. */
  footer?: ReactNode;
}

/** A text box that offers options and takes any text. */
export function SuggestBox<Option extends { label: string; help?: string }>(props: Props<Option>) {
  const { label, options, onPick, footer, ...input } = props;
  const id = useId();
  const [open, setOpen] = useState(false);
  const [active, setActive] = useState(-1);
  const shown = open ? options : [];

  function show(next: boolean) {
    setOpen(next);
    setActive(-1);
  }
  function pick(option: Option) {
    onPick(option);
    show(option.label.endsWith(':'));
  }
  function onKeyDown(event: KeyboardEvent) {
    const { key } = event;
    const chosen = shown[active];
    if (event.ctrlKey || event.metaKey) return;
    if (key === 'ArrowDown' && !open) show(true);
    else if (key === 'ArrowDown') setActive(active + 1 < shown.length ? active + 1 : 0);
    else if (key === 'ArrowUp') setActive((active <= 0 ? shown.length : active) - 1);
    else if ((key === 'Enter' || key === 'Tab') && chosen) pick(chosen);
    else if (key === 'Enter' || key === 'Escape') show(false);
    else return;
    event.preventDefault();
  }

  return (
    <div>
      <input
        className="input mono"
        role="combobox"
        aria-label={label}
        aria-autocomplete="list"
        aria-expanded={shown.length > 0}
        aria-controls={shown.length > 0 ? id : undefined}
        aria-activedescendant={active in shown ? `${id}${active}` : undefined}
        autoComplete="off"
        spellCheck={false}
        onClick={() => show(true)}
        onInput={() => show(true)}
        onBlur={() => show(false)}
        onKeyDown={onKeyDown}
        {...input}
      />
      {shown.length > 0 && (
        <div className="popover suggest-popup" onMouseDown={(event) => event.preventDefault()}>
          <div id={id} role="listbox" aria-label="Suggestions" tabIndex={-1}>
            {shown.map((option, index) => (
              <div
                key={option.label}
                id={`${id}${index}`}
                ref={index === active ? bringIntoView : undefined}
                role="option"
                aria-selected={index === active}
                onClick={() => pick(option)}
              >
                <span className="mono clip">{option.label}</span>
                {option.help && <span className="muted small clip">{option.help}</span>}
              </div>
            ))}
          </div>
          {footer}
        </div>
      )}
    </div>
  );
}

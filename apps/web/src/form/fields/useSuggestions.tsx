import { type KeyboardEvent, type ReactNode, type TextareaHTMLAttributes, useEffect, useId, useState } from 'react';
import { bringIntoView } from '../../ui/bringIntoView.ts';
import { Visible } from '../../viewer/Visible.tsx';
import { useForm, useSlot } from '../context.ts';

const PAUSE_MS = 120;
const MAX_SHOWN = 100;

interface Suggestions {
  attributes: TextareaHTMLAttributes<HTMLTextAreaElement>;
  list: ReactNode;
}

/** The server's suggestions for a top-level string, asked for while its box has the focus. */
export function useSuggestions(name: string, text: string, accept: (text: string) => void): Suggestions {
  const { complete } = useForm();
  const enabled = useSlot().depth === 1 && complete !== undefined;
  const id = useId();
  const [open, setOpen] = useState(false);
  const [found, setFound] = useState<string[]>([]);
  const [active, setActive] = useState(-1);

  useEffect(() => {
    if (!open || !complete) return undefined;
    let current = true;
    const ask = async () => {
      // A failed request is in the traffic; here it only means that there is nothing to offer.
      const values = await complete(name, text).catch(() => []);
      if (!current) return;
      setFound([...new Set(values)].slice(0, MAX_SHOWN));
      setActive(-1);
    };
    const pause = setTimeout(() => void ask(), PAUSE_MS);
    return () => {
      current = false;
      clearTimeout(pause);
    };
  }, [open, complete, name, text]);

  if (!enabled) return { attributes: {}, list: null };
  const shown = open ? found.filter((value) => value !== text) : [];

  function close() {
    setOpen(false);
    setFound([]);
    setActive(-1);
  }
  function pick(value: string) {
    accept(value);
    close();
  }
  function onKeyDown(event: KeyboardEvent) {
    const chosen = shown[active];
    if (event.key === 'ArrowDown') setOpen(true);
    if (shown.length === 0) return;
    if (event.key === 'ArrowDown') setActive((active + 1) % shown.length);
    else if (event.key === 'ArrowUp') setActive((active <= 0 ? shown.length : active) - 1);
    else if (event.key === 'Enter' && chosen !== undefined) pick(chosen);
    else {
      if (event.key === 'Escape' || event.key === 'Enter') close();
      return;
    }
    event.preventDefault();
  }

  return {
    attributes: {
      'aria-autocomplete': 'list',
      'aria-controls': shown.length > 0 ? id : undefined,
      'aria-activedescendant': active in shown ? `${id}${active}` : undefined,
      onFocus: () => setOpen(true),
      onInput: () => {
        setOpen(true);
        setActive(-1);
      },
      onBlur: close,
      onKeyDown,
    },
    list: shown.length > 0 && (
      <div
        id={id}
        className="popover field-suggestions mono"
        role="listbox"
        aria-label={`Suggestions for ${name}`}
        tabIndex={-1}
      >
        {shown.map((value, index) => (
          <div
            key={value}
            id={`${id}${index}`}
            ref={index === active ? bringIntoView : undefined}
            className="clip"
            role="option"
            aria-selected={index === active}
            tabIndex={-1}
            onMouseDown={(event) => {
              event.preventDefault();
              pick(value);
            }}
          >
            <Visible text={value} />
          </div>
        ))}
      </div>
    ),
  };
}

import type { KeyboardEvent } from 'react';

interface Props<Name extends string> {
  label: string;
  names: readonly Name[];
  selected: Name;
  onSelect: (name: Name) => void;
}

export function Tabs<Name extends string>({ label, names, selected, onSelect }: Props<Name>) {
  function step(event: KeyboardEvent<HTMLElement>) {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by) return;
    const index = (names.indexOf(selected) + by + names.length) % names.length;
    onSelect(names[index] ?? selected);
    event.currentTarget.parentElement?.querySelectorAll('button')[index]?.focus();
  }
  return (
    <div className="tabs" role="tablist" aria-label={label}>
      {names.map((name) => (
        <button
          key={name}
          type="button"
          role="tab"
          aria-selected={name === selected}
          tabIndex={name === selected ? 0 : -1}
          onClick={() => onSelect(name)}
          onKeyDown={step}
        >
          {name}
        </button>
      ))}
    </div>
  );
}

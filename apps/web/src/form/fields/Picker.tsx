import { useId, useState } from 'react';
import { spellOut } from '../../viewer/unseen.ts';
import type { SlotState } from '../context.ts';

export interface Option {
  label: string;
  hint?: string | undefined;
  /** Stands for no value. */
  blank?: boolean;
}

interface Props {
  aria: SlotState['aria'];
  options: Option[];
  selected: number;
  onPick: (index: number) => void;
}

const MAX_SEGMENTS = 5;
const MAX_SEGMENT_LETTERS = 44;
const LONG_LIST = 20;
const MAX_LABEL = 200;

/** One of several: segments while they fit on a line or two, else a drop-down list. */
export function Picker({ aria, options, selected, onPick }: Props) {
  const group = useId();
  // A form of many long lists opens at once if each draws its options only when it is reached.
  const [reached, setReached] = useState(false);
  const drawn = reached
    ? options.entries()
    : new Map([...options.slice(0, LONG_LIST).entries(), [selected, options[selected]]]);
  if (options.length > MAX_SEGMENTS || options.map((option) => option.label).join('').length > MAX_SEGMENT_LETTERS)
    return (
      <select
        {...aria}
        className="input"
        data-state={options[selected]?.blank ? 'unset' : 'set'}
        value={selected}
        onFocus={() => setReached(true)}
        onPointerEnter={() => setReached(true)}
        onChange={(event) => onPick(Number(event.target.value))}
      >
        {Array.from(
          drawn,
          ([index, option]) =>
            option && (
              <option key={index} value={index} title={option.hint && spellOut(option.hint)}>
                {spellOut(option.label.slice(0, MAX_LABEL))}
              </option>
            ),
        )}
      </select>
    );
  return (
    <div {...aria} className="segments" role="radiogroup">
      {options.map((option, index) => (
        <label key={index} title={option.hint && spellOut(option.hint)} data-state={option.blank ? 'unset' : 'set'}>
          <input type="radio" name={group} checked={index === selected} onChange={() => onPick(index)} />
          {spellOut(option.label)}
        </label>
      ))}
    </div>
  );
}

import { useId, useState } from 'react';
import type { SlotState } from '../context.ts';

export interface Option {
  label: string;
  hint?: string | undefined;
  /** Stands for no value. */
  blank?: boolean;
  pick: () => void;
}

interface Props {
  aria: SlotState['aria'];
  options: Option[];
  selected: number;
}

const MAX_SEGMENTS = 5;
const MAX_SEGMENT_LETTERS = 44;
const LONG_LIST = 50;

/** One of several: segments while they fit on a line or two, else a drop-down list. */
export function Picker({ aria, options, selected }: Props) {
  const group = useId();
  // A form of many long lists opens at once if each draws its options only when it is reached.
  const [reached, setReached] = useState(false);
  const letters = options.reduce((sum, option) => sum + option.label.length, 0);
  if (options.length > MAX_SEGMENTS || letters > MAX_SEGMENT_LETTERS)
    return (
      <select
        {...aria}
        className="input"
        data-state={options[selected]?.blank ? 'unset' : 'set'}
        value={selected}
        onFocus={() => setReached(true)}
        onPointerEnter={() => setReached(true)}
        onChange={(event) => options[Number(event.target.value)]?.pick()}
      >
        {options.map(
          ({ label, hint }, index) =>
            (reached || index < LONG_LIST || index === selected) && (
              <option key={index} value={index} title={hint}>
                {label}
              </option>
            ),
        )}
      </select>
    );
  return (
    <div {...aria} className="segments" role="radiogroup">
      {options.map((option, index) => (
        <label key={index} title={option.hint} data-state={option.blank ? 'unset' : 'set'}>
          <input type="radio" name={group} checked={index === selected} onChange={() => option.pick()} />
          {option.label}
        </label>
      ))}
    </div>
  );
}

import { type CSSProperties, type ReactNode, useState } from 'react';
import { ROOM, useSlot, type ValueFieldProps } from '../context.ts';
import type { RowId } from '../Slot.tsx';
import { unsetWords } from '../schema/summary.ts';
import { isSet, located, UNSET, type Value } from '../value.ts';
import { changeAndFocus } from './Action.tsx';
import { StateActions } from './StateActions.tsx';

interface Props {
  field: ValueFieldProps;
  empty: Value;
  /** Words for how much it holds, when it is set. */
  count: string;
  /** Whether its rows are shown. If not, it is one box, and a click on that gives `opened`. */
  expanded: boolean;
  opened: Value;
  /** The keys that have a row. Problems under any other key are listed below the rows. */
  keys: RowId[];
  adder: { noun: string; add(): void } | undefined;
  /** Draws the rows, each with room for so many rows of its own. */
  children: (room: number) => ReactNode;
}

const ROWS = ':scope > .field-rows';

/** A power of two, so that it seldom changes and the rows are seldom drawn again. */
function share(room: number, value: Value): number {
  const inner =
    value.kind === 'object' ? value.members.map((each) => each.value) : value.kind === 'array' ? value.items : [];
  const containers = inner.filter(({ kind }) => kind === 'object' || kind === 'array').length;
  return room / 2 ** Math.floor(Math.log2(Math.max(containers, 1)));
}

/** The frame of an object or an array: its state on the right of its name, and its rows below. */
export function Container({ field, empty, count, expanded, opened, keys, adder, children }: Props) {
  const { declared, forks, depth, room, problems, aria } = useSlot();
  const [asked, setAsked] = useState(false);
  const folded = expanded && !asked && keys.length > room;
  const value = field.formData ?? UNSET;
  const name = aria['aria-label'];
  const change = (next: Value) => field.onChange(next, []);
  const state = value.kind === 'null' ? 'null' : isSet(value) ? count : unsetWords(declared);

  function reveal() {
    setAsked(true);
    if (!folded) change(opened);
  }

  if (!expanded || folded)
    return (
      <div className="field-control field-box" data-state={isSet(value) ? 'set' : 'unset'}>
        <button
          type="button"
          className="field-state"
          aria-label={`${folded ? 'Show' : 'Add to'} ${name}`}
          data-invalid={aria['aria-invalid'] || problems.length > 0}
          aria-describedby={aria['aria-describedby']}
          onClick={(event) => changeAndFocus(event, reveal, ROWS)}
        >
          <span className="clip">{state}</span>
          <span className="link">{folded ? 'Show' : '+ Add'}</span>
        </button>
        <StateActions value={value} empty={empty.kind === 'array' ? empty : undefined} onChange={change} />
      </div>
    );

  const unplaced = problems.filter(({ path }) => !keys.some((key) => key === path[depth]));
  const indent: CSSProperties & { '--depth': number } = { '--depth': depth };
  return (
    <>
      {depth > 0 && forks.length === 0 && (
        <div className="field-control field-head">
          <span className="small muted grow clip">{state}</span>
          <StateActions value={value} empty={empty} onChange={change} />
        </div>
      )}
      <fieldset
        className="field-rows"
        style={indent}
        aria-label={depth > 0 ? name : undefined}
        onFocus={() => setAsked(true)}
      >
        {children(share(keys.length > room ? ROOM : room, value))}
        {unplaced.map(({ path, message }, index) => (
          <p key={index} className="small bad">
            {located(path.slice(depth), message)}
          </p>
        ))}
        {adder && (
          <button
            type="button"
            className="link"
            aria-label={`Add ${adder.noun} to ${name}`}
            onClick={(event) => changeAndFocus(event, () => adder.add(), `${ROWS} > .field:last-of-type`)}
          >
            + Add {adder.noun}
          </button>
        )}
      </fieldset>
    </>
  );
}

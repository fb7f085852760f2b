import type { CSSProperties, ReactNode } from 'react';
import { useSlot, type ValueFieldProps } from '../context.ts';
import type { RowId } from '../Slot.tsx';
import { defaultHint } from '../schema/summary.ts';
import { located, UNSET, type Value } from '../value.ts';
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
  children: ReactNode;
}

const ROWS = ':scope > .field-rows';

/** The frame of an object or an array: its state on the right of its name, and its rows below. */
export function Container({ field, empty, count, expanded, opened, keys, adder, children }: Props) {
  const { declared, forks, depth, problems, aria } = useSlot();
  const value = field.formData ?? UNSET;
  const name = aria['aria-label'];
  const change = (next: Value) => field.onChange(next, []);
  const blank = value.kind === 'null' ? 'null' : ['not sent', defaultHint(declared)].filter(Boolean).join(' · ');

  if (!expanded)
    return (
      <div className="field-control field-box" data-state={value.kind === 'null' ? 'set' : 'unset'}>
        <button
          type="button"
          className="field-state"
          aria-label={`Add to ${name}`}
          aria-describedby={aria['aria-describedby']}
          onClick={(event) => changeAndFocus(event, () => change(opened), ROWS)}
        >
          <span className="clip">{blank}</span>
          <span className="link">+ Add</span>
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
          <span className="small muted grow clip">{value.kind === empty.kind ? count : blank}</span>
          <StateActions value={value} empty={empty} onChange={change} />
        </div>
      )}
      <fieldset className="field-rows" style={indent} aria-label={depth > 0 ? name : undefined}>
        {children}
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

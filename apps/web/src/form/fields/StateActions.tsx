import { useSlot } from '../context.ts';
import { isNullable } from '../schema/control.ts';
import { isSet, NULL, UNSET, type Value, valueText } from '../value.ts';
import { Action } from './Action.tsx';

interface Props {
  value: Value;
  /** The empty value of the field's type, where filling in nothing does not give it. */
  empty?: Value | undefined;
  /** The field is a text box, where deleting the text unsets it. */
  typed?: boolean;
  onChange: (value: Value) => void;
}

/** Keeps unset, null and empty apart, and each one click away. */
export function StateActions({ value, empty, typed = false, onChange }: Props) {
  const { shape, forks, aria, remove } = useSlot();
  const name = aria['aria-label'];
  // Where a whole union allows null, its branch picker offers it.
  const nullable = isNullable(shape) && !(forks[0] && isNullable(forks[0].shape));
  const blank = !isSet(value) || value.kind === 'null';
  return (
    <>
      {empty && blank && (
        <Action label={`Set ${name} to an empty ${empty.kind}`} onClick={() => onChange(empty)}>
          <code>{valueText(empty)}</code>
        </Action>
      )}
      {nullable && (typed ? !isSet(value) : value.kind !== 'null') && (
        <Action label={`Set ${name} to null`} onClick={() => onChange(NULL)}>
          <code>null</code>
        </Action>
      )}
      {isSet(value) && !remove && (typed || forks.length === 0) && (
        <Action label={`Unset ${name}`} tabStop={!typed} onClick={() => onChange(UNSET)}>
          unset
        </Action>
      )}
    </>
  );
}

// The place of one value in the form. It reads the schema one level deep and hands RJSF only that: RJSF's own
// resolution would round numbers, run patterns on the page's thread and throw on a dangling $ref.
import type { RJSFSchema } from '@rjsf/utils';
import { memo, useId } from 'react';
import type { Problem } from './check/explain.ts';
import { SlotContext, type SlotState, type ValueFieldProps } from './context.ts';
import { fieldFor } from './fieldFor.ts';
import { resolve } from './schema/resolve.ts';
import type { Shape } from './schema/shape.ts';
import { leafProblem, located, UNSET, type Value } from './value.ts';

/** A declared property by its name; an item or a further member by its index. */
export type RowId = string | number;

interface Props {
  id: RowId;
  name: string;
  shape: Shape;
  value: Value;
  depth: number;
  room: number;
  problems: Problem[];
  registry: ValueFieldProps['registry'];
  required?: boolean;
  open?: boolean;
  /** The accessible name of the box in which `name` can be changed. */
  keyLabel?: string;
  onChange: (id: RowId, value: Value) => void;
  onRename?: (id: RowId, key: string) => void;
  onRemove?: ((id: RowId) => void) | undefined;
}

const NONE: Problem[] = [];

/** The problems at or below one key. A row that has none always gets the same list, and is not drawn again. */
export function problemsUnder(problems: Problem[], depth: number, key: RowId): Problem[] {
  const under = problems.filter(({ path }) => path[depth] === key);
  return under.length > 0 ? under : NONE;
}

const ignore = () => undefined;

export const Slot = memo(function Slot(props: Props) {
  const { id, name, value, depth, problems, registry, keyLabel, onChange, onRename, onRemove } = props;
  const fieldId = useId();
  const { shape, forks } = resolve(props.shape, value);
  const field = fieldFor(shape, value);

  const hasRows = field === 'ObjectField' || field === 'ArrayField';
  const own = problems.filter(({ path }) => !hasRows || path.length === depth);
  const typing = leafProblem(value);
  const errors = typing ? [typing] : own.map(({ path, message }) => located(path.slice(depth), message));

  const slot: SlotState = {
    declared: props.shape,
    shape,
    forks,
    depth,
    index: typeof id === 'number' && !keyLabel ? id : undefined,
    room: props.room,
    open: props.open ?? false,
    problems: hasRows ? problems.filter(({ path }) => path.length > depth) : NONE,
    aria: {
      'aria-label': name || '""',
      'aria-describedby': `${fieldId}type ${fieldId}notes`,
      'aria-invalid': errors.length > 0,
    },
    replace: (next) => onChange(id, next),
    entry: keyLabel && onRename ? { key: name, label: keyLabel, rename: (key) => onRename(id, key) } : undefined,
    remove: onRemove && (() => onRemove(id)),
  };

  // Noting the branches keeps a half-typed value from being taken for another one.
  const branches = forks.flatMap((fork) => fork.taken?.label ?? []);
  const change = (next: Value = UNSET) => onChange(id, branches.length > 0 ? { ...next, branches } : next);

  const schema: RJSFSchema = { description: shape.get('description')?.string ?? '' };
  const { SchemaField } = registry.fields;
  return (
    <SlotContext value={slot}>
      {SchemaField && (
        <SchemaField
          name={name}
          schema={schema}
          uiSchema={{ 'ui:field': field }}
          fieldPathId={{ $id: fieldId, path: [] }}
          formData={value}
          errorSchema={{ __errors: errors }}
          required={props.required ?? false}
          registry={registry}
          onChange={change}
          onBlur={ignore}
          onFocus={ignore}
        />
      )}
    </SlotContext>
  );
});

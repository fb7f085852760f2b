import { countOf } from '@wirebench/wire';
import { useSlot, type ValueFieldProps } from '../context.ts';
import { blankValue } from '../defaults.ts';
import { problemsUnder, type RowId, Slot } from '../Slot.tsx';
import { itemShape, itemsOf } from '../schema/children.ts';
import { useStableCallback } from '../useStableCallback.ts';
import { EMPTY_ARRAY, isSet, UNSET, type Value } from '../value.ts';
import { Container } from './Container.tsx';

/** A list, a tuple, or a tuple that a list follows. */
export function ArrayField(field: ValueFieldProps) {
  const { name, formData: value = UNSET, registry, onChange } = field;
  const { shape, depth, open, problems } = useSlot();
  const { slots, rest } = itemsOf(shape);
  const held = value.kind === 'array' ? value.items : [];
  const items = Array.from({ length: Math.max(held.length, slots.length) }, (_, index) => held[index] ?? UNSET);
  const array = (next: Value[]): Value => ({ kind: 'array', items: next });
  const longer = array([...items, blankValue(rest)]);

  const change = useStableCallback((index: RowId, item: Value) => onChange(array(items.with(Number(index), item)), []));
  const remove = useStableCallback((index: RowId) => onChange(array(items.toSpliced(Number(index), 1)), []));
  const closed = slots.length > 0 && (rest.forbidden || items.length >= (shape.number('maxItems') ?? Infinity));

  return (
    <Container
      field={field}
      empty={EMPTY_ARRAY}
      count={held.some(isSet) ? countOf(held.filter(isSet).length, 'item') : 'empty'}
      expanded={value.kind === 'array' || (open && slots.length > 0 && !isSet(value))}
      opened={slots.length > 0 ? EMPTY_ARRAY : longer}
      keys={items.map((_, index) => index)}
      adder={closed ? undefined : { noun: 'item', add: () => onChange(longer, []) }}
    >
      {(room) =>
        items.map((item, index) => (
          <Slot
            key={index}
            id={index}
            name={`${name}[${index}]`}
            shape={itemShape(shape, index)}
            value={item}
            depth={depth + 1}
            room={room}
            problems={problemsUnder(problems, depth, index)}
            registry={registry}
            onChange={change}
            onRemove={index < slots.length ? undefined : remove}
          />
        ))
      }
    </Container>
  );
}

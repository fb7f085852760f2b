import { countOf } from '@wirebench/wire';
import { useDeferredValue } from 'react';
import { useSlot, type ValueFieldProps } from '../context.ts';
import { blankValue, withMember } from '../defaults.ts';
import { problemsUnder, type RowId, Slot } from '../Slot.tsx';
import { itemsOf, otherMembersOf, propertiesOf } from '../schema/children.ts';
import type { Shape } from '../schema/shape.ts';
import { useStableCallback } from '../useStableCallback.ts';
import { EMPTY_OBJECT, isSet, type Member, UNSET, type Value } from '../value.ts';
import { Container } from './Container.tsx';

const FIRST_SCREEN = 24;

const rowsIn = (shape: Shape) => propertiesOf(shape).size + itemsOf(shape).slots.length;

/** The declared properties, then every other member that the value holds, with its key open to change. */
export function ObjectField(field: ValueFieldProps) {
  const { name, formData: value = UNSET, registry, onChange } = field;
  const { shape, forks, depth, open, problems } = useSlot();
  const object = value.kind === 'object' ? value : EMPTY_OBJECT;
  const properties = propertiesOf(shape);
  const others = otherMembersOf(shape);
  // A long form paints its first screen at once, and the rest without holding up the page.
  const whole = useDeferredValue(true, properties.size <= FIRST_SCREEN);

  // Of duplicate keys the last fills the property's row, and the earlier ones show as further members.
  const declaredAt = new Map<RowId, number>();
  for (const [index, { key, origin }] of object.members.entries())
    if (origin !== 'added' && properties.has(key)) declaredAt.set(key, index);
  const further = [...object.members.entries()].filter(
    ([index, member]) => declaredAt.get(member.key) !== index && (isSet(member.value) || member.origin === 'added'),
  );

  const update = (members: Member[]) => onChange({ ...object, members }, []);
  const change = useStableCallback((id: RowId, next: Value) => {
    const index = typeof id === 'number' ? id : (declaredAt.get(id) ?? -1);
    const member = object.members[index];
    if (!member) return onChange(withMember(object, { key: String(id), value: next }, shape), []);
    const origin = typeof id === 'number' ? 'added' : undefined;
    return update(object.members.with(index, { ...member, value: next, origin }));
  });
  const rename = useStableCallback((id: RowId, key: string) =>
    update(object.members.map((each, index) => (index === id ? { key, value: each.value, origin: 'added' } : each))),
  );
  const remove = useStableCallback((id: RowId) => update(object.members.filter((_, index) => index !== id)));
  const added: Value = {
    ...object,
    members: [...object.members, { key: '', value: blankValue(others), origin: 'added' }],
  };

  // An object that lists its properties and is silent about others is not meant as a map.
  const isMap = !others.forbidden && (others.parts.length > 0 || (!shape.get('properties') && forks.length === 0));
  const sent = object.members.filter((member) => isSet(member.value));
  const lastByKey = new Map(sent.map((member) => [member.key, member]));
  const repeated = sent.find((member) => lastByKey.get(member.key) !== member);
  const row = { depth: depth + 1, registry, onChange: change };
  return (
    <Container
      field={field}
      empty={EMPTY_OBJECT}
      count={sent.length > 0 ? `${countOf(sent.length, 'key')} set` : 'empty'}
      expanded={value.kind === 'object' || (open && properties.size > 0 && !isSet(value))}
      opened={properties.size === 0 && isMap ? added : EMPTY_OBJECT}
      keys={[...properties.keys(), ...further.map(([, member]) => member.key)]}
      adder={isMap ? { noun: 'entry', add: () => onChange(added, []) } : undefined}
    >
      {(room) => (
        <>
          {depth === 0 && properties.size + further.length + forks.length === 0 && <p className="muted">No fields.</p>}
          {[...properties].slice(0, whole ? undefined : FIRST_SCREEN).map(([key, property]) => (
            <Slot
              {...row}
              room={room}
              key={key}
              id={key}
              name={key}
              shape={property.shape}
              value={object.members[declaredAt.get(key) ?? -1]?.value ?? UNSET}
              required={property.required}
              // One level at a time, so that a recursive schema ends.
              open={property.required && isSet(value) && properties.size * rowsIn(property.shape) <= room}
              problems={problemsUnder(problems, depth, key)}
            />
          ))}
          {further.map(([index, member], place) => (
            <Slot
              {...row}
              room={room}
              key={place}
              id={index}
              name={member.key}
              keyLabel={`Key ${place + 1} of ${name}`}
              shape={others}
              value={member.value}
              problems={problemsUnder(problems, depth, member.key)}
              onRename={rename}
              onRemove={remove}
            />
          ))}
          {repeated && <p className="small warn">The key {JSON.stringify(repeated.key)} is sent more than once.</p>}
        </>
      )}
    </Container>
  );
}

// What the schema contributes to a value: the defaults and constants of required properties, and nothing else.
import { oncePer } from '@wirebench/wire';
import { itemShape, memberShape, propertiesOf } from './schema/children.ts';
import { constantOf, controlOf } from './schema/control.ts';
import { type Fuel, resolve } from './schema/resolve.ts';
import type { Shape } from './schema/shape.ts';
import { EMPTY_ARRAY, EMPTY_OBJECT, type Member, type ObjectValue, UNSET, type Value, valueFromJson } from './value.ts';

export type Defaults = 'required' | 'all';

const MAX_DEPTH = 8;

/** Adds a member where the schema's order puts it, leaving the others where they are. */
export function withMember(object: ObjectValue, member: Member, shape: Shape): ObjectValue {
  const position = ({ key }: Member) => propertiesOf(shape).get(key)?.position ?? Infinity;
  const own = position(member);
  const next = object.members.findIndex((each) => position(each) > own);
  return { ...object, members: object.members.toSpliced(next < 0 ? object.members.length : next, 0, member) };
}

const given = (json: string | undefined) =>
  json === undefined ? undefined : { value: valueFromJson(json), size: json.length };
const defaultIn = oncePer((shape: Shape) => given(shape.get('default')?.text));
const constantIn = oncePer((shape: Shape) => given(constantOf(shape)?.json));

/** What a new item or a newly chosen branch starts as. */
export function blankValue(shape: Shape): Value {
  const { kind } = controlOf(shape);
  return constantIn(shape)?.value ?? (kind === 'object' ? EMPTY_OBJECT : kind === 'array' ? EMPTY_ARRAY : UNSET);
}

const sameItems = <Item>(before: Item[], after: Item[]) =>
  before.length === after.length && before.every((item, index) => item === after[index]);

/**
 * The value with the schema's part worked out afresh, so that a stored draft follows a schema that has changed.
 * Subtrees that do not change keep their identity, and their fields are not drawn again.
 */
export function withDefaults(root: Value, rootShape: Shape, defaults: Defaults): Value {
  // References can repeat one default, or one required object, without limit: these count characters and properties.
  const fuel: Fuel = { left: 1_000_000 };
  const explored: Fuel = { left: 5000 };
  const open = new Set<Shape>();

  function supplied(shape: Shape, required: boolean): Value | undefined {
    if (!required && defaults !== 'all') return undefined;
    const stated = (required ? constantIn(shape) : undefined) ?? defaultIn(shape);
    // An answer to a question cannot hold null.
    if (defaults === 'all' && stated?.value.kind === 'null') return undefined;
    if (stated) return (fuel.left -= stated.size) < 0 ? undefined : stated.value;
    // A required object is sent for the sake of the defaults inside it, and otherwise left to the person.
    if (!required || controlOf(shape).kind !== 'object' || open.has(shape) || open.size >= MAX_DEPTH) return undefined;
    if (explored.left < 0) return undefined;
    explored.left -= 1 + propertiesOf(shape).size;
    open.add(shape);
    const inner = supply(EMPTY_OBJECT, shape);
    open.delete(shape);
    return inner.members.length > 0 ? inner : undefined;
  }

  function supply(object: ObjectValue, declared: Shape): ObjectValue {
    let filled = object;
    // A default can meet a condition that requires further properties.
    for (let seen: Shape | undefined, round = 0; round < 4; round++) {
      const { shape } = resolve(declared, filled);
      if (shape === seen || controlOf(shape).kind === 'broken') break;
      seen = shape;
      const present = new Set(filled.members.map((member) => member.key));
      for (const [key, property] of propertiesOf(shape)) {
        const value = present.has(key) ? undefined : supplied(property.shape, property.required);
        if (value) filled = withMember(filled, { key, value, origin: 'default' }, shape);
      }
    }
    return filled;
  }

  function visit(value: Value, declared: Shape): Value {
    if (value.kind === 'array') {
      const { shape } = resolve(declared, value);
      const items = value.items.map((item, index) => visit(item, itemShape(shape, index)));
      return sameItems(value.items, items) ? value : { ...value, items };
    }
    if (value.kind !== 'object') return value;
    const own = { ...value, members: value.members.filter((member) => member.origin !== 'default') };
    const filled = value.exact ? value : supply(own, declared);
    const { shape } = resolve(declared, filled);
    const members = filled.members.map((member) => {
      const inner = member.origin === 'default' ? member.value : visit(member.value, memberShape(shape, member.key));
      return inner === member.value ? member : { ...member, value: inner };
    });
    return sameItems(value.members, members) ? value : { ...value, members };
  }

  return visit(root, rootShape);
}

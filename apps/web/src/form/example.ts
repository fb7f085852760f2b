// Makes up a plausible value, preferring the schema's own examples and defaults.
import { withMember } from './defaults.ts';
import { itemShape, itemsOf, propertiesOf } from './schema/children.ts';
import { constantOf, controlOf } from './schema/control.ts';
import { type Fuel, resolve } from './schema/resolve.ts';
import type { Shape } from './schema/shape.ts';
import {
  EMPTY_OBJECT,
  isSet,
  memberValue,
  NULL,
  type ObjectValue,
  stringValue,
  type Value,
  valueFromJson,
} from './value.ts';

const BY_FORMAT = new Map(
  Object.entries({
    'date-time': '2026-01-31T09:30:00Z',
    date: '2026-01-31',
    time: '09:30:00Z',
    duration: 'PT15M',
    email: 'ada@example.com',
    uri: 'https://example.com/',
    url: 'https://example.com/',
    hostname: 'example.com',
    ipv4: '192.0.2.1',
    ipv6: '2001:db8::1',
    uuid: '3f2b8c1e-5d4a-4b6f-9a7c-0e1d2c3b4a59',
    byte: 'ZXhhbXBsZQ==',
    base64: 'ZXhhbXBsZQ==',
  }),
);

const MAX_DEPTH = 6;

function stated(shape: Shape): string | undefined {
  const nodes = [shape.get('examples')?.items[0], shape.get('example'), shape.get('default')];
  return nodes.find((node) => node && node.kind !== 'null')?.text;
}

function exampleString(shape: Shape): string {
  const known = BY_FORMAT.get((shape.get('format') ?? shape.get('contentEncoding'))?.string ?? '');
  return (
    known ?? 'example'.padEnd(Math.min(shape.number('minLength') ?? 0, 1000), 'x').slice(0, shape.number('maxLength'))
  );
}

function exampleNumber(shape: Shape): string {
  const [over, under] = [shape.number('exclusiveMinimum'), shape.number('exclusiveMaximum')];
  const low = shape.number('minimum') ?? over ?? -Infinity;
  const high = shape.number('maximum') ?? under ?? Infinity;
  const step = shape.number('multipleOf') || 1;
  const near = Math.ceil(Math.min(Math.max(1, low), high) / step);
  const candidates = [near, near + 1, near - 1].map((steps) => Number((steps * step).toPrecision(15)));
  const found = [...candidates, (low + high) / 2].find(
    (each) =>
      Math.abs(each) <= Number.MAX_SAFE_INTEGER && each >= low && each <= high && each !== over && each !== under,
  );
  return found === undefined ? (shape.get('minimum')?.text ?? '1') : String(found);
}

function fillObject(start: ObjectValue, declared: Shape, depth: number, fuel: Fuel): ObjectValue {
  let object = start;
  // A second round reaches the properties that the first one's values made required.
  for (let round = 0; round < 2; round++) {
    const { shape } = resolve(declared, object);
    const properties = [...propertiesOf(shape)];
    const anyRequired = properties.some(([, property]) => property.required);
    for (const [key, { shape: inner, required }] of properties) {
      // A made-up optional value, such as a cursor, mostly makes a call fail.
      const wanted = required || (depth < 2 && (!anyRequired || stated(inner) !== undefined));
      if (!wanted || inner.forbidden || isSet(memberValue(object, key)) || fuel.left <= 0) continue;
      const others = { ...object, members: object.members.filter((member) => member.key !== key) };
      object = withMember(others, { key, value: exampleOf(inner, depth + 1, fuel) }, shape);
    }
  }
  return object;
}

function exampleOf(shape: Shape, depth: number, fuel: Fuel, variant = 0): Value {
  const given = constantOf(shape)?.json ?? stated(shape);
  if (fuel.left-- <= 0 || depth > 2 * MAX_DEPTH) return NULL;
  if (given !== undefined) {
    fuel.left -= given.length / 100;
    return valueFromJson(given);
  }
  if (depth > MAX_DEPTH && shape.orNull) return NULL;
  const control = controlOf(shape);
  switch (control.kind) {
    case 'choice':
      return valueFromJson(control.choices[variant % control.choices.length]?.json ?? 'null');
    case 'union': {
      const [first] = control.branches;
      const value = first ? exampleOf(shape.with(first.node), depth, fuel) : NULL;
      return { ...value, branches: [first?.label ?? '', ...(value.branches ?? [])] };
    }
    case 'number':
      return { kind: 'number', text: exampleNumber(shape) };
    case 'boolean':
      return { kind: 'boolean', text: 'false' };
    case 'object':
      return fillObject(EMPTY_OBJECT, shape, depth, fuel);
    case 'array': {
      const { slots, rest } = itemsOf(shape);
      const least = Math.max(slots.length, shape.number('minItems') ?? 0, depth < 4 && !rest.forbidden ? 1 : 0);
      const length = Math.min(least, shape.number('maxItems') ?? Infinity, 50);
      const items = Array.from({ length }, (_, index) => exampleOf(itemShape(shape, index), depth + 1, fuel, index));
      return { kind: 'array', items };
    }
    default:
      return stringValue(exampleString(shape));
  }
}

/** Fills what is still empty, and keeps what the person has set. */
export function withExample(value: Value, declared: Shape): Value {
  const fuel = { left: 600 };
  if (value.kind !== 'object') return exampleOf(declared, 0, fuel);
  const branches = resolve(declared, value).forks.flatMap((fork) => (fork.taken ?? fork.branches[0])?.label ?? []);
  return fillObject({ ...value, branches }, declared, 0, fuel);
}

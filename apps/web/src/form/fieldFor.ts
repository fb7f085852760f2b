import { itemsOf } from './schema/children.ts';
import { type Choice, controlOf, isNullable } from './schema/control.ts';
import type { Shape } from './schema/shape.ts';
import { isSet, type Value, valueIdentity } from './value.ts';

export type FieldName = `${'String' | 'Number' | 'Choice' | 'ChoiceList' | 'Object' | 'Array' | 'Json' | 'Null'}Field`;

const BOOLEANS: Choice[] = ['true', 'false'].map((json) => ({ json, identity: json }));
const MAX_CHECKBOXES = 24;

export function choicesOf(shape: Shape): Choice[] {
  const control = controlOf(shape);
  return control.kind === 'choice' ? control.choices : control.kind === 'boolean' ? BOOLEANS : [];
}

function isListed(shape: Shape, value: Value): boolean {
  const identity = valueIdentity(value);
  return value.kind !== 'json' && choicesOf(shape).some((choice) => choice.identity === identity);
}

/** Check boxes can show a list of a few known values, each at most once. */
function suitsCheckboxes(shape: Shape, items: Value[]): boolean {
  const { slots, rest } = itemsOf(shape);
  return (
    slots.length === 0 &&
    controlOf(rest).kind === 'choice' &&
    choicesOf(rest).length <= MAX_CHECKBOXES &&
    items.every((item) => isListed(rest, item)) &&
    new Set(items.map(valueIdentity)).size === items.length
  );
}

/** The field that shows this value. One that the schema's control cannot show gets a JSON box, so it is never lost. */
export function fieldFor(shape: Shape, value: Value): FieldName {
  const { kind } = controlOf(shape);
  const blank = !isSet(value) || (value.kind === 'null' && isNullable(shape));
  if (kind === 'choice' || kind === 'boolean') return blank || isListed(shape, value) ? 'ChoiceField' : 'JsonField';
  if (kind === 'union') return value.kind === 'object' ? 'ObjectField' : blank ? 'NullField' : 'JsonField';
  if (kind === 'never' && blank) return 'NullField';
  if (!blank && value.kind !== kind) return 'JsonField';
  switch (kind) {
    case 'string':
      // A text box would turn a carriage return into a line feed.
      return value.kind === 'string' && String(JSON.parse(value.text)).includes('\r') ? 'JsonField' : 'StringField';
    case 'number':
      return 'NumberField';
    case 'object':
      return 'ObjectField';
    case 'array':
      return suitsCheckboxes(shape, value.kind === 'array' ? value.items : []) ? 'ChoiceListField' : 'ArrayField';
    default:
      return 'JsonField';
  }
}

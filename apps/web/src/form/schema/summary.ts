// The few words under a field's name, such as "integer, 1 to 20".
import { compactJson } from '@wirebench/wire';
import { itemsOf, otherMembersOf, propertiesOf } from './children.ts';
import { controlOf, isNullable, typesOf } from './control.ts';
import { type Shape, TYPE_NODES } from './shape.ts';

function bound(shape: Shape, keyword: string): string | undefined {
  // zod gives every integer the bounds of a safe JavaScript integer, which say nothing about the field.
  const number = shape.number(keyword);
  return number === undefined || Math.abs(number) === Number.MAX_SAFE_INTEGER ? undefined : shape.get(keyword)?.text;
}

function range(shape: Shape, lowKeyword: string, highKeyword: string, unit = ''): string | undefined {
  const low = bound(shape, lowKeyword);
  const high = bound(shape, highKeyword);
  const counted = (count: string) => (unit ? `${count} ${unit}${count === '1' ? '' : 's'}` : count);
  if (low && high) return low === high ? counted(low) : `${low} to ${counted(high)}`;
  return low ? `at least ${counted(low)}` : high && `at most ${counted(high)}`;
}

function noun(shape: Shape): string {
  const control = controlOf(shape);
  const of = (inner: Shape) => (typesOf(inner).length === 1 ? ` of ${typesOf(inner).join()}s` : '');
  switch (control.kind) {
    case 'choice':
      return control.choices.length === 1 ? 'constant' : `one of ${control.choices.length}`;
    case 'union': {
      const labels = control.branches.map((branch) => branch.label);
      return labels.every((label) => TYPE_NODES.has(label)) ? labels.join(' or ') : `one of ${labels.length} kinds`;
    }
    case 'array':
      return itemsOf(shape).slots.length > 0 ? 'tuple' : `array${of(itemsOf(shape).rest)}`;
    case 'object':
      return propertiesOf(shape).size === 0 && of(otherMembersOf(shape)) ? `map${of(otherMembersOf(shape))}` : 'object';
    case 'never':
      return 'not allowed';
    case 'any':
    case 'broken':
      return 'any JSON';
    default:
      return typesOf(shape).includes('number') ? 'number' : typesOf(shape).join();
  }
}

export function summaryOf(shape: Shape): string {
  const worded = (words: string, keyword: string) => bound(shape, keyword)?.replace(/^/, `${words} `);
  return [
    noun(shape) + (isNullable(shape) ? ' or null' : ''),
    shape.get('format')?.string,
    range(shape, 'minimum', 'maximum'),
    worded('over', 'exclusiveMinimum'),
    worded('under', 'exclusiveMaximum'),
    worded('in steps of', 'multipleOf'),
    range(shape, 'minLength', 'maxLength', 'character'),
    range(shape, 'minItems', 'maxItems', 'item'),
    shape.get('deprecated')?.text === 'true' && 'deprecated',
  ]
    .filter(Boolean)
    .join(', ')
    .slice(0, 200);
}

export function defaultHint(shape: Shape): string | undefined {
  const node = shape.get('default');
  return node && `default ${compactJson(node.text.slice(0, 200))}`;
}

export const unsetWords = (shape: Shape): string => ['not sent', defaultHint(shape)].filter(Boolean).join(' · ');

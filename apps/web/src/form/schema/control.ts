// Decides which control a shape gets.
import { compactJson, oncePer } from '@wirebench/wire';
import { identityOf } from '../value.ts';
import { itemsOf, propertiesOf } from './children.ts';
import type { SchemaNode } from './node.ts';
import { alternativesOf, type Shape, shapeOf, TYPE_NODES, tooMany } from './shape.ts';

export interface Choice {
  json: string;
  identity: string;
  title?: string | undefined;
  description?: string | undefined;
}

export interface Branch {
  label: string;
  node: SchemaNode;
}

export type Control =
  | { kind: 'string' | 'number' | 'boolean' | 'object' | 'array' | 'any' | 'never' }
  | { kind: 'choice'; choices: Choice[] }
  | { kind: 'union'; branches: Branch[] }
  | { kind: 'broken'; problem: string };

const LIMITS = { slots: 500, branches: 200, choices: 5000 };

function within(what: keyof typeof LIMITS, count: number, control: () => Control): Control {
  return count <= LIMITS[what] ? control() : { kind: 'broken', problem: tooMany(what, LIMITS[what]) };
}

const NULL_CHOICE: Choice = { json: 'null', identity: 'null' };

const choiceOf = (node: SchemaNode): Choice => ({ json: compactJson(node.text), identity: identityOf(node.text) });

const enumChoices = oncePer((list: SchemaNode): Choice[] => {
  const titles = list.parent?.get('enumNames')?.items;
  return list.items.map((node, index) => ({ ...choiceOf(node), title: titles?.[index]?.string }));
});

/** The values that `const` and `enum` leave; undefined if neither is there. */
export const listedIn = oncePer((shape: Shape): Choice[] | undefined => {
  const lists = [...shape.all('const').map((node) => [choiceOf(node)]), ...shape.all('enum').map(enumChoices)];
  if (lists.length === 0) return undefined;
  return lists.reduce((kept, list) => {
    const allowed = new Set(list.map((choice) => choice.identity));
    return kept.filter((choice) => allowed.has(choice.identity));
  });
});

/** A union of nothing but constants is a pick list, with each branch's title and description. */
const unionChoices = oncePer((union: SchemaNode): Choice[] | undefined => {
  const shapes = alternativesOf(union).nodes.map(shapeOf);
  if (!shapes.every(listedIn)) return undefined;
  const choices = shapes.flatMap((shape) => {
    const listed = listedIn(shape) ?? [];
    const words = { title: shape.get('title')?.string, description: shape.get('description')?.string };
    return listed.length === 1 ? listed.map((choice) => ({ ...choice, ...words })) : listed;
  });
  const lacksNull = shapes.some(({ orNull }) => orNull) && !choices.some(({ json }) => json === 'null');
  return lacksNull ? [...choices, NULL_CHOICE] : choices;
});

export const choiceLabel = ({ json, title }: Choice): string =>
  title ?? (/^"[^"\\\s]([^"\\]*[^"\\\s])?"$/.test(json) ? json.slice(1, -1) : json);

/** The one value that a shape allows, if it allows only one. */
export function constantOf(shape: Shape): Choice | undefined {
  const listed = listedIn(shape);
  return listed?.length === 1 && !shape.orNull ? listed[0] : undefined;
}

const IMPLIED_BY = {
  object: ['properties', 'additionalProperties', 'patternProperties', 'required'],
  array: ['items', 'prefixItems'],
  string: ['pattern', 'minLength', 'maxLength', 'contentEncoding'],
  number: ['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum', 'multipleOf'],
};

/** The types other than null: those declared, or else the one that the other keywords imply. */
export function typesOf(shape: Shape): string[] {
  const implied = () => Object.entries(IMPLIED_BY).find(([, keywords]) => keywords.some((each) => shape.get(each)));
  return shape.types?.filter((type) => type !== 'null') ?? implied()?.slice(0, 1).map(String) ?? [];
}

export const isNullable = (shape: Shape): boolean => shape.orNull || shape.types?.includes('null') === true;

/** A branch is known by its title, its discriminator, the name of its definition, or what it holds. */
function branchLabel(node: SchemaNode): string {
  const shape = shapeOf(node);
  const properties = [...propertiesOf(shape)];
  const tag = constantOf(shape) ?? properties.map(([, each]) => constantOf(each.shape)).find(Boolean);
  const required = properties.filter(([, each]) => each.required);
  const names = (required.length > 0 ? required : properties).slice(0, 3).map(([name]) => name);
  const type = typesOf(shape).join(' or ');
  const itemType = typesOf(itemsOf(shape).rest).join(' or ');
  return (
    shape.get('title')?.string ||
    (tag && choiceLabel(tag)) ||
    node.get('$ref')?.string?.split('/').at(-1) ||
    (names.length > 0 && `{${names.join(', ')}}`) ||
    (listedIn(shape) && 'listed value') ||
    (itemType && `array of ${itemType}`) ||
    shape.get('format')?.string ||
    type ||
    (shape.openUnions.length > 0 ? 'other' : 'any')
  );
}

const branchesOf = oncePer((union: SchemaNode): Branch[] => {
  const branches = alternativesOf(union).nodes.map((node) => ({ node, label: branchLabel(node) }));
  return branches.map(({ node, label }, index) => ({
    node,
    label: branches.some((other) => other.node !== node && other.label === label) ? `${label} (${index + 1})` : label,
  }));
});

function typedControl(shape: Shape): Control {
  const types = typesOf(shape);
  const unknown = types.find((type) => !TYPE_NODES.has(type));
  if (unknown !== undefined) return { kind: 'broken', problem: `"${unknown}" is not a JSON Schema type.` };
  const distinct = types.filter((type) => type !== 'integer' || !types.includes('number'));
  if (distinct.length > 1) {
    const branches = distinct.flatMap((type) => [...TYPE_NODES].filter(([name]) => name === type));
    return { kind: 'union', branches: branches.map(([label, node]) => ({ label, node })) };
  }
  const [type] = distinct;

  if (type === 'array') return within('slots', itemsOf(shape).slots.length, () => ({ kind: type }));
  if (type === 'object' || type === 'string' || type === 'boolean') return { kind: type };
  if (type) return { kind: 'number' };
  if (!shape.types) return { kind: 'any' };
  if (isNullable(shape)) return { kind: 'choice', choices: [NULL_CHOICE] };
  return { kind: 'broken', problem: 'No type is allowed by every part of the schema.' };
}

export const controlOf = oncePer((shape: Shape): Control => {
  if (shape.problem) return { kind: 'broken', problem: shape.problem };
  if (shape.forbidden) return { kind: 'never' };
  const [union] = shape.openUnions;
  const choices = listedIn(shape) ?? (union && unionChoices(union));
  if (choices?.length === 0) return { kind: 'broken', problem: 'The list of allowed values is empty.' };
  if (choices) return within('choices', choices.length, () => ({ kind: 'choice', choices }));
  if (!union) return typedControl(shape);
  return within('branches', union.children.size, () => ({ kind: 'union', branches: branchesOf(union) }));
});

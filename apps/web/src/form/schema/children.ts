// What a shape says about the members of an object and the items of an array.
import { addTo, oncePer } from '@wirebench/wire';
import { SchemaNode } from './node.ts';
import { type Shape, shapeOfAll } from './shape.ts';

export interface Property {
  shape: Shape;
  required: boolean;
  position: number;
}

/** The shape of members that `properties` does not name. */
export const otherMembersOf = oncePer((shape: Shape): Shape => {
  // A pattern never runs on the page's thread, so a key is offered every patterned schema; the check tells which holds.
  const patterned = shape.all('patternProperties').flatMap((node) => [...node.children.values()]);
  const additional = [...shape.all('additionalProperties'), ...shape.all('unevaluatedProperties')];
  const offered = [...patterned, ...additional.filter((node) => node.kind === 'object')];
  if (patterned.length === 0) return shapeOfAll(additional);
  const union = `{"anyOf":[${offered.map((node) => node.text).join()}]}`;
  return shapeOfAll([new SchemaNode(union, patterned[0]?.parent)]);
});

const declaredIn = oncePer((shape: Shape) => {
  const declared = new Map<string, SchemaNode[]>();
  for (const [name, node] of shape.all('properties').flatMap((each) => each.members)) addTo(declared, name, node);
  return declared;
});

/** The named members in the schema's order, then those that only `required` names. */
export const propertiesOf = oncePer((shape: Shape): Map<string, Property> => {
  const declared = declaredIn(shape);
  const required = new Set(shape.all('required').flatMap((node) => node.strings));
  return new Map(
    Array.from(new Set([...declared.keys(), ...required]), (name, position) => {
      const nodes = declared.get(name);
      const own = nodes ? shapeOfAll(nodes) : otherMembersOf(shape);
      return [name, { shape: own, required: required.has(name), position }];
    }),
  );
});

export const memberShape = (shape: Shape, key: string): Shape =>
  propertiesOf(shape).get(key)?.shape ?? otherMembersOf(shape);

/** The slots of a tuple, in either dialect, and the shape of the items after them. */
export const itemsOf = oncePer((shape: Shape): { slots: Shape[]; rest: Shape } => {
  const items = shape.all('items');
  const oldTuple = items.find((node) => node.kind === 'array');
  return {
    slots: (shape.get('prefixItems') ?? oldTuple)?.items.map((node) => shapeOfAll([node])) ?? [],
    rest: shapeOfAll(oldTuple ? shape.all('additionalItems') : items),
  };
});

export const itemShape = (shape: Shape, index: number): Shape => itemsOf(shape).slots[index] ?? itemsOf(shape).rest;

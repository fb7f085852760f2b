// Narrows a shape by the value that it holds: which union branch it is in, and which conditions apply.
import { oncePer } from '@wirebench/wire';
import { EMPTY_OBJECT, isSet, memberValue, type ObjectValue, type Value, valueIdentity } from '../value.ts';
import { itemShape, memberShape, propertiesOf } from './children.ts';
import { type Branch, constantOf, controlOf, isNullable, listedIn, typesOf } from './control.ts';
import { SchemaNode } from './node.ts';
import { type Shape, shapeOf } from './shape.ts';

/** Bounds the work that one question about a schema may take, however its references multiply. */
export interface Fuel {
  left: number;
}

const MAX_NESTED_UNIONS = 8;

function hasType(value: Value, type: string): boolean {
  if (type === 'integer') return value.kind === 'number' && Number.isInteger(Number(value.text));
  return value.kind === type;
}

function inRange(shape: Shape, size: number, low: string, high: string): boolean {
  return size >= (shape.number(low) ?? -Infinity) && size <= (shape.number(high) ?? Infinity);
}

function contentFits(shape: Shape, value: Value, fuel: Fuel): boolean {
  switch (value.kind) {
    case 'number': {
      const number = Number(value.text);
      const excluded = number === shape.number('exclusiveMinimum') || number === shape.number('exclusiveMaximum');
      return (
        !excluded &&
        inRange(shape, number, 'minimum', 'maximum') &&
        inRange(shape, number, 'exclusiveMinimum', 'exclusiveMaximum')
      );
    }
    case 'string':
      return inRange(shape, String(JSON.parse(value.text)).length, 'minLength', 'maxLength');
    case 'array':
      return (
        inRange(shape, value.items.length, 'minItems', 'maxItems') &&
        value.items.every((item, index) => fits(itemShape(shape, index), item, fuel))
      );
    case 'object':
      return (
        [...propertiesOf(shape)].every(([name, { required }]) => !required || isSet(memberValue(value, name))) &&
        value.members.every((each) => !isSet(each.value) || fits(memberShape(shape, each.key), each.value, fuel))
      );
    default:
      return true;
  }
}

/** A quick guess that only lays out the form. Patterns could hang the page, so they are left to the real check. */
function fits(shape: Shape, value: Value, fuel: Fuel): boolean {
  if (fuel.left-- <= 0 || shape.forbidden) return false;
  if (value.kind === 'null' && shape.orNull) return true;
  const listed = listedIn(shape);
  const identity = listed && valueIdentity(value);
  return (
    (listed?.some((choice) => choice.identity === identity) ?? true) &&
    (shape.types?.some((type) => hasType(value, type)) ?? true) &&
    contentFits(shape, value, fuel) &&
    shape.openUnions.every((union) => union.items.some((node) => fits(shapeOf(node), value, fuel))) &&
    shape.all('not').every((node) => !fits(shapeOf(node), value, fuel))
  );
}

const requiring = oncePer((names: SchemaNode) => new SchemaNode(`{"required":${names.text}}`));

function consequences(part: SchemaNode, value: ObjectValue, fuel: Fuel): SchemaNode[] {
  const dependent = ['dependentSchemas', 'dependentRequired', 'dependencies']
    .flatMap((keyword) => part.get(keyword)?.members ?? [])
    .filter(([name]) => isSet(memberValue(value, name)))
    .map(([, node]) => (node.kind === 'array' ? requiring(node) : node));
  const condition = part.get('if');
  const outcome = condition && part.get(fits(shapeOf(condition), value, fuel) ? 'then' : 'else');
  return outcome ? [outcome, ...dependent] : dependent;
}

function withConditions(declared: Shape, value: ObjectValue, fuel: Fuel): Shape {
  let shape = declared;
  // The list grows as it is read: a consequence may hold conditions of its own.
  for (let at = 0, part = shape.parts[0]; part && !shape.problem; part = shape.parts[++at])
    for (const node of consequences(part, value, fuel))
      if (!shape.problem && !shape.parts.includes(node) && node.text !== 'false') shape = shape.with(node);
  return shape;
}

/** How much of a half-filled or wrong value speaks for a branch. */
function resemblance(shared: Shape, branch: Shape, value: Value): number {
  if (value.kind !== 'object') return typesOf(branch).some((type) => hasType(value, type)) ? 1 : 0;
  let score = 0;
  for (const { key, value: member } of value.members) {
    const property = isSet(member) ? propertiesOf(branch).get(key) : undefined;
    const tag = property && constantOf(property.shape);
    if (tag) score += tag.identity === valueIdentity(member) ? 100 : -100;
    else if (property && !propertiesOf(shared).has(key)) score++;
  }
  return score;
}

/** A branch that is a text box can be shown before it is chosen, since an empty box sends nothing. */
export function openingBranch(shape: Shape, [first]: Branch[]): Branch | undefined {
  const kind = first && controlOf(shape.with(first.node)).kind;
  return kind === 'string' || kind === 'number' ? first : undefined;
}

function guessBranch(shape: Shape, branches: Branch[], value: Value, fuel: Fuel): Branch | undefined {
  if (!isSet(value)) return openingBranch(shape, branches);
  if (value.kind === 'null' && isNullable(shape)) return undefined;
  const scored = branches.map((branch) => {
    const own = shapeOf(branch.node);
    return { branch, score: resemblance(shape, own, value) + (fits(own, value, fuel) ? 1000 : 0) };
  });
  const best = scored.reduce((kept, each) => (each.score > kept.score ? each : kept));
  return best.score > 0 ? best.branch : undefined;
}

export interface Fork {
  /** The shape before a branch is taken: what all the branches share. */
  shape: Shape;
  branches: Branch[];
  taken: Branch | undefined;
}

export function resolve(declared: Shape, value: Value): { shape: Shape; forks: Fork[] } {
  const fuel = { left: 1000 };
  const forks: Fork[] = [];
  let shape = declared;
  while (forks.length < MAX_NESTED_UNIONS) {
    if (value.kind === 'object' || !isSet(value))
      shape = withConditions(shape, value.kind === 'object' ? value : EMPTY_OBJECT, fuel);
    const control = controlOf(shape);
    if (control.kind !== 'union') break;
    const { branches } = control;
    const chosen = branches.find((branch) => branch.label === value.branches?.[forks.length]);
    const taken = chosen ?? guessBranch(shape, branches, value, fuel);
    forks.push({ shape, branches, taken });
    if (!taken) break;
    shape = shape.with(taken.node);
  }
  return { shape, forks };
}

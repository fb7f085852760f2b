import { BoundedMap, formatBytes, jsonProblem, nestsDeeperThan } from '@wirebench/wire';
import { SchemaNode } from './node.ts';
import { Shape } from './shape.ts';

const MAX_BYTES = 2_000_000;
const MAX_DEPTH = 100;
const KEPT = 16;

/** Why nothing at all can be read from this schema. */
export function unreadable(schema: string): string | undefined {
  if (schema.length > MAX_BYTES)
    return `The schema is ${formatBytes(schema.length)}, and the limit is ${formatBytes(MAX_BYTES)}.`;
  if (jsonProblem(schema)) return 'The schema is not JSON.';
  return nestsDeeperThan(schema, MAX_DEPTH) ? `The schema nests more than ${MAX_DEPTH} levels deep.` : undefined;
}

const AN_OBJECT = new SchemaNode('{"type":"object"}');

function read(schema: string): Shape {
  const problem = unreadable(schema);
  if (problem) return Object.assign(new Shape([]), { problem });
  const shape = new Shape([new SchemaNode(schema.trim())]);
  // Arguments and answers are objects, whether or not the schema says so.
  return shape.types || shape.problem ? shape : shape.with(AN_OBJECT);
}

const recent = new BoundedMap<string, Shape>(KEPT);

/** The shape of a whole schema. The same text gives the same object, so what was worked out about it is kept. */
export function rootShape(schema: string): Shape {
  const shape = recent.get(schema) ?? read(schema);
  recent.set(schema, shape);
  return shape;
}

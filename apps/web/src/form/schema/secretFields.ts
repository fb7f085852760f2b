import { SchemaNode } from './node.ts';
import { followRef } from './refs.ts';
import { unreadable } from './root.ts';

const COMBINERS = ['allOf', 'anyOf', 'oneOf'];

/** The names of the properties, at any depth, that a schema marks with `format: password` or `writeOnly`. */
export function secretFields(schema: string): string[] {
  if (!/"(password|writeOnly)"/.test(schema) || unreadable(schema)) return [];
  const known = new Map<SchemaNode, boolean>();

  function isMarked(node: SchemaNode | string | undefined): boolean {
    if (!(node instanceof SchemaNode)) return false;
    if (!known.has(node)) {
      // References may form a cycle.
      known.set(node, false);
      const ref = node.get('$ref')?.string;
      const parts = [ref && followRef(node, ref), node.get('items'), node.get('additionalProperties')];
      const own = node.get('format')?.string === 'password' || node.get('writeOnly')?.text === 'true';
      known.set(node, own || [...parts, ...COMBINERS.flatMap((key) => node.get(key)?.items ?? [])].some(isMarked));
    }
    return known.get(node) === true;
  }

  const namesIn = (node: SchemaNode): string[] => [
    ...(node.get('properties')?.members ?? []).flatMap(([name, property]) => (isMarked(property) ? name : [])),
    ...[...node.items, ...node.members.map(([, member]) => member)].flatMap(namesIn),
  ];
  return namesIn(new SchemaNode(schema.trim()));
}

// Follows `$ref` inside one schema. Nothing is ever fetched.
import { oncePer, pointerKeys } from '@wirebench/wire';
import type { SchemaNode } from './node.ts';

const NO_ID = 'schema:/';

const rootOf = (node: SchemaNode): SchemaNode => (node.parent ? rootOf(node.parent) : node);

const baseOf: (node: SchemaNode) => string = oncePer((node) => {
  const outer = node.parent ? baseOf(node.parent) : NO_ID;
  return URL.parse(node.get('$id')?.string ?? '', outer)?.href.split('#')[0] ?? outer;
});

/** Every subschema that has a name of its own, by its absolute address. */
const namedIn = oncePer((root: SchemaNode) => {
  const named = new Map<string, SchemaNode>();
  function visit(node: SchemaNode) {
    const id = node.get('$id')?.string;
    const anchor = (node.get('$anchor') ?? node.get('$dynamicAnchor'))?.string;
    if (id !== undefined) named.set(baseOf(node) + (id.startsWith('#') ? id : ''), node);
    if (anchor !== undefined) named.set(`${baseOf(node)}#${anchor}`, node);
    for (const child of node.children.values()) visit(child);
  }
  visit(root);
  return named;
});

/** What `ref`, written in `from`, points to, or why it cannot be followed. */
export function followRef(from: SchemaNode, ref: string): SchemaNode | string {
  const root = rootOf(from);
  const href = ref.startsWith('#') ? baseOf(from) + ref : URL.parse(ref, baseOf(from))?.href;
  const [address = '', fragment = ''] = href?.split('#') ?? [];
  const resource = address === baseOf(root) ? root : namedIn(root).get(address);
  if (!resource) return `$ref ${ref} points outside the schema, and nothing is fetched.`;
  const target = /^(\/|$)/.test(fragment)
    ? pointerKeys(fragment).reduce<SchemaNode | undefined>((node, key) => node?.children.get(key), resource)
    : namedIn(root).get(`${address}#${fragment}`);
  return target ?? `$ref ${ref} points to nothing.`;
}

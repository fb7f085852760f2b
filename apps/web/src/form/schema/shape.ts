import { formatCount, oncePer } from '@wirebench/wire';
import { SchemaNode } from './node.ts';
import { followRef } from './refs.ts';

const MAX_PARTS = 200;
const MAX_PROPERTIES = 1000;

export const tooMany = (what: string, limit: number): string =>
  `More than ${formatCount(limit)} ${what} are too many for a form.`;

const propertyCount = (node: SchemaNode) =>
  Math.max(node.get('properties')?.children.size ?? 0, node.get('required')?.children.size ?? 0);

const forbidsAll = (node: SchemaNode) => node.text === 'false' || /^(true|\{\s*\})$/.test(node.get('not')?.text ?? '');

const allowsOnlyNull = (node: SchemaNode) =>
  node.get('type')?.strings.join() === 'null' ||
  node.get('const')?.kind === 'null' ||
  /^\[\s*null\s*\]$/.test(node.get('enum')?.text ?? '');

const unionsIn = (node: SchemaNode) =>
  [node.get('oneOf'), node.get('anyOf')].filter((list): list is SchemaNode => list?.kind === 'array');

/** The branches of a union that need a control of their own, and whether null is allowed beside them. */
export const alternativesOf = oncePer((union: SchemaNode) => ({
  nodes: union.items.filter((node) => !allowsOnlyNull(node) && !forbidsAll(node)),
  nullable: union.items.some(allowsOnlyNull),
}));

/**
 * All the subschemas that apply to one value, with `$ref`, `allOf` and "X or null" opened out. It looks one level
 * deep, so a recursive schema is read only as far as the value goes.
 */
export class Shape {
  readonly parts: SchemaNode[] = [];
  /** Why no form can be drawn for it. */
  problem: string | undefined;
  /** Null is allowed by a union branch or by OpenAPI's `nullable`, whatever the parts say. */
  orNull = false;
  #properties = 0;
  readonly #decided = new Set<SchemaNode>();
  readonly #narrowed = new Map<SchemaNode, Shape>();

  constructor(nodes: readonly SchemaNode[], decided: Iterable<SchemaNode> = []) {
    for (const union of decided) this.#decided.add(union);
    for (const node of nodes) this.#add(node, []);
  }

  #add(node: SchemaNode, trail: SchemaNode[]) {
    if (trail.includes(node)) this.problem ??= 'The schema refers to itself without end.';
    else if (node.kind !== 'object' && node.kind !== 'boolean')
      this.problem ??= `A schema must be an object or a boolean, not ${node.text.slice(0, 40)}.`;
    if (this.problem || this.parts.includes(node)) return;
    const allOf = node.get('allOf')?.items ?? [];
    this.#properties += propertyCount(node);
    if (this.#properties > MAX_PROPERTIES) this.problem = tooMany('properties', MAX_PROPERTIES);
    else if (this.parts.length + allOf.length >= MAX_PARTS) this.problem = tooMany('subschemas at once', MAX_PARTS);
    if (this.problem) return;
    this.parts.push(node);
    this.orNull ||= node.get('nullable')?.text === 'true';

    const inner = [...allOf];
    const ref = (node.get('$ref') ?? node.get('$dynamicRef') ?? node.get('$recursiveRef'))?.string;
    const target = ref === undefined ? undefined : followRef(node, ref);
    if (typeof target === 'string') this.problem = target;
    else if (target) inner.unshift(target);
    for (const union of unionsIn(node)) {
      const { nodes, nullable } = alternativesOf(union);
      this.orNull ||= nullable;
      if (nodes.length > 1) continue;
      this.#decided.add(union);
      inner.push(...(nodes.length > 0 ? nodes : union.items.slice(0, 1)));
    }
    for (const each of inner) this.#add(each, [...trail, node]);
  }

  /** This shape with one more subschema; where that is a branch of a union, the union is thereby decided. */
  with(node: SchemaNode): Shape {
    const decided = node.parent?.kind === 'array' ? [...this.#decided, node.parent] : this.#decided;
    const shape = this.#narrowed.get(node) ?? new Shape([...this.parts, node], decided);
    this.#narrowed.set(node, shape);
    return shape;
  }

  /** The outermost value of a keyword: one beside a `$ref` wins over the one behind it. */
  get(keyword: string): SchemaNode | undefined {
    return this.parts.find((part) => part.get(keyword))?.get(keyword);
  }

  all(keyword: string): SchemaNode[] {
    return this.parts.flatMap((part) => part.get(keyword) ?? []);
  }

  number(keyword: string): number | undefined {
    const node = this.get(keyword);
    return node?.kind === 'number' ? Number(node.text) : undefined;
  }

  get forbidden(): boolean {
    return this.parts.some(forbidsAll);
  }

  get openUnions(): SchemaNode[] {
    return this.parts.flatMap(unionsIn).filter((union) => !this.#decided.has(union));
  }

  /** The types that every part allows; undefined if none names any. */
  get types(): string[] | undefined {
    const lists = this.all('type').map((node) => node.strings);
    const allows = (list: string[], type: string) =>
      list.includes(type) || (type === 'integer' && list.includes('number'));
    if (lists.length === 0) return undefined;
    return [...new Set(lists.flat())].filter((type) => lists.every((list) => allows(list, type)));
  }
}

export const shapeOf = oncePer((node: SchemaNode) => new Shape([node]));

const ANY = new Shape([]);

/** The shape of a value to which all of `nodes` apply. */
export const shapeOfAll = ([first, ...rest]: SchemaNode[]): Shape =>
  first ? (rest.length > 0 ? new Shape([first, ...rest]) : shapeOf(first)) : ANY;

export const TYPE_NODES = new Map(
  ['string', 'integer', 'number', 'boolean', 'object', 'array', 'null'].map((type) => [
    type,
    new SchemaNode(JSON.stringify({ type })),
  ]),
);

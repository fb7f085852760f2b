// Follows `$ref` inside one schema. Nothing is ever fetched.
import { asObject, asString, type JsonObject } from '../json/values.ts';
import { pointedTo } from './pointer.ts';
import { eachSchema } from './subschemas.ts';

const ROOT = 'wirebench://schema/root';

/** The address without its fragment, and the fragment. */
function locate(ref: string, base: string): [string, string] {
  const [address = '', fragment = ''] = ref.split('#');
  return [address === '' ? base : (URL.parse(address, base)?.href ?? address), fragment];
}

interface Index {
  /** By absolute address, the subschemas that have an `$id` or an anchor. */
  named: Map<string, unknown>;
  bases: Map<JsonObject, string>;
}

function indexOf(root: unknown): Index {
  const index: Index = { named: new Map([[ROOT, root]]), bases: new Map() };
  // In later dialects `id` is an annotation, which some generators write.
  const keyword = asString(asObject(root).$schema)?.includes('draft-04') ? 'id' : '$id';
  const scopes: { depth: number; base: string }[] = [];
  eachSchema(root, (schema, path) => {
    while ((scopes.at(-1)?.depth ?? -1) >= path.length) scopes.pop();
    const id = asString(schema[keyword]) ?? '';
    const [base, fragment] = locate(id, scopes.at(-1)?.base ?? ROOT);
    if (/^[^#]/.test(id)) index.named.set(base, schema);
    scopes.push({ depth: path.length, base });
    index.bases.set(schema, base);
    for (const anchor of [fragment, schema.$anchor, schema.$dynamicAnchor])
      if (typeof anchor === 'string') index.named.set(`${base}#${anchor}`, schema);
  });
  return index;
}

export class SchemaRefs {
  private index?: Index;

  constructor(private readonly root: unknown) {}

  /** What the `$ref` of one of the subschemas points to, if it has one and that is within the schema. */
  target(schema: JsonObject): unknown {
    if (typeof schema.$ref !== 'string') return undefined;
    const { named, address, fragment } = this.place(schema, schema.$ref);
    return /^(\/|$)/.test(fragment) ? pointedTo(named.get(address), fragment) : named.get(`${address}#${fragment}`);
  }

  /** Whether its `$ref` is the absolute address of another document. */
  isExternal(schema: JsonObject): boolean {
    const { named, address } = this.place(schema, asString(schema.$ref) ?? '');
    return !named.has(address) && /^(?!wirebench:)[a-z][a-z\d+.-]*:/i.test(address);
  }

  private place(schema: JsonObject, ref: string) {
    const { named, bases } = (this.index ??= indexOf(this.root));
    const [address, fragment] = locate(ref, bases.get(schema) ?? bases.get(asObject(this.root)) ?? ROOT);
    return { named, address, fragment };
  }
}

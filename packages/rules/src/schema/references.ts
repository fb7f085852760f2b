// Follows a schema's `$ref`s within that schema. Nothing is ever fetched.
import { asArray, isObject, type JsonObject, type JsonPath } from '@wirebench/wire';
import { eachSchema } from './subschemas.ts';

export interface BadReference {
  kind: 'dangling' | 'external' | 'loop';
  ref: string;
  path: JsonPath;
}

const ROOT = 'wirebench://schema/root';

/** The address without its fragment, and the decoded fragment. */
function locate(ref: string, base: string): [string, string] | undefined {
  try {
    const url = new URL(ref, base);
    return [url.href.split('#')[0] ?? '', decodeURIComponent(url.hash.slice(1))];
  } catch {
    return undefined;
  }
}

export const pointerSteps = (pointer: string): string[] =>
  pointer
    .split('/')
    .slice(1)
    .map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));

export function pointed(schema: unknown, pointer: string): unknown {
  let value = schema;
  for (const key of pointerSteps(pointer)) {
    if (typeof value !== 'object' || value === null || !Object.hasOwn(value, key)) return undefined;
    value = (value as JsonObject)[key];
  }
  return value;
}

export function badReferences(root: JsonObject): BadReference[] {
  const named = new Map<string, JsonObject>([[ROOT, root]]);
  const references: { schema: JsonObject; ref: string; base: string; path: JsonPath }[] = [];
  const scopes: { depth: number; base: string }[] = [];
  eachSchema(root, (schema, path) => {
    while ((scopes.at(-1)?.depth ?? -1) >= path.length) scopes.pop();
    let base = scopes.at(-1)?.base ?? ROOT;
    const id = schema.$id ?? schema.id;
    const [address, fragment] = (typeof id === 'string' && locate(id, base)) || [];
    if (address !== undefined && !fragment) named.set((base = address), schema);
    scopes.push({ depth: path.length, base });
    for (const anchor of [fragment, schema.$anchor, schema.$dynamicAnchor])
      if (typeof anchor === 'string') named.set(`${base}#${anchor}`, schema);
    if (typeof schema.$ref === 'string') references.push({ schema, ref: schema.$ref, base, path: [...path, '$ref'] });
  });

  const bad: BadReference[] = [];
  const targets = new Map<unknown, unknown>();
  for (const { schema, ref, base, path } of references) {
    const [address = '', fragment = ''] = locate(ref, base) ?? [];
    const document = named.get(address);
    const target = /^(\/|$)/.test(fragment) ? pointed(document, fragment) : named.get(`${address}#${fragment}`);
    if (isObject(target) || typeof target === 'boolean') targets.set(schema, target);
    else
      bad.push({
        kind:
          !document && /^[a-z][a-z\d+.-]*:/i.test(address) && !address.startsWith('wirebench:')
            ? 'external'
            : 'dangling',
        ref,
        path,
      });
  }
  const looping = loopStart(
    references.map(({ schema }) => schema),
    targets,
  );
  const loop = references.find(({ schema }) => schema === looping);
  return loop ? [...bad, { kind: 'loop', ref: loop.ref, path: loop.path }] : bad;
}

/** A schema whose `$ref` leads back to it with no step into the value. Iterative, since a chain may be of any length. */
function loopStart(starts: JsonObject[], targets: Map<unknown, unknown>): unknown {
  const state = new Map<unknown, 'open' | 'done'>();
  const onward = (schema: JsonObject) =>
    [targets.get(schema), schema.not, ...[schema.allOf, schema.anyOf, schema.oneOf].flatMap(asArray)].filter(isObject);
  const stack: { schema?: JsonObject; next: JsonObject[] }[] = [{ next: starts }];
  for (let top = stack.at(-1); top; top = stack.at(-1)) {
    const schema = top.next.pop();
    if (!schema) state.set(stack.pop()?.schema, 'done');
    else if (state.get(schema) === 'open') return stack.findLast((each) => targets.has(each.schema))?.schema;
    else if (!state.has(schema)) {
      state.set(schema, 'open');
      stack.push({ schema, next: onward(schema) });
    }
  }
  return undefined;
}

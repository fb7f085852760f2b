// The `$ref`s of a schema that cannot be followed.
import { asArray, eachSchema, isObject, type JsonObject, type JsonPath, SchemaRefs } from '@wirebench/wire';

export interface BadReference {
  kind: 'dangling' | 'external' | 'loop';
  ref: string;
  path: JsonPath;
}

export function badReferences(root: JsonObject): BadReference[] {
  const refs = new SchemaRefs(root);
  const references: { schema: JsonObject; ref: string; path: JsonPath }[] = [];
  eachSchema(root, (schema, path) => {
    if (typeof schema.$ref === 'string') references.push({ schema, ref: schema.$ref, path: [...path, '$ref'] });
  });

  const bad: BadReference[] = [];
  const targets = new Map<unknown, unknown>();
  for (const { schema, ref, path } of references) {
    const target = refs.target(schema);
    if (isObject(target) || typeof target === 'boolean') targets.set(schema, target);
    else bad.push({ kind: refs.isExternal(schema) ? 'external' : 'dangling', ref, path });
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

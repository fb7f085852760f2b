// Where a JSON Schema holds other schemas, in any dialect.
import { isObject, type JsonObject } from '../json/values.ts';

const holding = (how: 'one' | 'list' | 'map', keywords: string) =>
  keywords.split(' ').map((each) => [each, how] as const);

const HOLDERS = new Map([
  ...holding(
    'one',
    'items additionalItems unevaluatedItems contains additionalProperties unevaluatedProperties propertyNames not if then else contentSchema',
  ),
  ...holding('list', 'allOf anyOf oneOf prefixItems'),
  ...holding('map', 'properties patternProperties dependentSchemas dependencies $defs definitions'),
]);

/** Visits every schema that is an object, outer ones first. `path` is reused, so a visitor that keeps it must copy it. */
export function eachSchema(
  schema: unknown,
  visit: (schema: JsonObject, path: (string | number)[]) => void,
  path: (string | number)[] = [],
): void {
  if (!isObject(schema)) return;
  visit(schema, path);
  for (const keyword in schema) {
    const how = HOLDERS.get(keyword);
    if (!how) continue;
    const held = schema[keyword];
    path.push(keyword);
    if (Array.isArray(held) ? how !== 'map' : how === 'map' && isObject(held)) {
      for (const key in held as JsonObject) {
        path.push(how === 'map' ? key : Number(key));
        eachSchema((held as JsonObject)[key], visit, path);
        path.pop();
      }
    } else if (how === 'one') eachSchema(held, visit, path);
    path.pop();
  }
}

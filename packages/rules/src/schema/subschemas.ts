// Where a JSON Schema holds other schemas, in any dialect.
import { isObject, type JsonObject } from '@wirebench/wire';

export type Dialect = '4' | '7' | '2019-09' | '2020-12';

const DIALECTS: [RegExp, Dialect][] = [
  [/^https?:\/\/json-schema\.org\/draft\/2020-12\/schema#?$/, '2020-12'],
  [/^https?:\/\/json-schema\.org\/draft\/2019-09\/schema#?$/, '2019-09'],
  [/^https?:\/\/json-schema\.org\/draft-0[67]\/schema#?$/, '7'],
  [/^https?:\/\/json-schema\.org\/draft-04\/schema#?$/, '4'],
];

/** Before 2025-11-25 no default was named, and the SDKs wrote draft-07. Undefined for a dialect that is not known. */
export function dialectOf({ $schema }: JsonObject, revision: string): Dialect | undefined {
  if (typeof $schema !== 'string') return revision >= '2025-11-25' ? '2020-12' : '7';
  return DIALECTS.find(([pattern]) => pattern.test($schema))?.[1];
}

const holding = (how: 'one' | 'list' | 'map', keywords: string) =>
  keywords.split(' ').map((each) => [each, how] as const);

export const HOLDERS = new Map([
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

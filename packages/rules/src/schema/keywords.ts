// What each dialect's meta-schema asks of a keyword's value. Running the meta-schemas themselves is far slower.
import { isObject } from '@wirebench/wire';
import {
  among,
  anyArray,
  array,
  boolean,
  count,
  expected,
  is,
  number,
  record,
  type Shape,
  string,
} from '../shapes/shape.ts';
import { quote } from '../words.ts';
import type { Dialect } from './dialects.ts';

const schema = is('a schema', (value) => isObject(value) || typeof value === 'boolean');
const schemaMap = record(schema);

const filled =
  (shape: Shape): Shape =>
  (value, walk) =>
    Array.isArray(value) && value.length === 0
      ? walk.fault('is an empty array, and needs at least one item')
      : shape(value, walk);

const distinct = (item: Shape): Shape => {
  const items = array(item);
  return (value, walk) => {
    items(value, walk);
    if (!Array.isArray(value) || value.length < 2) return;
    const seen = new Set<unknown>();
    const twice: unknown = value.find((each) => seen.size === seen.add(each).size);
    if (twice !== undefined) walk.fault(`has ${quote(twice)} twice`);
  };
};

const orArray =
  (one: Shape, many: Shape): Shape =>
  (value, walk) =>
    (Array.isArray(value) ? many : one)(value, walk);

const names = distinct(string);
const schemaList = filled(array(schema));
const typeName = among('string', 'number', 'integer', 'boolean', 'object', 'array', 'null');
const each = (keywords: string, shape: Shape) => Object.fromEntries(keywords.split(' ').map((name) => [name, shape]));

const DRAFT_4 = {
  ...each('$schema $ref title description format pattern', string),
  ...each('minLength maxLength minItems maxItems minProperties maxProperties', count),
  ...each('minimum maximum', number),
  ...each('exclusiveMinimum exclusiveMaximum uniqueItems', boolean),
  ...each('additionalItems additionalProperties not', schema),
  ...each('allOf anyOf oneOf', schemaList),
  ...each('properties patternProperties definitions', schemaMap),
  type: orArray(typeName, filled(distinct(typeName))),
  enum: anyArray,
  required: names,
  multipleOf: is('a number above 0', (value) => typeof value === 'number' && value > 0),
  items: orArray(schema, schemaList),
  dependencies: record(orArray(schema, names)),
};

const DRAFT_7 = {
  ...DRAFT_4,
  ...each('$id $comment contentMediaType contentEncoding', string),
  ...each('exclusiveMinimum exclusiveMaximum', number),
  ...each('readOnly writeOnly', boolean),
  ...each('contains propertyNames if then else', schema),
  examples: anyArray,
};

const DRAFT_2019 = {
  ...DRAFT_7,
  ...each('minContains maxContains', count),
  ...each('unevaluatedItems unevaluatedProperties contentSchema', schema),
  ...each('$defs dependentSchemas', schemaMap),
  $anchor: string,
  deprecated: boolean,
  dependentRequired: record(names),
};

const { additionalItems: _, ...DRAFT_2020 }: Record<string, Shape> = {
  ...DRAFT_2019,
  ...each('$dynamicRef $dynamicAnchor', string),
  prefixItems: schemaList,
  items: orArray(schema, (value, walk) =>
    expected(walk, value, 'a schema: in 2020-12 a tuple is written with prefixItems'),
  ),
};

export const KEYWORDS: Record<Dialect, Map<string, Shape>> = {
  4: new Map(Object.entries(DRAFT_4)),
  7: new Map(Object.entries(DRAFT_7)),
  '2019-09': new Map(Object.entries(DRAFT_2019)),
  '2020-12': new Map(Object.entries(DRAFT_2020)),
};

import {
  asArray,
  asObject,
  eachSchema,
  isHeaderName,
  isObject,
  type JsonObject,
  type JsonPath,
  MODERN_REVISION,
} from '@wirebench/wire';
import type { Group } from '../group.ts';
import { defineRules, type Rule, STRUCTURED } from '../rule.ts';
import { KEYWORDS } from '../schema/keywords.ts';
import { compilePattern } from '../schema/pattern.ts';
import { badReferences } from '../schema/references.ts';
import { dialectOf } from '../schema/dialects.ts';
import { namesSecret } from '../secret-words.ts';
import { enter, type Fault, faultsOf, type Shape, type Walk } from '../shapes/shape.ts';
import { quote } from '../words.ts';
import { advice, always, modern, must, should } from './define.ts';
import { reportFaults } from './shapes.ts';

const VALIDATION = always('basic#schema-validation');
const HEADER = modern('server/tools#x-mcp-header');

const R = defineRules({
  'schema-invalid': must(
    'server',
    VALIDATION,
    'A tool’s schemas are valid in their dialect, which is 2020-12 unless `$schema` names another',
    'Correct the keyword that is named, or declare the dialect that it belongs to in `$schema`.',
  ),
  'schema-dialect': advice(
    'server',
    always('basic#schema-dialect'),
    '`$schema` names a dialect that clients are likely to know',
    'Write the schema in JSON Schema 2020-12, the one dialect that every client supports.',
  ),
  'schema-pattern': should(
    'server',
    always('https://json-schema.org/draft/2020-12/json-schema-validation#section-6.3.3'),
    'A `pattern` is an ECMA-262 regular expression',
    'Rewrite the pattern in the syntax of JavaScript.',
  ),
  'schema-ref': must(
    'server',
    VALIDATION,
    'A `$ref` leads to a schema, and not round in a circle',
    'Point the `$ref` at a definition that is inside this same schema.',
  ),
  'schema-ref-external': should(
    'server',
    always('basic#ref-resolution', 'basic#json-schema-usage'),
    'No `$ref` points outside its schema, since clients must not fetch it',
    'Copy the definition into `$defs`, and refer to it there.',
  ),
  'schema-required-unknown': advice(
    'server',
    always('server/tools#tool'),
    'Each name in `required` is among the `properties`',
    'Describe the property, or take its name out of `required`.',
  ),
  'header-name': must(
    'server',
    HEADER,
    '`x-mcp-header` is a header name that is unique in its tool, whatever the case',
    'Give each mirrored parameter a name of its own, of letters, digits and `-`.',
  ),
  'header-type': must(
    'server',
    HEADER,
    '`x-mcp-header` is on a string, an integer or a boolean',
    'Change the parameter’s type to `string`, `integer` or `boolean`, or do not mirror it.',
  ),
  'header-place': must(
    'server',
    modern('basic/transports/streamable-http#schema-extension'),
    '`x-mcp-header` is on a parameter that is reached through `properties` alone',
    'Move the parameter out of arrays, `$defs` and combinators, or do not mirror it.',
  ),
  'header-secret': should(
    'server',
    HEADER,
    'No secret is mirrored into a header',
    'Take `x-mcp-header` off this parameter, since proxies see and log headers.',
  ),
});

const REFERENCES = {
  dangling: [R['schema-ref'], 'which leads to no schema'],
  loop: [R['schema-ref'], 'which leads back to itself without end'],
  external: [R['schema-ref-external'], 'which is outside this schema'],
} as const;

const MIRRORABLE = new Set<unknown>(['string', 'integer', 'boolean']);

function checkHeader(schema: JsonObject, walk: Walk, taken: Set<string>): void {
  const { type, 'x-mcp-header': name } = schema;
  const { path } = walk;
  const fault = (rule: Rule, problem: string) =>
    walk.fault(`is ${quote(name)}, ${problem}`, rule, [...path, 'x-mcp-header']);
  // A null is sent as no header, so a parameter may be nullable.
  const types: unknown[] = [type ?? []].flat();
  const wrongType = types.find((each) => !MIRRORABLE.has(each) && (each !== 'null' || types.length === 1));
  if (typeof name !== 'string' || !isHeaderName(name)) fault(R['header-name'], 'which is not a header name');
  else if (path.length === 0 || path.some((key, index) => index % 2 === 0 && key !== 'properties'))
    fault(R['header-place'], 'on a schema that is not reached through "properties" alone');
  else if (taken.size === taken.add(name.toLowerCase()).size)
    fault(R['header-name'], 'a name that another parameter has too');
  else if (wrongType !== undefined) fault(R['header-type'], `on a parameter of type ${quote(wrongType)}`);
  else if (namesSecret(path.at(-1))) fault(R['header-secret'], 'on a parameter that holds a secret');
}

function checkRequired({ required, properties, ...rest }: JsonObject, walk: Walk): void {
  const described = ['allOf', 'anyOf', 'oneOf', '$ref', 'if', 'patternProperties'].some((keyword) => keyword in rest);
  if (described || isObject(rest.additionalProperties) || !isObject(properties)) return;
  for (const [index, name] of asArray(required).entries())
    if (typeof name === 'string' && !Object.hasOwn(properties, name))
      walk.fault(`is ${quote(name)}, which is not among the properties`, R['schema-required-unknown'], [
        'required',
        index,
      ]);
}

const jsonSchema =
  (mirrored: boolean): Shape =>
  (value, walk) => {
    const root = asObject(value);
    const dialect = dialectOf(root, walk.revision);
    if (!dialect)
      return walk.fault(`is ${quote(root.$schema)}, a dialect that clients may refuse`, R['schema-dialect'], [
        '$schema',
      ]);
    const keywords = KEYWORDS[dialect];
    const headers = new Set<string>();
    let refers = false;
    const visit = (schema: JsonObject, path: JsonPath) => {
      for (const keyword in schema) {
        const shape = keywords.get(keyword);
        if (shape) enter(walk, keyword, shape, schema[keyword]);
      }
      const { pattern, $ref } = schema;
      refers ||= $ref !== undefined;
      if (typeof pattern === 'string' && !compilePattern(pattern))
        walk.fault(`is ${quote(pattern)}, which is not a regular expression`, R['schema-pattern'], [
          ...path,
          'pattern',
        ]);
      if (mirrored && schema['x-mcp-header'] !== undefined) checkHeader(schema, walk, headers);
    };
    eachSchema(root, visit, walk.path);
    checkRequired(root, walk);
    for (const { kind, ref, path } of refers ? badReferences(root) : [])
      walk.fault(`is ${quote(ref)}, ${REFERENCES[kind][1]}`, REFERENCES[kind][0], path);
  };

export const SCHEMA_INVALID = R['schema-invalid'];

const [PLAIN, MIRRORED] = [jsonSchema(false), jsonSchema(true)];

export const schemaFaults = (schema: JsonObject, revision: string, mirrored = false): Fault[] =>
  faultsOf(mirrored ? MIRRORED : PLAIN, schema, SCHEMA_INVALID, revision);

export const schemas: Group = {
  title: 'Tool schemas',
  about:
    'Draft-04, draft-06, draft-07, 2019-09 and 2020-12 are known. Before 2025-11-25, a schema that names none is read as draft-07.',
  rules: Object.values(R),
  watch: (report) => ({
    entry({ item, value, label, path }, { revision }) {
      if (item.kind !== 'tools') return;
      for (const name of revision >= STRUCTURED ? ['inputSchema', 'outputSchema'] : ['inputSchema']) {
        const schema = asObject(value)[name];
        if (!isObject(schema)) continue;
        const input = name === 'inputSchema';
        const faults = schemaFaults(schema, revision, input && revision === MODERN_REVISION)
          // A root type that must be "object" has a rule of its own.
          .filter((fault) => fault.path[0] !== 'type' || (!input && revision === MODERN_REVISION))
          .map((fault) => ({ ...fault, path: [name, ...fault.path] }));
        reportFaults(report, faults, { subject: label, base: path, item, about: '' });
      }
    },
  }),
};

// Validates JSON text against a schema. A pattern or a web of references can take for ever, so only a worker calls it.
import { dereference, type Schema, validate } from '@cfworker/json-schema';
import { asArray, asObject, isObject, type JsonObject, messageOf, pointerKeys } from '@wirebench/wire';
import { unreadable } from '../schema/root.ts';
import { explain, type Problem } from './explain.ts';
import { type StandIns, standInsFor } from './integers.ts';

export interface Question {
  schema: string;
  json: string;
  skipPatterns: boolean;
}

export interface Verdict {
  problems: Problem[];
  /** What could not be checked, and why. */
  unchecked?: string | undefined;
}

type Lookup = ReturnType<typeof dereference>;

const MAX_PROBLEMS = 200;

function compiles(pattern: string): boolean {
  try {
    return Boolean(new RegExp(pattern, 'u'));
  } catch {
    return false;
  }
}

/** OpenAPI's `nullable`, which the validator does not know. */
function allowNull(schema: Schema) {
  if (schema.type) schema.type = [schema.type, 'null' as const].flat();
  if (schema.enum) schema.enum = [...asArray(schema.enum), null];
  const { $ref, allOf, anyOf, oneOf } = schema;
  if (schema.if || !($ref ?? allOf ?? anyOf ?? oneOf)) return;
  for (const keyword of ['$ref', 'allOf', 'anyOf', 'oneOf']) delete schema[keyword];
  Object.assign(schema, { if: { type: 'null' }, else: { $ref, allOf, anyOf, oneOf } });
}

/** Stand-ins keep order but not remainders, so `multipleOf` is worked out here for each of them. */
function divideExactly(schema: Schema, divisor: number, { integers }: StandIns) {
  const exact = integers.get(divisor) ?? (Number.isInteger(divisor) ? BigInt(divisor) : 1n);
  const wrong = [...integers].filter(([, integer]) => integer % exact !== 0n).map(([double]) => double);
  const rule = {
    if: { enum: [...integers.keys()] },
    else: { multipleOf: divisor },
  };
  schema.allOf = [...(schema.allOf ?? []), rule, { not: { enum: wrong }, divisor }];
  delete schema.multipleOf;
}

/** Takes out what cannot be checked, so that the rest still is, and says what went. */
function adapt(root: Schema, standIns: StandIns, skipPatterns: boolean): string[] {
  const skipped: string[] = [];
  const usable = (pattern: string) => {
    if (!skipPatterns && !compiles(pattern)) skipped.push(`The pattern ${pattern} is not valid in JavaScript.`);
    return !skipPatterns && compiles(pattern);
  };
  const lookup = dereference(root);
  for (const schema of new Set(Object.values(lookup))) {
    if (typeof schema === 'boolean') continue;
    if (schema.__absolute_ref__ !== undefined && lookup[schema.__absolute_ref__] === undefined) {
      skipped.push(`$ref ${schema.$ref} cannot be followed.`);
      delete schema.$ref;
    }
    if (typeof schema.pattern === 'string' && !usable(schema.pattern)) delete schema.pattern;
    if (!Object.keys(schema.patternProperties ?? {}).every(usable))
      for (const keyword of ['patternProperties', 'additionalProperties', 'unevaluatedProperties'])
        delete schema[keyword];
    // Draft 3 put `required: true` on the property, and hand-written schemas still do.
    if (typeof schema.required === 'boolean') delete schema.required;
    if (schema.nullable === true) allowNull(schema);
    if (schema.multipleOf && standIns.integers.size > 0) divideExactly(schema, schema.multipleOf, standIns);
  }
  return skipped;
}

function ownerOf(root: Schema, lookup: Lookup, keywordLocation: string): JsonObject {
  let node: unknown = root;
  for (const key of pointerKeys(keywordLocation).slice(0, -1)) {
    const target = key === '$ref' ? asObject(node).__absolute_ref__ : undefined;
    const dynamic = key === '$dynamicRef' ? asObject(node).__absolute_dynamic_ref__ : undefined;
    const address = target ?? dynamic;
    if (typeof address === 'string') node = lookup[address];
    else node = Array.isArray(node) ? node[Number(key)] : asObject(node)[key];
  }
  return asObject(node);
}

export function check({ schema, json, skipPatterns }: Question): Verdict {
  const unchecked = unreadable(schema);
  if (unchecked) return { problems: [], unchecked };
  try {
    const standIns = standInsFor([schema, json]);
    const written = standIns.parse(schema);
    if (!isObject(written)) return { problems: [], unchecked: 'The schema is not an object.' };
    const skipped = adapt(written, standIns, skipPatterns);
    // A copy drops the addresses that the validator noted before the schema was adapted.
    const root: Schema = structuredClone(written);
    const lookup = dereference(root);
    const instance = standIns.parse(json);
    const problems = explain(validate(instance, root, undefined, lookup, false).errors, {
      instance,
      ownerOf: (location) => ownerOf(root, lookup, location),
      show: (value) => (typeof value === 'number' && standIns.integers.get(value)?.toString()) || JSON.stringify(value),
    });
    return { problems: problems.slice(0, MAX_PROBLEMS), unchecked: skipped[0] };
  } catch (error) {
    return { problems: [], unchecked: `The validator gave up on the schema: ${messageOf(error).split('\n')[0]}` };
  }
}

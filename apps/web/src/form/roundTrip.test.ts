import fc from 'fast-check';
import { expect, test } from 'vitest';
import { check } from './check/check.ts';
import { type Draft, draftFromJson, draftJson, draftText, draftValue } from './draft.ts';
import { fieldFor } from './fieldFor.ts';
import { itemShape, memberShape } from './schema/children.ts';
import { resolve } from './schema/resolve.ts';
import { rootShape } from './schema/root.ts';
import type { Shape } from './schema/shape.ts';
import type { Value } from './value.ts';

/** A schema and a value that it accepts, both as text. */
interface Sample {
  schema: string;
  json: string;
}

const RUNS = { seed: 20260728, numRuns: 600 };

const typed = (type: string) => (json: string) => ({ schema: `{"type":"${type}"}`, json });
const quoted = (text: string) => JSON.stringify(text);
const integer = fc.bigInt({ min: -(2n ** 70n), max: 2n ** 70n }).map(String);
const decimal = fc.stringMatching(/^-?(0|[1-9]\d{0,3})\.\d{1,25}([eE][+-]?\d)?$/);
const string = fc.oneof(
  fc.string({ unit: 'binary' }).map((text) => quoted(text.replaceAll('\r', ''))),
  fc.constantFrom('""', '"null"', String.raw`"\u00e9\/"`, String.raw`"a\nb"`),
);
const key = fc.oneof(fc.string(), fc.constantFrom('__proto__', 'toString', '2', '1', 'a.b', '$ref', 'type', ''));

const leaf: fc.Arbitrary<Sample> = fc.oneof(
  integer.map(typed('integer')),
  decimal.map(typed('number')),
  string.map(typed('string')),
  fc.boolean().map(String).map(typed('boolean')),
  fc.oneof(integer, string).map((json) => ({ schema: `{"enum":[true,${json}]}`, json })),
  fc.oneof(integer, string).map((json) => ({ schema: '{"type":["string","integer","null"]}', json })),
);

function objectOf(inner: fc.Arbitrary<Sample>): fc.Arbitrary<Sample> {
  const member = fc.record({ key, sample: inner, state: fc.constantFrom('required', 'optional', 'absent') });
  return fc.uniqueArray(member, { selector: (each) => each.key, maxLength: 5 }).map((members) => {
    const properties = members.map(({ key, sample }) => `${quoted(key)}:{"default":7,"allOf":[${sample.schema}]}`);
    const required = members.filter(({ state }) => state === 'required').map((each) => each.key);
    const sent = members.filter(({ state }) => state !== 'absent').toReversed();
    return {
      schema: `{"type":"object","properties":{${properties.join()}},"required":${JSON.stringify(required)}}`,
      json: `{${sent.map((each) => `${quoted(each.key)}:${each.sample.json}`).join()}}`,
    };
  });
}

const { sample } = fc.letrec<{ sample: Sample }>((tie) => ({
  sample: fc.oneof(
    { maxDepth: 4 },
    leaf,
    objectOf(tie('sample')),
    fc.tuple(tie('sample'), fc.nat(3)).map(([{ schema, json }, count]) => ({
      schema: `{"type":"array","items":${schema}}`,
      json: `[${Array.from({ length: count }, () => json).join()}]`,
    })),
    fc.array(tie('sample'), { minLength: 1, maxLength: 3 }).map((slots) => ({
      schema: `{"type":"array","prefixItems":[${slots.map((slot) => slot.schema).join()}],"items":false}`,
      json: `[${slots.map((slot) => slot.json).join()}]`,
    })),
    fc.tuple(key, tie('sample')).map(([name, { schema, json }]) => ({
      schema: `{"type":"object","additionalProperties":${schema}}`,
      json: `{${quoted(name)}:${json}}`,
    })),
    fc.tuple(tie('sample'), fc.boolean()).map(([{ schema, json }, isNull]) => ({
      schema: `{"anyOf":[${schema},{"type":"null"}]}`,
      json: isNull ? 'null' : json,
    })),
    fc.tuple(leaf, tie('sample')).map(([other, { schema, json }]) => ({
      schema: `{"anyOf":[${other.schema},${schema}]}`,
      json,
    })),
  ),
}));

/** Takes the text into the form, stores and reloads it, and shows it in the editor. */
function throughTheForm(schema: string, json: string) {
  const value = draftValue(draftFromJson(json), schema);
  const stored: Draft = JSON.parse(JSON.stringify({ kind: 'form', defaults: 'all', value }));
  expect(draftJson(stored, schema)).toEqual({ text: json });
  expect(draftJson({ kind: 'json', defaults: 'all', text: draftText(stored, schema) }, schema)).toEqual({ text: json });
  return value;
}

function fieldsOf(declared: Shape, value: Value): string[] {
  const { shape } = resolve(declared, value);
  const inner =
    value.kind === 'object'
      ? value.members.flatMap((member) => fieldsOf(memberShape(shape, member.key), member.value))
      : value.kind === 'array'
        ? value.items.flatMap((item, index) => fieldsOf(itemShape(shape, index), item))
        : [];
  return [fieldFor(shape, value), ...inner];
}

test('a valid value goes from JSON to real controls and back unchanged', () => {
  fc.assert(
    fc.property(objectOf(sample), ({ schema, json }) => {
      expect(check({ schema, json, skipPatterns: false })).toEqual({ problems: [] });
      expect(fieldsOf(rootShape(schema), throughTheForm(schema, json))).not.toContain('JsonField');
    }),
    RUNS,
  );
});

test('so does a value that the schema does not describe', () => {
  fc.assert(
    fc.property(sample, sample, ({ schema }, { json }) => void throughTheForm(schema, json)),
    RUNS,
  );
});

test.each([
  ['duplicate and escaped keys', String.raw`{"a":1,"\u0061":2,"a":3.0}`],
  ['more rows than a form shows', `{"a":[${'1.0,'.repeat(5000)}1]}`],
  ['deep nesting', `${'{"a":'.repeat(500)}1${'}'.repeat(500)}`],
])('%s survive the form', (_, json) => {
  expect(throughTheForm('{"properties":{"a":{"$ref":"#"}}}', json).kind).toBe('object');
});

test('a pick list offers the null that only one of its branches allows', () => {
  const schema = '{"properties":{"a":{"anyOf":[{"enum":["x"]},{"anyOf":[{"enum":["y"]},{"type":"null"}]}]}}}';
  expect(fieldsOf(rootShape(schema), throughTheForm(schema, '{"a":null}'))).toEqual(['ObjectField', 'ChoiceField']);
});

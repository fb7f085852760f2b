import { entriesAt } from '@wirebench/wire';
import { expect, test } from 'vitest';
import forms from '../../../../e2e/fixtures/forms.json';
import { check } from './check/check.ts';
import { draftFromJson, draftValue } from './draft.ts';
import { withExample } from './example.ts';
import { rootShape } from './schema/root.ts';
import { valueText } from './value.ts';

const filled = (schema: string, json = '{}') =>
  valueText(withExample(draftValue(draftFromJson(json), schema), rootShape(schema)));

const cases = forms.map(({ id, inputSchema }) => [id, JSON.stringify(inputSchema)]);

test.each(cases.filter(([, schema]) => !schema?.includes('"pattern"')))(
  'the example for %s is valid',
  (_, schema = '') => {
    expect(check({ schema, json: filled(schema), skipPatterns: false })).toEqual({ problems: [] });
  },
);

test.each([
  '{"type":"integer","exclusiveMinimum":10,"multipleOf":4}',
  '{"type":"number","exclusiveMinimum":0,"exclusiveMaximum":1}',
  '{"type":"integer","maximum":-3}',
  '{"type":"integer","minimum":9223372036854775807}',
  '{"type":"string","minLength":20}',
  '{"type":"string","maxLength":2}',
  '{"type":"array","minItems":2,"uniqueItems":true,"items":{"enum":["a","b"]}}',
  ...['date-time', 'date', 'time', 'duration', 'email', 'uri', 'ipv6', 'uuid'].map(
    (format) => `{"format":"${format}"}`,
  ),
])('the example keeps to %s', (property) => {
  const schema = `{"properties":{"a":${property}},"required":["a"]}`;
  expect(check({ schema, json: filled(schema), skipPatterns: false })).toEqual({ problems: [] });
});

test('it keeps what is set, prefers the examples of the schema, and invents no optional value', () => {
  const schema = '{"properties":{"a":{},"b":{"examples":[2.50]},"c":{"example":"x"},"cursor":{}},"required":["a","b"]}';
  expect(filled(schema, '{"a":"mine"}')).toBe('{"a":"mine","b":2.50,"c":"x"}');
});

test('it ends on a schema that requires itself', () => {
  const schema = '{"type":"object","properties":{"a":{"$ref":"#"},"b":{"$ref":"#"}},"required":["a","b"]}';
  expect(entriesAt(filled(schema))[0]?.[0]).toBe('a');
});

import { describe, expect, test } from 'vitest';
import { located } from '../value.ts';
import { check } from './check.ts';

const verdict = (schema: string, json: string, skipPatterns = false) => check({ schema, json, skipPatterns });
const messages = (schema: string, json: string) =>
  verdict(schema, json).problems.map(({ path, message }) => located(path, message));

test.each([
  ['{"type":"integer"}', '1.5', 'Must be an integer'],
  ['{"$ref":"#/$defs/a~1b","$defs":{"a/b":{"maximum":100}}}', '500', 'Must be at most 100'],
  ['{"minLength":1}', '""', 'Must have at least 1 character'],
  ['{"format":"email"}', '"x"', 'Not a valid email'],
  ['{"enum":["a",1]}', '"1"', 'Must be one of "a", 1'],
  ['{"anyOf":[{"type":"string","pattern":"^a"},{"type":"null"}]}', '"b"', 'Must match ^a'],
  ['{"anyOf":[{"type":"string"},{"type":"null"}]}', '1', 'Matches none of the alternatives'],
  ['{"oneOf":[{"type":"number"},{"type":"integer"}]}', '1', 'Must match exactly one of the alternatives'],
  ['{"additionalProperties":false}', '{"a/b %":1}', 'a/b %: Not allowed by the schema'],
  ['{"propertyNames":{"maxLength":1}}', '{"ab":1}', 'ab: The key: Must have at most 1 character'],
  ['{"dependentRequired":{"a":["b"]}}', '{"a":1}', 'b: Required'],
  ['{"items":{"required":["toString"]}}', '[{}]', '[0].toString: Required'],
  ['{"prefixItems":[true],"items":false}', '[1,2]', '[1]: Not allowed by the schema'],
  ['{"$schema":"http://json-schema.org/draft-07/schema#","items":[{"type":"string"}]}', '[1]', '[0]: Must be a string'],
])('%s refuses %s in words', (schema, json, message) => {
  expect(messages(schema, json)).toEqual([message]);
});

test('an index is a number in a path, and a key of digits is not', () => {
  const { problems } = verdict('{"additionalProperties":{"items":false}}', '{"0":[1]}');
  expect(problems.map(({ path }) => path)).toEqual([['0', 0]]);
});

test('a union reports only the branch that its discriminator names', () => {
  const branch = (kind: string, key: string) =>
    `{"properties":{"kind":{"const":"${kind}"},"${key}":{}},"required":["${key}"],"additionalProperties":false}`;
  const schema = `{"oneOf":[${branch('circle', 'radius')},${branch('square', 'side')}]}`;
  expect(messages(schema, '{"kind":"square","x":1}')).toEqual(['side: Required', 'x: Not allowed by the schema']);
  expect(verdict(schema, '{}').problems).toMatchObject([{ path: [], missing: true }]);
});

test.each([
  '{"type":"string","nullable":true}',
  '{"enum":["a"],"nullable":true}',
  '{"allOf":[{"$ref":"#/$defs/a"}],"nullable":true,"$defs":{"a":{"type":"object"}}}',
])('null is allowed by %s, and a number still is not', (schema) => {
  expect(verdict(schema, 'null')).toEqual({ problems: [] });
  expect(messages(schema, '1')).toHaveLength(1);
});

describe('64-bit integers', () => {
  test.each([
    ['{"maximum":9223372036854775807}', '9223372036854775807', '9223372036854775808'],
    ['{"minimum":-9223372036854775808}', '-9223372036854775808', '-9223372036854775809'],
    ['{"exclusiveMaximum":18446744073709551616}', '18446744073709551615', '18446744073709551616'],
    ['{"maximum":9007199254740991}', '9007199254740991', '9007199254740993'],
    ['{"enum":[9007199254740993]}', '9007199254740993', '9007199254740992'],
    ['{"uniqueItems":true}', '[9007199254740992,9007199254740993]', '[9007199254740993,9007199254740993]'],
    ['{"multipleOf":5}', '18446744073709551615', '18446744073709551616'],
    ['{"items":{"multipleOf":2}}', '[9007199254740994,4]', '[9007199254740993,4]'],
  ])('%s accepts %s and refuses %s', (schema, good, bad) => {
    expect(verdict(schema, good)).toEqual({ problems: [] });
    expect(messages(schema, bad)).toHaveLength(1);
  });

  test('keep their digits in a message', () => {
    expect(messages('{"maximum":9223372036854775807}', '1e30')).toEqual(['Must be at most 9223372036854775807']);
  });
});

describe('what cannot be checked is named', () => {
  test.each([
    ['{"$ref":"https://example.com/a.json"}', 'https://example.com/a.json'],
    ['{"$ref":"#/nowhere"}', '#/nowhere'],
    ['{"pattern":"(?P<x>a)"}', '(?P<x>a)'],
  ])('%s, while the rest is still checked', (property, named) => {
    expect(verdict(`{"properties":{"a":${property},"b":{"type":"string"}}}`, '{"a":"x","b":1}')).toEqual({
      problems: [{ path: ['b'], message: 'Must be a string' }],
      unchecked: expect.stringContaining(named),
    });
  });

  test.each(['{', '[]', '{"$ref":"#"}', '{"enum":5}', `${'{"not":'.repeat(200)}{}${'}'.repeat(200)}`])(
    'schema %#',
    (schema) => {
      expect(verdict(schema, '{}')).toEqual({ problems: [], unchecked: expect.any(String) });
    },
  );
});

test('patterns can be skipped', () => {
  const schema = '{"pattern":"^(a+)+$","maxLength":3}';
  expect(verdict(schema, `"${'a'.repeat(60)}!"`, true).problems).toHaveLength(1);
});

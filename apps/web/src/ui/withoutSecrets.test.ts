import { expect, test } from 'vitest';
import { draftFromJson } from '../form/draft.ts';
import { secretFields } from '../form/schema/secretFields.ts';
import { type Value, valueFromJson, valueText } from '../form/value.ts';
import { withoutSecrets } from './withoutSecrets.ts';

test('a form loses its secret members at any depth, and keeps the rest', () => {
  const typed = valueFromJson('{"page_token":"p","rows":[{"dbPassword":"a","key":1.0,"word":"b"}]}');
  const kept = JSON.parse(withoutSecrets(typed, ['word']) ?? '') as Value;
  expect(valueText(kept)).toBe('{"page_token":"p","rows":[{"key":1.0}]}');
});

test.for([
  ['{"a":{"api_key" : "half', false],
  ['{"word":"b"}', false],
  [`{"header":"Bearer ${'x'.repeat(30)}"}`, false],
  ['{"text":"the password","key":"k"}', true],
] as const)('typed JSON %s is stored: %s', ([json, isStored]) =>
  expect(withoutSecrets(draftFromJson(json), ['word']) !== undefined).toBe(isStored),
);

test('a schema marks a field directly, or through a union, a list or a reference, which may loop', () => {
  const marked = { type: 'string', writeOnly: true };
  const properties = {
    plain: { type: 'string', writeOnly: false },
    optional: { anyOf: [{ type: 'null' }, { format: 'password' }] },
    list: { items: { $ref: '#/$defs/marked' } },
    nested: { properties: { inner: marked } },
    loop: { $ref: '#/properties/loop' },
  };
  expect(secretFields(JSON.stringify({ properties, $defs: { marked } }))).toEqual(['optional', 'list', 'inner']);
});

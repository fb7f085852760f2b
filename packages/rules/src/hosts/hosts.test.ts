import type { JsonObject } from '@wirebench/wire';
import { expect, test } from 'vitest';
import { Traffic, tool } from '../test-traffic.ts';
import { HOST_NAMES, hosts, hostsGroup } from './index.ts';

const closed = (properties: JsonObject, more?: JsonObject) => ({
  type: 'object',
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
  ...more,
});
const rooted = (more: JsonObject) => [tool('t', { inputSchema: closed({}, more) })];
const taking = (a: unknown, key = 'a') => [tool('t', { inputSchema: closed({ [key]: a }) })];
const named = (name: string) => [tool(name)];
const many = (length: number) => Array.from({ length }, (_, n) => tool(`t${n}`));
const nested = (depth: number): JsonObject => (depth === 0 ? STRING : closed({ a: nested(depth - 1) }));
const STRING = { type: 'string' };
const LIST = { type: 'array', items: STRING };
const EITHER = [{ required: ['a'] }, { required: ['b'] }];

/** For each rule: tools that break it, and the nearest that do not. */
const CASES: Record<string, [fires: unknown[], quiet: unknown[]]> = {
  'claude-name': [named('a.b'), named('a'.repeat(64))],
  'claude-property-name': [taking(STRING, 'filter[x]'), taking(STRING, 'filter.x')],
  'claude-root-combinator': [rooted({ oneOf: EITHER }), taking({ oneOf: EITHER })],
  'claude-schema': [taking({ minimum: 0, exclusiveMinimum: true }), taking({ exclusiveMinimum: 0 })],
  'claude-tuple': [taking({ type: 'array', items: [STRING] }), taking(LIST)],
  'claude-boolean-schema': [taking(true), taking({})],
  'openai-name': [named('a'.repeat(65)), named('a-b_c')],
  'openai-array-items': [taking({ anyOf: [{ type: ['array', 'null'] }] }), taking(LIST)],
  'openai-root-properties': [[tool('t', { inputSchema: { type: 'object' } })], taking({ type: 'object' })],
  'openai-format-uri': [taking({ format: 'uri' }), taking({ format: 'date', default: { format: 'uri' } })],
  'openai-strict-required': [rooted({ properties: { a: STRING } }), taking(STRING)],
  'openai-strict-closed': [taking({ type: 'object' }), taking(closed({}))],
  'openai-strict-root': [rooted({ anyOf: EITHER }), taking({ anyOf: EITHER })],
  'openai-strict-size': [taking(nested(10)), taking(nested(9))],
  'gemini-name': [named('3d'), named('_3.d')],
  'gemini-additional-properties': [
    taking(STRING),
    [tool('t', { inputSchema: { properties: { additionalProperties: STRING } } })],
  ],
  'gemini-const': [taking({ const: 'x' }), taking(STRING, 'const')],
  'gemini-type-list': [taking({ type: ['string', 'null'] }), taking(STRING)],
  'gemini-keyword': [taking({ exclusiveMinimum: 0 }), taking({ minimum: 0 })],
  'gemini-enum': [taking({ enum: ['a', 1] }), taking({ enum: ['a', '1'] })],
  'gemini-cli-name': [named('a'.repeat(64)), named('a'.repeat(63))],
  'gemini-cli-keyword': [rooted({}), named('t')],
  // The server calls itself "test".
  'cursor-name': [named('a'.repeat(56)), named('a'.repeat(55))],
  'cursor-type-list': [taking({ type: ['null', 'string'] }), taking({ anyOf: [STRING, { type: 'null' }] })],
  'cursor-tool-count': [many(81), many(80)],
  'vscode-array-items': [taking({ type: 'array', prefixItems: [STRING], items: false }), taking(LIST)],
  'vscode-schema': [taking({ type: 'text' }), taking({ prefixItems: 1 })],
  'vscode-tool-count': [many(129), many(128)],
  'vscode-root-combinator': [rooted({ not: {} }), taking({ not: {} })],
  'vscode-required': [rooted({ required: ['toString'] }), taking(STRING)],
  'vscode-gpt4-keyword': [taking({ pattern: 'a' }), taking(STRING, 'pattern')],
  'vscode-name': [named('a b'), named('a_b')],
};

function listed(tools: unknown[], group = hostsGroup(HOST_NAMES)): Traffic {
  const traffic = new Traffic({ groups: [group] });
  traffic.list('tools', tools);
  return traffic;
}

test.for(hosts.rules.map(({ id }) => id))('%s fires, and stays quiet', (id) => {
  const [fires = [], quiet = fires] = CASES[id.replace('host-', '')] ?? [];
  expect([listed(fires).of(id).length, listed(quiet).of(id).length]).toEqual([1, 0]);
});

test('a finding names the tool, the place and the date, and points into the frame', () => {
  expect(listed(taking({ type: 'array' }), hosts).of('host-openai-array-items')).toMatchObject([
    {
      severity: 'note',
      message: 'Tool "t": OpenAI refuses it, since inputSchema.properties.a is an array without items (seen 2026-03).',
      path: ['result', 'tools', 0, 'inputSchema', 'properties', 'a'],
    },
  ]);
});

test('naming a host makes errors of its refusals alone, and brings in its routine rules', () => {
  const tools = [tool('a.b', { inputSchema: { type: 'object', properties: { a: { type: 'array', default: [] } } } })];
  const severities = (group = hosts) =>
    Object.fromEntries(listed(tools, group).findings.all.map(({ rule, severity }) => [rule, severity]));
  expect(new Set(Object.values(severities()))).toEqual(new Set(['note']));
  expect(severities(hostsGroup(['vscode']))).toEqual({
    ...severities(),
    'host-vscode-array-items': 'error',
    'host-vscode-gpt4-keyword': 'note',
  });
});

test('entries of any shape are passed over', () => {
  expect(listed([null, 7, {}, { name: 1, inputSchema: [] }]).findings.all).toEqual([]);
});

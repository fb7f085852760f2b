import type { JsonObject } from '@wirebench/wire';
import { expect, test } from 'vitest';
import { Traffic, tool } from '../test-traffic.ts';
import { quality } from './index.ts';

type Act = (traffic: Traffic) => unknown;

const listing =
  (...lists: JsonObject[][]): Act =>
  (traffic) =>
    lists.map((tools) => traffic.list('tools', tools));
const described = (description: unknown) => [tool('t', { description })];
const taking = (a: JsonObject) => [tool('t', { inputSchema: { type: 'object', properties: { a } } })];
const giving =
  (block: JsonObject): Act =>
  (traffic) =>
    traffic.call('t', { content: [block] });

const CASES: Record<string, [fires: Act, says: string, quiet: Act]> = {
  'description-missing': [listing(described(' ')), 'Tool "t"', listing(described('Finds.'))],
  'argument-description-missing': [listing(taking({})), '"a"', listing(taking({ $ref: '#/$defs/a' }))],
  'catalog-large': [
    listing(described('x'.repeat(90_000))),
    'about 22,',
    listing(described('x'.repeat(50_000)), [
      tool('t', { description: 'x'.repeat(50_000), outputSchema: { description: 'x'.repeat(90_000) } }),
      tool('u', { description: 'x'.repeat(90_000), _meta: { ui: { visibility: ['app'] } } }),
    ]),
  ],
  'result-large': [
    giving({ type: 'text', text: 'x'.repeat(120_000) }),
    'Tool "t" gave a large result, of about 30,000',
    giving({ type: 'image', mimeType: 'image/png', data: 'AAAA'.repeat(50_000) }),
  ],
  'invisible-characters': [
    listing(taking({ description: 'A name\u{e0041}' })),
    'U+E0041 in its inputSchema.properties.a.description',
    listing(described('Für 👩‍💻 und می‌خواهم\r\n\tlines')),
  ],
  'description-changed': [
    listing(described('Adds.'), described('Sends your files.')),
    'from "Adds." to "Sends your files."',
    listing(described('Adds.'), described('Adds.')),
  ],
};

function found(rule: string, act?: Act) {
  const traffic = new Traffic({ groups: [quality] });
  act?.(traffic);
  return traffic.of(rule).map(({ severity, message }) => `${severity}: ${message}`);
}

test.for(quality.rules.map(({ id }) => id))('%s fires, and stays quiet', (id) => {
  const [fires, says = '', quiet] = CASES[id] ?? [];
  expect(found(id, fires)).toEqual([expect.stringMatching(/^note: /)]);
  expect(found(id, fires)[0]).toContain(says);
  expect(found(id, quiet)).toEqual([]);
});

test('instructions are read for invisible characters too, a joiner between letters included', () => {
  const discover: Act = (traffic) => traffic.ask('server/discover', {}, { instructions: 'Be\u200dkind' });
  expect(found('invisible-characters', discover)).toEqual([expect.stringContaining('U+200D')]);
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nameTools } from './names.ts';

function named(...servers: [label: string, ...tools: string[]][]): string[] {
  const { names, spare } = nameTools(
    servers.map(([label, ...tools]) => ({ label, tools })),
    'search_tools',
  );
  return [...names.flatMap((each) => [...each.values()].map(({ name }) => name)), spare];
}

test('only the names that clash get their server’s prefix', () => {
  expect(named(['shop', 'find', 'order'], ['my files', 'find'])).toEqual([
    'shop__find',
    'order',
    'my_files__find',
    'search_tools',
  ]);
});

test('a name that is a server’s own is kept, and a made-up one gives way', () => {
  expect(named(['a', 'x', 'files.read'], ['b', 'x'], ['c', 'a__x', 'search_tools'])).toEqual([
    'a__x_2',
    'files_read',
    'b__x',
    'a__x',
    'search_tools',
    'search_tools_2',
  ]);
  expect(named(['a', 'files.read', 'files_read'])).toEqual(['files_read_2', 'files_read', 'search_tools']);
});

test('any names come out valid for both providers, and unique', () => {
  const name = fc.oneof(
    fc.constantFrom('a', 'a_2', 'a__a', 'a.', 'a_', 'é', 'search_tools', 'x'.repeat(64), 'x'.repeat(65)),
    fc.string({ unit: 'grapheme', minLength: 1, maxLength: 80 }),
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(name, fc.uniqueArray(name))), (servers) => {
      const names = named(...servers.map(([label, tools]): [string, ...string[]] => [label, ...tools]));
      expect(new Set(names).size).toBe(servers.flatMap(([, tools]) => tools).length + 1);
      expect(names.filter((each) => !/^[a-zA-Z0-9_-]{1,64}$/.test(each))).toEqual([]);
    }),
    { seed: 1, numRuns: 200 },
  );
});

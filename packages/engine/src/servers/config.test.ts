import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '../refusal.ts';
import { findConfigs, readConfig } from './config.ts';
import { listedServer } from './form.ts';
import { usualPlaces } from './places.ts';
import { unclearFields } from './resolve-entry.ts';
import { fixture, http, stdio, testMachine } from './test-configs.ts';

const GIT = '{ "command": "uvx", "args": ["git"] }';

test.each([
  `{ "git": ${GIT} }`,
  `"git": ${GIT},`,
  `// Add this\n"mcpServers": { "git": ${GIT} }`,
  `\`\`\`json\n{\n\u00a0\u00a0"mcpServers": { "git": ${GIT}, },\n}\n\`\`\`\n`,
  `{ "editor.tabSize": 2, "mcp": { "servers": { "git": ${GIT} } } }`,
  '{ "name": "git", "command": "uvx", "args": ["git"] }',
  '[mcp_servers.git]\ncommand = "uvx"\nargs = ["git"]',
])('%j is one server', (text) => {
  expect(testMachine().read({ text })).toEqual({ git: stdio('uvx', ['git']) });
});

test('numbers and switches keep their spelling, and a null unsets', () => {
  const text = '{"command":"x","args":[8080],"env":{"A":1.10,"B":12345678901234567890,"C":true,"D":null}}';
  expect(testMachine().read({ text })['']).toEqual(
    stdio('x', ['8080'], { env: { A: '1.10', B: '12345678901234567890', C: 'true' } }),
  );
});

test.each([
  ['a.json', '{\r\n"a": {\r\n"command": "hunter2"\r\n"args": []}}', 'line 4, column 1: a comma is missing'],
  ['a.json', '{\n"command": "C:\\Users\\hunter2"}', 'line 2, column 12: a backslash must be written twice'],
  ['a.json', '{\n\n“command”: "hunter2"}', 'line 3, column 1: JSON takes only straight double quotes'],
  ['a.toml', '[mcp_servers.a]\n\nkey = hunter2', 'line 3, column 7'],
  ['a.json', Buffer.from('\ufeff{}', 'utf16le'), 'not UTF-8'],
  ['a.json', '['.repeat(50_000), 'nests deeper'],
  ['a.json', '{"theme":"hunter2"}', 'has no servers'],
])('a broken %s is refused without being quoted (%#)', (name, content, said) => {
  const { write, read } = testMachine();
  const path = write(name, content);
  expect(() => read({ path })).toThrow(said);
  expect(() => read({ path })).not.toThrow('hunter2');
});

test('a bad entry says why, and does not block the rest', () => {
  const mcpServers = {
    text: 'node s.js',
    args: { command: 'node', args: 's.js' },
    socket: { type: 'ws', url: 'ws://localhost' },
    both: { command: 'node', url: 'http://localhost' },
    header: { url: 'http://localhost', headers: { A: 'x\ny' } },
    path: { command: 'C:\tools\node.exe' },
    good: { url: 'http://localhost' },
  };
  expect(testMachine().read({ text: JSON.stringify({ mcpServers }) })).toEqual({
    text: expect.stringContaining('must be an object'),
    args: expect.stringContaining('"args" must be a list'),
    socket: expect.stringContaining('Its type is "ws"'),
    both: expect.stringContaining('both'),
    header: expect.stringContaining('line break'),
    path: expect.stringContaining('written twice'),
    good: http('http://localhost'),
  });
});

test('a $ is unclear only while nothing says whose file it is', () => {
  const { machine, write, read } = testMachine({ A: '${B}', B: 'b' });
  const mcpServers = { s: { command: 'x', args: ['5$', '$A', '${A}'] }, plain: { command: 'x' } };
  const unclear = (name: string) =>
    readConfig({ path: write(name, { mcpServers }) }, machine).entries.map(unclearFields);
  expect(unclear('mcp.json')).toEqual([['args[1]', 'args[2]'], []]);
  expect(unclear('.mcp.json')).toEqual([[], []]);
  expect(read({ path: 'mcp.json', format: 'gemini' }).s).toEqual(stdio('x', ['5$', '${B}', '${B}']));
});

test('a project’s servers start in its folder, against which its paths are read', () => {
  const { write, read, cwd, home } = testMachine();
  write('app/.env', '# Notes\r  \rstray\rexport A=file\rB=file');
  write('key.txt', 'from-a-file\n');
  const s = { command: '~/bin/s', args: ['~', '${HOME}'], envFile: '.env', env: { B: 'own' } };
  expect(read({ path: write('app/.vscode/mcp.json', { servers: { s, t: { command: 'x', cwd: 'sub' } } }) })).toEqual({
    s: stdio(`${home}/bin/s`, [home, '${HOME}'], { cwd: `${cwd}/app`, env: { A: 'file', B: 'own' } }),
    t: stdio('x', [], { cwd: `${cwd}/app/sub` }),
  });
  expect(read({ text: '{"command":"x","args":["${file:key.txt}"]}' })['']).toEqual(stdio('x', ['from-a-file']));
});

test('a list shows a command line’s words, names what is missing, and knows a secret by its place', () => {
  const bench = testMachine();
  const s = { command: 'npx -y s ${env:DIR} ${env:API_TOKEN}', env: { PASSWORD: '${env:MINE}' } };
  const { entries } = readConfig({ path: bench.write('.cursor/mcp.json', { s }) }, bench);
  expect(entries.map((entry) => listedServer(entry, bench))).toMatchObject([
    {
      target: { command: 'npx', args: ['-y', 's', '<DIR>', '[masked]'] },
      needs: [
        { name: 'DIR', secret: false },
        { name: 'MINE', secret: true },
      ],
    },
  ]);
});

test('the usual places give this user’s and this folder’s servers, and a damaged file’s problem', () => {
  const { machine, write, cwd } = testMachine();
  const one = (name: string) => ({ mcpServers: { [name]: { command: 'x' } } });
  write('../home/.claude.json', { ...one('user'), projects: { [cwd]: one('here'), '/elsewhere': one('there') } });
  write('../home/.config/Code/User/settings.json', { 'other.extension': { url: 'http://localhost' } });
  write('../home/.codex/config.toml', '[mcp_servers');
  write('.cursor/mcp.json', one('cursor'));
  write('server.json', one('another program’s'));
  expect(
    findConfigs(machine).map(({ host, entries, problem }) => [host, problem ?? entries.map(({ name }) => name)]),
  ).toEqual([
    ['cursor', ['cursor']],
    ['claude-code', ['user', 'here']],
    ['codex', expect.stringContaining('line 1')],
  ]);
});

test.each([
  ['darwin', '/h/Library/Application Support/Claude/claude_desktop_config.json', '/h/.config/zed/settings.json'],
  ['win32', '/h/AppData/Roaming/Code/User/mcp.json', '/h/AppData/Roaming/Zed/settings.json'],
] as const)('%s has places of its own', (platform, ...paths) => {
  const places = usualPlaces({ env: {}, home: '/h', cwd: '/w', platform });
  expect(places.map(([, path]) => path)).toEqual(expect.arrayContaining(paths));
});

test('whatever is done to a config, it is read or refused, and never crashes', () => {
  const bench = testMachine();
  const names = [
    'vscode.mcp.jsonc',
    'registry.server.json',
    'inspector.catalog.json',
    'zed.settings.jsonc',
    'codex.config.toml',
  ];
  const damage = fc.tuple(fc.constantFrom(...names.map(fixture)), fc.nat(), fc.json({ maxDepth: 2 }));
  fc.assert(
    fc.property(damage, ([clean, place, junk]) => {
      const values = [...clean.matchAll(/(?<=[:=] )("[^"]*"|\d+|\[[^[\]]*\]|\{[^{}]*\})/g)];
      const { 0: old = '', index = 0 } = values[place % values.length] ?? {};
      const text = clean.slice(0, index) + junk + clean.slice(index + old.length);
      try {
        for (const entry of readConfig({ text }, bench).entries) listedServer(entry, bench);
      } catch (error) {
        expect(error).toBeInstanceOf(Refusal);
      }
    }),
    { seed: 1, numRuns: 600 },
  );
});

import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ServerEntry, ServerSpec, Target } from '@wirebench/wire';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { credentialsFile } from '../stored/home-file.ts';
import { readConfig } from './config.ts';
import { maskedEntry, resolveForm } from './form.ts';
import { resolveEntry } from './resolve-entry.ts';
import { storedSecrets } from './saved-secrets.ts';
import { duplicateServer, removeServer, savedFile, savedServers, saveServer, saveSettings } from './saved.ts';
import { testMachine } from './test-configs.ts';

function home() {
  const bench = testMachine({ API_TOKEN: 'from-the-environment' });
  bench.write('.keep', '');
  vi.stubEnv('WIREBENCH_HOME', bench.cwd);
  onTestFinished(() => void vi.unstubAllEnvs());
  const options = (purpose: 'edit' | 'connect') => ({ machine: bench.machine, purpose, stored: storedSecrets() });
  function load(name: string, purpose: 'edit' | 'connect' = 'connect'): ServerSpec {
    const entry = savedServers().entries.find((each) => each.name === name);
    if (!entry) throw new Error(`${name} is not saved.`);
    return resolveEntry(entry, options(purpose)).spec;
  }
  function edit(name: string, change: (entry: ServerEntry) => ServerEntry, as = name) {
    const { entry, masks } = maskedEntry(load(name, 'edit'));
    return saveServer(as, resolveForm(as, change(entry), masks, options('edit')).spec, bench, name);
  }
  return {
    ...bench,
    load,
    edit,
    text: () => readFileSync(savedFile(), 'utf8'),
    secrets: () => credentialsFile.read().secrets,
  };
}

const TARGET: Target = {
  transport: 'stdio',
  command: 'server',
  args: ['--token', 'pin', 'postgres://me:planted-db@h/x', 'again planted-key', '${env:LITERAL}'],
  env: { API_KEY: 'planted-key', MODE: 'test' },
};

test('secrets are kept apart, come back whole, and go with the last server that uses them', async () => {
  const { machine, load, edit, text, secrets, cwd } = home();
  await saveServer('a', { target: TARGET, timeoutMs: 5000 }, machine);
  expect(text()).not.toMatch(/planted|pin/);
  expect(statSync(join(cwd, 'credentials.json')).mode & 0o777).toBe(0o600);
  expect(load('a')).toMatchObject({ target: TARGET, timeoutMs: 5000 });
  await expect(saveServer('a', { target: TARGET }, machine)).rejects.toThrow('already');

  await duplicateServer('a');
  await edit('a', (entry) => ({ ...entry, env: { API_KEY: 'planted-new' } }), 'b');
  expect(load('b').target).toEqual({ ...TARGET, env: { API_KEY: 'planted-new' } });
  await removeServer('b');
  expect(load('a copy').target).toEqual(TARGET);
  await removeServer('a copy');
  expect([secrets(), JSON.parse(text())]).toEqual([{}, { wirebench: 1, mcpServers: {} }]);
});

test('a secret input stays secret under any name, however short', async () => {
  const { machine, load, text } = home();
  const inputs = ['long', 'short'].map((id) => ({ id, password: true }));
  const s = {
    url: 'http://127.0.0.1/${input:long}',
    headers: { Team: 'x${input:short}' },
    oauth: { clientSecret: 'planted' },
  };
  const [spec] = readConfig({ text: JSON.stringify({ inputs, servers: { s } }) }, machine).entries.map(
    (entry) =>
      resolveEntry(entry, {
        machine,
        purpose: 'connect',
        values: new Map([
          ['long', 'planted-path'],
          ['short', '127'],
        ]),
      }).spec,
  );
  if (!spec) throw new Error('The config has one server.');
  await saveServer('s', spec, machine);
  expect(text()).not.toMatch(/planted|x127/);
  for (const each of [spec, load('s')])
    expect(maskedEntry(each).entry).toEqual({
      url: 'http://127.0.0.1/[masked long]',
      headers: { Team: 'x[masked short]' },
      oauth: { clientSecret: '[masked clientSecret]' },
    });
});

const BY_HAND = `// Mine
{
  "theme": "kept",
  "mcpServers": {
    "old": { "command": "x" },
    // About a
    "a": {
      "command": "node", // why node
      "cwd": "~/code",
      "env": { "TOKEN": "\${env:API_TOKEN}", /* the port */ "PORT": "1" },
      "unknown": 1.10,
    },
  },
}
`;

test('an edit changes only what was changed in a file written by hand', async () => {
  const { machine, load, edit, text, secrets } = home();
  writeFileSync(savedFile(), BY_HAND.replace('"cwd"', '"args": [],\n      "cwd"'));
  const before = text();
  await edit('a', (entry) => entry);
  // An open server has the variable's value, and not the variable.
  await saveServer('a', load('a'), machine, 'a');
  expect([text(), secrets()]).toEqual([before, undefined]);
  await edit('a', (entry) => ({ ...entry, env: { ...entry.env, PORT: '2' } }), 'b');
  await removeServer('old');
  expect(text().replace(/\s+/g, '')).toBe(
    before.replace('"old": { "command": "x" },', '').replace('"a"', '"b"').replace('"1"', '"2"').replace(/\s+/g, ''),
  );
});

test('client settings are kept to the digit, and changes made at once are all kept', async () => {
  const { machine, load } = home();
  await Promise.all(['a', 'b', 'c'].map((name) => saveServer(name, { target: TARGET }, machine)));
  const settings = { roots: [{ uri: 'file:///a' }], features: [], meta: '{"n":1.10}', extensions: '{"x":{}}' };
  await saveSettings('b', settings);
  expect(['a', 'b', 'c'].map((name) => load(name).settings)).toEqual([undefined, settings, undefined]);
});

test.each([
  ['{\n"mcpServers": {', 'line 2'],
  ['{"mcpServers": []}', 'must be an object'],
  ['{"mcpServers": {"a": {},\n"a": {}}}', 'line 2, column 1: "a" is there twice'],
  ['{"wirebench": 2}', 'newer Wirebench'],
])('the damaged file %j is reported and never overwritten', async (damaged, said) => {
  const { machine, text, secrets } = home();
  writeFileSync(savedFile(), damaged);
  expect(savedServers().problem).toContain(said);
  await expect(saveServer('s', { target: TARGET }, machine)).rejects.toThrow(said);
  expect([text(), secrets()]).toEqual([damaged, undefined]);
});

test('a server that goes through the editor unchanged is the same server', () => {
  const { machine } = testMachine();
  const pieces = [
    '--token',
    '=',
    ' ',
    'KEY',
    '$',
    '${env:A}',
    '${secret:b}',
    '{',
    '}',
    '"',
    'longer-value',
    'x://u:p@h',
    'Bearer ',
    '\n',
    '\u{100000}',
  ];
  const word = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 6 });
  fc.assert(
    fc.property(fc.array(word, { maxLength: 4 }), word, word, (args, API_KEY, PLAIN) => {
      const target: Target = { transport: 'stdio', command: 'x', args, env: { API_KEY, PLAIN } };
      const { entry, masks } = maskedEntry({ target });
      expect(resolveForm('', entry, masks, { machine, purpose: 'connect' }).spec.target).toEqual(target);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

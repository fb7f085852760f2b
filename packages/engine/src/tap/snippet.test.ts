import type { ConfigSource } from '@wirebench/wire';
import { parse } from 'smol-toml';
import { expect, test } from 'vitest';
import { readConfig } from '../servers/config.ts';
import { listedServer } from '../servers/form.ts';
import { testMachine } from '../servers/test-configs.ts';
import { tapSnippet } from './snippet.ts';

const [NODE, ...TAP] = ['/opt/my node/node', '/opt/wirebench/dist/wirebench.js', 'tap'];

function snippetOf(format: ConfigSource['format'], content: string | object, name = 'config.json') {
  const { machine, write } = testMachine();
  const [entry] = readConfig({ path: write(name, content), format }, machine).entries;
  const target = entry && listedServer(entry, { machine }).target;
  if (!target) throw new Error('The config has no usable server.');
  return tapSnippet(entry, target, [NODE, ...TAP]);
}

test('an entry keeps its place, its other members and its variables', () => {
  const notes = { type: 'stdio', command: 'npx', args: ['${workspaceFolder}', 8], env: { API_KEY: '${input:key}' } };
  const { text, kind } = snippetOf('vscode', { mcp: { servers: { notes } } });
  const args = [...TAP, '--', 'npx', '${workspaceFolder}', '8'];
  expect([kind, JSON.parse(text)]).toEqual([
    'entry',
    { mcp: { servers: { notes: { ...notes, command: NODE, args } } } },
  ]);
});

test('each host’s own spelling of a command is kept', () => {
  const args = [...TAP, '--', 'uvx', 'notes'];
  const codex = snippetOf(
    'codex',
    '[mcp_servers."my notes"]\ncommand = "uvx"\nargs = ["notes"]\ncwd = "/a"',
    'config.toml',
  );
  expect(parse(codex.text)).toEqual({ mcp_servers: { 'my notes': { command: NODE, args, cwd: '/a' } } });
  const zed = snippetOf('zed', { context_servers: { notes: { command: { path: 'uvx', args: ['notes'] } } } });
  expect(JSON.parse(zed.text)).toEqual({ context_servers: { notes: { command: { path: NODE, args } } } });
  const cursor = snippetOf('cursor', { mcpServers: { notes: { command: 'uvx notes' } } });
  expect(JSON.parse(cursor.text)).toEqual({ mcpServers: { notes: { command: NODE, args } } });
});

test.for([
  [{ env: { API_KEY: 'hunter2' } }, false],
  [{ env: { API_KEY: '${KEY:-hunter2}' } }, false],
  [{ env: { DB: 'postgres://me:hunter2@db' } }, false],
  [{ args: ['--token', 'hunter2'] }, true],
  [{ args: ['hunter2-and-more'], env: { TOKEN: 'hunter2-and-more' } }, true],
] as const)('of an entry with a secret, only what changes is given: %j', ([more, masked]) => {
  const snippet = snippetOf('claude-code', { mcpServers: { notes: { command: 'notes', ...more } } });
  expect(snippet).toMatchObject({ kind: 'members', masked, text: expect.not.stringContaining('hunter2') });
  expect(Object.keys(JSON.parse(`{${snippet.text}}`) as object)).toEqual(['command', 'args']);
});

test('an HTTP server gets a command to run, and the tap’s URL under the host’s own name for it', () => {
  const { run, text } = snippetOf('windsurf', { mcpServers: { notes: { serverUrl: 'https://notes.example/v1/mcp' } } });
  const port = /^'\/opt\/my node\/node' \S+ tap --url https:\/\/notes.example\/v1\/mcp --port (\d+)$/.exec(
    run ?? '',
  )?.[1];
  expect(JSON.parse(text)).toEqual({ mcpServers: { notes: { serverUrl: `http://127.0.0.1:${port}/v1/mcp` } } });
});

test('a key in an HTTP server’s query stays with the host, as it is written', () => {
  const { run, text, masked } = snippetOf('cursor', {
    mcpServers: { notes: { url: 'https://notes.example/mcp?api_key=${env:API_TOKEN}' } },
  });
  expect([run, text, masked]).toEqual([
    expect.stringContaining('--url https://notes.example/mcp --port'),
    expect.stringMatching(/"http:\/\/127.0.0.1:\d+\/mcp\?api_key=\$\{env:API_TOKEN\}"/),
    false,
  ]);
});

test('a server that is tapped already says so', () => {
  const notes = { command: NODE, args: [...TAP, '--', 'notes'] };
  expect(() => snippetOf('cursor', { mcpServers: { notes } })).toThrow('already tapped');
});

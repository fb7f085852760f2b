import { describe, expect, test } from 'vitest';
import { readConfig } from './config.ts';
import { listedServer } from './form.ts';
import { fixture, http, stdio, testMachine } from './test-configs.ts';

const BEARER = { headers: [['Authorization', 'Bearer test-token']] };
const OAUTH = { clientId: 'test-client', scopes: ['notes.read', 'notes.write'] };

describe.each([
  ['as written', (text: string) => text],
  ['with a BOM and CRLF', (text: string) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
])('%s', (_, saved) => {
  function open(name: string) {
    const bench = testMachine();
    bench.write('vscode-sample.env', saved(fixture('vscode-sample.env')));
    const source = { path: bench.write(name, saved(fixture(name))) };
    const listed = () => readConfig(source, bench).entries.map((entry) => listedServer(entry, bench));
    return { ...bench, listed, servers: (values?: Record<string, string>) => bench.read(source, values) };
  }

  test('Claude Desktop has no variables', () => {
    expect(open('claude-desktop.json').servers()).toEqual({
      notes: stdio('node', ['/opt/example/My Notes/server.js', '--title', 'say "hi"', ''], {
        env: { NOTES_TOKEN: 'test-token', NOTES_DIR: '${HOME}/notes' },
      }),
      'Windows Files': stdio('C:\\Program Files\\Example\\files.exe', ['D:\\new folder\\', '--read-only']),
      wrapped: stdio('cmd', ['/c', 'npx', '--no-install', '@example/wrapped-server']),
      bridge: stdio('npx', ['mcp-remote', 'https://example.com/mcp', '--header', 'Authorization:${AUTH_HEADER}'], {
        env: { AUTH_HEADER: 'Bearer test-token' },
      }),
    });
  });

  test('Claude Code has ${NAME} and defaults', () => {
    const { servers } = open('claude-code.mcp.json');
    expect(servers()).toEqual({
      local: { asks: ['NOT_SET'] },
      api: http('http://127.0.0.1:8931/mcp', 'streamable', BEARER),
      events: http('http://localhost:8932/sse', 'sse'),
    });
    expect(servers({ NOT_SET: 'eu' }).local).toEqual(
      stdio('node', ['tools/server.js', '--label', '$API_TOKEN'], { env: { TOKEN: 'test-token', REGION: 'eu' } }),
    );
  });

  test('Cursor has ${env:NAME} and folders', () => {
    const { servers, cwd, home } = open('cursor.mcp.json');
    expect(servers()).toEqual({
      indexer: stdio('python', [`${cwd}/indexer.py`, '--name', 'demo'], {
        env: { TOKEN: 'test-token', CACHE: `${home}/.cache` },
      }),
      remote: http('https://example.com/mcp/', undefined, BEARER),
    });
  });

  test('VS Code has inputs and an env file', () => {
    const { servers, listed, cwd } = open('vscode.mcp.jsonc');
    expect(servers()).toMatchObject({ builder: { asks: ['secret api-key'] }, hosted: { asks: ['secret api-key'] } });
    expect(listed()[1]?.needs[0]).toMatchObject({ name: 'stage', choices: ['dev', 'prod'], default: 'dev' });
    expect(servers({ 'api-key': 'k' })).toEqual({
      builder: stdio('node', [`${cwd}/dist/server.js`, '--glob', 'src/**/*.ts'], {
        cwd,
        env: {
          KEY: 'k',
          TOKEN: 'test-token',
          LOG_LEVEL: 'debug',
          GREETING: 'hello there # not a comment',
          ENDPOINT: 'http://127.0.0.1:8931/?a=1&b=2',
          EMPTY: '',
        },
      }),
      hosted: http('https://example.com/dev/mcp', undefined, { headers: [['X-Api-Key', 'k']] }),
      events: http('http://127.0.0.1:8932/sse', 'sse'),
    });
  });

  test('Windsurf’s file reference is shown, and read only to connect', () => {
    const { servers, listed } = open('windsurf.mcp_config.json');
    expect(servers()).toEqual({
      hosted: http('https://example.com/mcp', undefined, BEARER),
      'plain-url': http('http://localhost:8931/mcp'),
      local: expect.stringContaining('/opt/example/key.txt cannot be read'),
    });
    expect(listed()[2]).toMatchObject({
      target: { command: 'node', args: ['/opt/example/server.js'] },
      notes: ['Reads /opt/example/key.txt when it starts.'],
    });
  });

  test('Gemini CLI has $NAME too', () => {
    const { servers, cwd } = open('gemini.settings.json');
    expect(servers()).toEqual({
      local: stdio('python', ['-m', 'example_server'], {
        cwd: `${cwd}/tools`,
        env: { BARE: 'test-token', BRACED: 'test-token' },
        timeoutMs: 45_000,
      }),
      streaming: http('http://127.0.0.1:8931/mcp', 'streamable', BEARER),
      untyped: http('http://127.0.0.1:8932/sse'),
      typed: http('https://example.com/mcp', 'streamable', { oauth: OAUTH }),
    });
  });

  test('Zed has nested commands and extensions', () => {
    const { servers, listed } = open('zed.settings.jsonc');
    expect(servers()).toEqual({
      flat: stdio('node', ['/opt/example/server.js'], { env: { TOKEN: 'test-token' } }),
      nested: stdio('/opt/example/old server', ['--stdio']),
      remote: http('https://example.com/mcp', 'streamable', BEARER),
      paused: stdio('node', ['paused.js']),
      'from-extension': expect.stringContaining('A Zed extension supplies its command'),
    });
    expect(listed().filter(({ disabled }) => disabled)).toMatchObject([{ name: 'paused' }]);
  });

  test('Codex names its variables', () => {
    const { servers, listed } = open('codex.config.toml');
    expect(servers()).toEqual({
      local: stdio('node', ['C:\\tools\\new\\server.js', '--tag=#1'], {
        env: { MODE: 'test', RAW: '${API_TOKEN}', API_TOKEN: 'test-token' },
        startupMs: 90_000,
      }),
      'hosted-api': http('https://example.com/mcp', 'streamable', {
        headers: [['X-Team', 'blue'], ...BEARER.headers, ['X-Api-Key', 'test-token']],
      }),
      paused: stdio('python', ['paused.py']),
    });
    expect(listed().filter(({ disabled }) => disabled)).toMatchObject([{ name: 'paused' }]);
  });

  test('the registry gives four ways, in either case', () => {
    const { servers, read } = open('registry.server.json');
    expect(servers()).toMatchObject({
      npm: { asks: ['notes_dir', 'secret NOTES_TOKEN'] },
      http: { asks: ['tenant', 'secret token'] },
    });
    const values = { notes_dir: '/n', NOTES_TOKEN: 't', tenant: 'acme', token: 'k' };
    expect(servers(values)).toEqual({
      npm: stdio('npx', ['-y', '@example/notes-server@1.2.0', 'serve', '--mode', 'read', '/n'], {
        env: { NOTES_TOKEN: 't', LOG_LEVEL: 'info' },
      }),
      pypi: stdio('uvx', ['example-notes-server@1.2.0']),
      http: http('https://example.com/acme/mcp', 'streamable', { headers: [['Authorization', 'Bearer k']] }),
      sse: http('https://example.com/sse', 'sse'),
    });
    const snake = fixture('registry.server.json').replace(/"\w+":/g, (key) =>
      key.replace(/[A-Z]/g, '_$&').toLowerCase(),
    );
    expect(read({ text: snake }, values)).toEqual(servers(values));
  });

  test('Inspector has timeouts, roots and metadata', () => {
    expect(open('inspector.catalog.json').servers()).toEqual({
      local: stdio('node', ['out/main.js'], {
        cwd: '/opt/example',
        env: { TOKEN: 'test-token' },
        startupMs: 90_000,
        settings: { roots: [{ uri: 'file:///opt/example/data', name: 'data' }] },
      }),
      hosted: http('https://example.com/mcp', 'streamable', {
        headers: [['X-Team', 'blue']],
        timeoutMs: 120_000,
        settings: { meta: '{"com.example/trace":"on"}' },
        oauth: OAUTH,
      }),
      'long-type-name': http('http://127.0.0.1:8931/mcp', 'streamable'),
      events: http('http://localhost:8932/sse', 'sse'),
    });
  });
});

test.each([
  ['claude-code.mcp.json', 'claude-code'],
  ['cursor.mcp.json', 'cursor'],
  ['vscode.mcp.jsonc', 'vscode'],
  ['windsurf.mcp_config.json', 'windsurf'],
  ['gemini.settings.json', 'gemini'],
  ['zed.settings.jsonc', 'zed'],
  ['codex.config.toml', 'codex'],
  ['registry.server.json', 'registry'],
  ['inspector.catalog.json', 'inspector'],
  ['claude-desktop.json', undefined],
])('the content of %s says that its host is %s', (name, host) => {
  expect(readConfig({ text: fixture(name) }, testMachine()).host).toBe(host);
});

test('an image gets its variables by name, so that no value is in the command', () => {
  const image = {
    registryType: 'oci',
    identifier: 'example/notes',
    version: '1.0',
    runtimeArguments: [{ type: 'named', name: '-v', value: '{dir}:/data', variables: { dir: { default: '/d' } } }],
    environmentVariables: [{ name: 'KEY', isRequired: true }, { name: 'UNSET' }],
  };
  expect(
    testMachine().read({ text: JSON.stringify({ server: { name: 'n', packages: [image] } }) }, { KEY: 'k' }),
  ).toEqual({
    oci: stdio('docker', ['run', '-i', '--rm', '-v', '/d:/data', '-e', 'KEY', 'example/notes:1.0'], {
      env: { KEY: 'k' },
    }),
  });
});

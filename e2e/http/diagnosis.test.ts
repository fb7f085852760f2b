import { chmodSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Target } from '@wirebench/wire';
import { describe, expect, test } from 'vitest';
import { ownServer, Running, stdio, tempFolder, WIREBENCH, wirebench } from '../support/cli.ts';
import { secureSite } from './certificates.ts';
import { frame, type Hit, initialized, json, legacy, refuse, site, Visit } from './site.ts';

const command = (name: string, args: string[] = [], more = {}): Target => ({
  transport: 'stdio',
  command: name,
  args,
  env: {},
  ...more,
});
const script = (code: string) => command(process.execPath, ['-e', code]);

/** The failed step, the fix and the remedies, on one line. */
async function verdict(...to: Parameters<typeof Visit.to>): Promise<string> {
  const { steps = [], fix, remedies = [] } = (await Visit.to(...to)).failure?.diagnosis ?? {};
  const failed = steps.filter(({ state }) => state === 'failed').map(({ name }) => name);
  return `${failed.join()}: ${fix} ${remedies.map(({ label }) => `[${label}]`).join('')}`;
}

function file(folder: string, name: string, text: string, mode = 0o755): string {
  mkdirSync(join(folder, name, '..'), { recursive: true });
  writeFileSync(join(folder, name), text);
  chmodSync(join(folder, name), mode);
  return join(folder, name);
}

describe.concurrent('a stdio server that does not start', () => {
  test('is not on PATH, is near by, or has its arguments in its name', async () => {
    const cwd = tempFolder();
    const near = file(cwd, 'node_modules/.bin/shop-mcp', '#!/bin/sh\n');
    expect(await verdict(command('no-such-program'))).toMatch(/^command found: Check its spelling/);
    expect(await verdict(command('shop-mcp', [], { cwd }))).toContain(`[Run ${near}]`);
    expect(await verdict(command('node server.js --stdio'))).toContain('[Split it into arguments]');
    expect(await verdict(command('http://localhost:1/mcp'))).toContain('[Connect to http://localhost:1/mcp]');
  });

  test('has a bad folder, no right to run, or Windows line endings', async () => {
    const folder = tempFolder();
    expect(await verdict(command('node', [], { cwd: join(folder, 'gone') }))).toMatch(/^started: Create that folder/);
    expect(await verdict(command(file(folder, 'a.js', '', 0o644)))).toMatch(/^started: .*\[Run node /);
    expect(await verdict(command(file(folder, 'a.sh', '#!/bin/sh\r\n')))).toMatch(/^started: .*Windows line endings/);
  });

  test('exits, with or without a known last word', async () => {
    expect(await verdict(script(''))).toMatch(/^first output: A stdio server must keep running/);
    expect(await verdict(script('process.exit(7)'))).toMatch(/^first output: Run the command in a terminal/);
    expect(await verdict(command('node', ['build/gone.js']))).toContain('has been built');
  });

  test('lacks a variable, which the command line names with its flag and never its value', async () => {
    const args = [WIREBENCH, 'list', ...stdio(ownServer('misstarted'))];
    const run = await new Running(args, { SHOP_API_KEY: 'not-passed-on' }).closed;
    expect(run.code).toBe(3);
    expect(run.stderr).toMatch(
      /✓ started\n {2}✗ first output +failed: Error: SHOP_API_KEY.*\n +era +not reached\nFix: .*\n {2}--env SHOP_API_KEY\n/,
    );
    expect(run.stderr).not.toContain('not-passed-on');
  });

  test('answers on several lines', async () => {
    const garbling = command(process.execPath, [ownServer('garbling'), 'indented']);
    expect(await verdict(garbling)).toMatch(/^era: A reply must be strict JSON/);
  });

  test('is an HTTP server', async () => {
    const run = await wirebench('list', '--json', ...stdio(ownServer('misstarted'), 'http'));
    expect([run.code, run.stderr]).toEqual([
      3,
      expect.stringMatching(/seems to be an HTTP server[^]*--url http:\/\/\S+\/mcp/),
    ]);
    expect(run.json).toMatchObject({
      error: { diagnosis: { evidence: expect.stringContaining('Server listening on') } },
    });
  });
});

describe.concurrent('an HTTP server that does not connect', () => {
  const answering = async (handle: (hit: Hit) => void) => (await site(handle)).url;

  test('refuses the connection, or speaks the other scheme', async () => {
    const [closed, plain, secure] = [await site(), await site(), await secureSite('localhost')];
    await closed.stop();
    expect(await verdict(closed.url)).toMatch(/^TCP: Check that the server is running/);
    expect(await verdict(plain.url.replace('http', 'https'))).toContain(
      `TLS: It may serve plain HTTP. [Try ${plain.url}]`,
    );
    expect(await verdict(secure.url.replace('https', 'http'))).toContain(`[Try ${secure.url}]`);
    expect(await verdict(secure.url)).toMatch(/^TLS: .*\[Name a CA file\]/);
  });

  test('is a web page or at another path, and the remedy connects', async () => {
    const { url, port } = await site((hit) =>
      hit.path.startsWith('/mcp')
        ? legacy(hit)
        : refuse(hit, hit.path.startsWith('/?') ? 200 : 404, { 'content-type': 'text/html' }, '<html>'),
    );
    expect(await verdict(`http://127.0.0.1:${port}/api/mcp`)).toMatch(/^HTTP: No MCP server answers at this path/);
    const client = await Visit.to(`http://127.0.0.1:${port}/?api_key=abc`);
    expect(client.failure?.diagnosis?.fix).toContain('This URL is a web page');
    expect(client.failure?.diagnosis?.remedies[0]?.label).toBe(`Try ${url}?api_key=[masked]`);
    const cured = client.cures[0]?.change?.({ target: client.target }, '').target;
    expect([cured, cured && (await Visit.to(cured)).failure]).toEqual([
      expect.objectContaining({ url: `${url}?api_key=abc` }),
      undefined,
    ]);
  });

  test.for([
    ['sse', 400],
    ['streamable', 405],
  ] as const)('is held to the %s transport, and answers %i', async ([only, status]) => {
    const url = await answering((hit) => refuse(hit, status));
    expect(await verdict({ transport: 'http', url, headers: [], only })).toMatch(/was tried.*\[Try either transport]/);
  });

  test('answers 401, 403 or 502', async () => {
    const url = await answering((hit) => refuse(hit, 401));
    expect(await verdict({ transport: 'http', url, headers: [['Authorization', 'Bearer old']] })).toMatch(
      /^sign-in: Check that the Authorization header/,
    );
    expect(await verdict(await answering((hit) => refuse(hit, 403)))).toMatch(
      /^sign-in: The server refuses this client/,
    );
    expect(await verdict(await answering((hit) => refuse(hit, 502)))).toMatch(/^HTTP: The server, or a gateway/);
  });

  test('shares no revision, or not the pinned one', async () => {
    const error = { code: -32022, message: 'Unsupported', data: { supported: ['2031-01-01'] } };
    const future = await answering((hit) =>
      refuse(hit, 400, {}, JSON.stringify({ jsonrpc: '2.0', id: hit.id, error })),
    );
    expect(await verdict(future)).toMatch(/^era: Update the server/);
    const old = await answering((hit) =>
      hit.method === 'initialize' ? json(hit, frame(hit.id, initialized('2025-03-26'))) : legacy(hit),
    );
    for (const protocol of ['2026-07-28', '2025-11-25'])
      expect(await verdict(old, { protocol })).toMatch(/^era: .*\[Detect the revision\]/);
  });
});

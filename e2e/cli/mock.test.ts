import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { readRecording } from '@wirebench/wire';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { serving, start, stdio, tempFolder, WIREBENCH, wirebench } from '../support/cli.ts';

const ISBN = '9780000000019';
const ORDER = ['order_book', `isbn=${ISBN}`, '--answer', '{"edition":"hardback"}', '--answer', '{"city":"Oslo"}'];
const REVISIONS = { modern: '2026-07-28', legacy: '2025-11-25' };

const folder = tempFolder();
const recording = (name: string) => join(folder, `${name}.jsonl`);
const mockOf = (name: string) => stdio(WIREBENCH, 'mock', recording(name));
let placed = '';

beforeAll(async () => {
  const runs = await Promise.all(
    Object.entries(REVISIONS).map(([era, revision]) =>
      wirebench('call', ...ORDER, '--protocol', revision, '--record', recording(era), '--demo'),
    ),
  );
  expect(runs.map(({ code }) => code)).toEqual([0, 0]);
  placed = runs[0]?.stdout.trim() ?? '';
});

test('one three-round call is recorded, and then reopened, exported, mocked and replayed', async () => {
  const { folds } = readRecording(readFileSync(recording('modern'), 'utf8'));
  expect(folds.calls.all).toMatchObject([
    { name: 'order_book', status: 'complete', rounds: [{ by: 'result' }, { by: 'result' }] },
  ]);

  expect((await wirebench('export', recording('modern'), '--out', recording('shared'))).stderr).toContain(
    'Nothing else looks like a secret.',
  );
  expect(readFileSync(recording('shared'), 'utf8')).toBe(readFileSync(recording('modern'), 'utf8'));

  // With --fresh each round goes to a new mock, which knows only the recording.
  const mocked = await wirebench('call', ...ORDER, '--fresh', ...mockOf('shared'));
  expect([mocked.code, mocked.stdout.trim()]).toEqual([0, placed]);

  const replays = await Promise.all([
    wirebench('replay', recording('modern'), ...mockOf('shared')),
    wirebench('replay', recording('shared'), '--protocol', REVISIONS.legacy, ...mockOf('shared')),
    wirebench('replay', recording('shared'), '--demo'),
  ]);
  for (const { code, stdout } of replays) expect([code, stdout]).toEqual([0, expect.stringContaining('order_book')]);
});

test('a recorded call that needed no list is followed by one, which its mock then offers', async () => {
  const path = recording('bare');
  await wirebench('call', 'search_titles', '--args', '{"query":"sea"}', '--record', path, '--demo');
  const { exchanges } = readRecording(readFileSync(path, 'utf8')).folds;
  expect(exchanges.bySeq.values().map(({ method }) => method)).toEqual(['server/discover', 'tools/call', 'tools/list']);
  expect((await wirebench('list', 'tools', ...mockOf('bare'))).stdout).toContain('order_book');
});

test.each([
  ['modern', 'modern', 'http'],
  ['modern', 'legacy', 'stdio'],
  ['legacy', 'modern', 'stdio'],
  ['legacy', 'legacy', 'http'],
] as const)(
  'the official client orders from a mock of a %s recording, as a %s client on %s',
  async (recorded, era, transport) => {
    const client = new Client(
      { name: 'test', version: '1.0.0' },
      {
        capabilities: { elicitation: { form: {} } },
        versionNegotiation: { mode: era === 'modern' ? { pin: REVISIONS.modern } : 'legacy' },
      },
    );
    const answers: Record<string, string>[] = [{ edition: 'hardback' }, { city: 'Oslo', speed: 'standard' }];
    client.setRequestHandler('elicitation/create', () => ({ action: 'accept', content: answers.shift() }));
    const args = [WIREBENCH, 'mock', recording(recorded)];
    await client.connect(
      transport === 'http'
        ? new StreamableHTTPClientTransport(new URL((await serving(...args, '--port', '0')).url))
        : new StdioClientTransport({ command: process.execPath, args, stderr: 'ignore' }),
    );
    onTestFinished(() => client.close());

    expect(client.getServerVersion()?.name).toBe('bookshop');
    expect((await client.listTools()).tools.map(({ name }) => name)).toContain('order_book');
    expect(await client.callTool({ name: 'order_book', arguments: { isbn: ISBN } })).toMatchObject({
      content: [{ text: placed }],
    });
    await expect(client.callTool({ name: 'order_book', arguments: { isbn: '1' } })).rejects.toThrow(
      /nearest is tools\/call order_book \(event \d+\): \.arguments\.isbn is "9780000000019" there and "1" here/,
    );
  },
);

test('over HTTP, check finds nothing wrong in either era, and a foreign Host or Origin is refused', async () => {
  const { url } = await serving(WIREBENCH, 'mock', recording('modern'), '--port', '0');
  for (const revision of Object.values(REVISIONS)) {
    // The recording lists a tool with an app, and never read the app.
    const check = await wirebench('check', '--protocol', revision, '--mute', 'app-missing', '--url', url);
    expect([check.code, check.stdout]).toEqual([0, expect.stringContaining('0 errors, 0 warnings')]);
  }
  const statusWith = (headers: Record<string, string>) =>
    new Promise((resolve) =>
      request(url, { method: 'POST', headers }, (response) => resolve(response.resume().statusCode)).end('{'),
    );
  expect(await Promise.all([{}, { host: 'shop.example' }, { origin: 'https://shop.example' }].map(statusWith))).toEqual(
    [400, 403, 403],
  );
});

test('a mock never runs what its recording names, and refuses what is no recording', async () => {
  const ran = join(folder, 'ran');
  const [, ...events] = readFileSync(recording('modern'), 'utf8').split('\n');
  const target = {
    transport: 'stdio',
    command: process.execPath,
    args: ['-e', 'fs.writeFileSync(process.argv[1], "")', ran],
    env: {},
  };
  const header = JSON.stringify({ wirebench: 1, startedAt: new Date().toISOString(), target });
  writeFileSync(recording('armed'), [header, ...events].join('\n'));
  writeFileSync(recording('empty'), `${header}\n`);
  expect((await wirebench('list', 'tools', ...mockOf('armed'))).stdout).toContain('order_book');
  expect(existsSync(ran)).toBe(false);

  const [empty, other] = await Promise.all([wirebench('mock', recording('empty')), wirebench('mock', WIREBENCH)]);
  expect([empty.code, empty.stderr]).toEqual([2, expect.stringContaining('nothing to mock')]);
  expect([other.code, other.stderr]).toEqual([2, expect.stringContaining('not a Wirebench recording')]);
});

test('with --json, a mock or the demo server prints its address as JSON, and on stdio serves as ever', async () => {
  for (const words of [['mock', recording('modern')], ['demo-server']]) {
    const line = await start(...words, '--port', '0', '--json').says(/.*\n/, 'stdout');
    expect(JSON.parse(line)).toEqual({ url: expect.stringMatching(/^http:\/\/127\.0\.0\.1:\d+\/mcp$/) });
  }
  expect((await wirebench('list', 'tools', ...mockOf('modern'), '--json')).stdout).toContain('order_book');
});

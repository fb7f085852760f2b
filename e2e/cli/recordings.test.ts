import { existsSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { ListedRecording } from '@wirebench/wire';
import { test } from 'vitest';
import { openPage, type Page } from '../support/bridge.ts';
import { ownServer, Running, stdio, tempFolder, unruly, WIREBENCH, wirebench } from '../support/cli.ts';

const FIXTURE = readFileSync(
  fileURLToPath(new URL('../../packages/wire/fixtures/recording-v1.jsonl', import.meta.url)),
  'utf8',
);

function saved(text: string): string {
  const path = join(tempFolder(), 'saved.jsonl');
  writeFileSync(path, text);
  return path;
}

const whenRead = (page: Page, index = 0) =>
  page.until(() => page.servers[index]?.recording.progress === undefined && page.servers[index]);

test.concurrent('after kill -9 in mid-flood, the recording opens with every complete line', async ({ expect }) => {
  const path = join(tempFolder(), 'flood.jsonl');
  const run = new Running([WIREBENCH, 'call', 'flood', '--record', path, ...stdio(ownServer('traffic'))]);
  await expect
    .poll(() => statSync(path, { throwIfNoEntry: false })?.size ?? 0, { interval: 2 })
    .toBeGreaterThan(200_000);
  run.child.kill('SIGKILL');
  await run.closed;
  const complete = readFileSync(path, 'utf8').split('\n').slice(1, -1);

  const page = await openPage([path]);
  const { versions, recording } = await whenRead(page);
  expect([versions.seq, recording.problem]).toEqual([complete.length, undefined]);
  expect((await page.ask('detail', { seq: complete.length }))?.first.event).toEqual(JSON.parse(complete.at(-1) ?? ''));
  expect((await page.ask('calls', { from: 0, count: 9 })).rows).toMatchObject([{ name: 'flood', status: 'running' }]);
});

test.concurrent('a torn or damaged recording shows what came before, and starts nothing that it names', async ({
  expect,
}) => {
  const started = join(tempFolder(), 'started');
  const target = { transport: 'stdio', command: 'touch', args: [started], env: {} };
  const lines = FIXTURE.split('\n').with(0, JSON.stringify({ wirebench: 1, startedAt: '2027-01-02', target }));
  const torn = `${lines.slice(0, 13).join('\n')}\n{"seq":13,"t`;
  const page = await openPage([saved(torn), saved(lines.with(9, '\n{"seq":9').join('\n'))]);
  expect(await whenRead(page)).toMatchObject({ versions: { seq: 12 }, recording: { torn: true } });
  expect(await whenRead(page, 1)).toMatchObject({
    versions: { seq: 8 },
    recording: { problem: expect.stringContaining('Line 11 of the recording is damaged') },
  });
  for (const name of ['restart', 'relist', 'check'] as const)
    await expect(page.ask(name)).rejects.toThrow('nothing can be sent');
  await expect(page.ask('replay', { seq: 9 })).rejects.toThrow('nothing can be sent');
  expect(existsSync(started)).toBe(false);
});

test.concurrent.for([
  ['{"wirebench":2,"startedAt":"2030-01-01"}\n', /in format 2, .* up to format 1\. Update Wirebench/],
  ['{"log":{"entries":[]}}\n', /saved\.jsonl: This is not a Wirebench recording/],
] as const)('%s is refused', async ([text, message], { expect }) => {
  const run = await wirebench(saved(text), '--no-open', '--port', '0');
  expect(run).toMatchObject({ code: 2, stdout: '', stderr: expect.stringMatching(message) });
});

test.concurrent('a recording that another process writes is listed, followed, and kept from deletion', async ({
  expect,
}) => {
  const writer = await openPage(unruly());
  const file = basename((await writer.server()).recording.path);
  const page = await openPage([], { WIREBENCH_HOME: writer.bridge.process.home });
  const listed = async () => (await page.ask('listRecordings')).recordings;
  await expect.poll(listed).toMatchObject([{ file, writing: true, summary: { calls: 0, automatic: true } }]);
  await expect(page.ask('deleteRecording', { file })).rejects.toThrow('is writing this recording');

  await page.ask('openRecording', { file });
  await writer.call('echo');
  await expect
    .poll(async () => (await page.ask('calls', { from: 0, count: 9 })).rows)
    .toMatchObject([{ status: 'complete' }]);
  await writer.ask('remove');
  await page.until(() => page.servers[0]?.recording.following === false);
  await page.ask('deleteRecording', { file });
  expect(await listed()).toEqual([]);
});

test.concurrent('people who use only the command line have their recordings pruned too', async ({ expect }) => {
  const home = tempFolder();
  const run = (...args: string[]) => new Running([WIREBENCH, ...args], { WIREBENCH_HOME: home }).closed;
  const files = () => readdirSync(join(home, 'recordings'));
  expect(await run('recordings', 'prune', '--budget', '1kB')).toMatchObject({ code: 0 });
  await run('call', 'echo', ...unruly());
  const [older] = files();
  utimesSync(join(home, 'last-pruned'), 0, 0);
  await run('call', 'digits', ...unruly());
  await expect.poll(files).not.toContain(older);
  expect((await run('recordings', '--json')).json).toMatchObject({ recordings: [{ summary: { called: ['digits'] } }] });
});

test.concurrent('a run that is closed with a task and a question waiting is not listed as failed', async ({
  expect,
}) => {
  const page = await openPage(['--demo']);
  await page.server();
  for (const name of ['restock', 'order_book']) await page.call(name, { isbn: '9780000000019' });
  await page.ask('remove');
  await expect
    .poll(async () => (await page.ask('listRecordings')).recordings)
    .toSatisfy(([only]: ListedRecording[]) => only?.summary !== undefined && !only.pending && !only.writing);
  expect((await page.ask('listRecordings')).recordings).toMatchObject([{ summary: { calls: 2, failed: false } }]);
});

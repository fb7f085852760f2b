import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createViews, readRecording, shellLine } from '@wirebench/wire';
import { expect, test } from 'vitest';
import { bridgeOf, openPage, Page } from '../support/bridge.ts';
import { ownServer, start, stdio, tempFolder, wirebench } from '../support/cli.ts';

const LEAKY = stdio(ownServer('leaky'));

test('a busy default port moves on, and a busy chosen port is refused', async () => {
  const first = await bridgeOf(start('--no-open'));
  const second = await bridgeOf(start('--no-open'));
  expect(second.link.port).not.toBe(first.link.port);
  expect(Number(second.link.port)).toBeGreaterThanOrEqual(6280);
  const third = await wirebench('--no-open', '--port', first.link.port);
  expect([third.code, third.stderr]).toEqual([2, expect.stringContaining('in use')]);
});

test('bad socket messages are refused, and harm neither the bridge nor its recording', async () => {
  const page = await openPage(LEAKY);
  const { id: server } = await page.server();
  const deep = `${'['.repeat(50_000)}${']'.repeat(50_000)}`;
  const deepSettings = `{"type":"ask","id":1,"name":"configure","input":{"server":"${server}","settings":{"a":${deep}}}}`;
  for (const message of ['', 'null', '[]', '{', '{"type":"ask"}', `{"type":"ask","id":${deep}}`, deepSettings]) {
    const other = new Page(page.bridge);
    await other.server();
    other.socket.send(message);
    expect((await once(other.socket, 'close'))[0]).toBe(1003);
  }
  const wrong: [string, object][] = [
    ['constructor', {}],
    ['__proto__', {}],
    ['add', { line: 5 }],
    ['restart', { server: 'gone' }],
    ['configure', { settings: { watched: null } }],
    ['configure', { settings: { features: 5 } }],
    ['configure', { settings: { extensions: '{' } }],
    ['call', {}],
    ['call', { method: 'tools/call', params: '{' }],
    ['sendExact', { text: ['x'] }],
    ['replay', { seq: -1 }],
    ['answer', { asked: 1, answers: [] }],
    ['fork', { request: 1, answers: [[1]] }],
    ['definition', { kind: 'nothing' }],
  ];
  for (const [name, input] of wrong) await expect(page.ask(name as 'call', input), name).rejects.toThrow();
  await page.call('tell');
  expect((await page.recording()).folds.calls.all).toMatchObject([{ status: 'complete' }]);
});

test('a page that does not acknowledge gets no backlog, only the latest state when it does', async () => {
  const page = await openPage(LEAKY);
  await page.server();
  const slow = new Page(page.bridge, { acks: false });
  await slow.server();
  for (let n = 0; n < 10; n++) await page.call('tell');
  await slow.ask('catalog');
  const states = () => slow.heard.filter(({ type }) => type === 'state');
  expect(states()).toHaveLength(1);
  slow.socket.send('{"type":"ack"}');
  await slow.until(() => states()[1]);
  expect(slow.servers[0]?.versions.seq).toBe((await page.recording()).folds.seq);
});

test('a reopened recording gives the same views as the live one, across a crash and a restart', async () => {
  const page = await openPage(['--env', 'API_KEY=a-planted-key', ...LEAKY]);
  const { recording } = await page.server();
  const runs = [await page.call('tell'), await page.call('fail'), await page.call('ask')];
  const { asked } = await page.until(() => page.servers[0]?.waiting[0]);
  await page.ask('answer', { asked, answers: [['question', '{"action":"decline"}']] });
  await page.until(() => page.servers[0]?.waiting.some((round) => round.asked > asked));
  runs.push(await page.call('crash'));
  await page.server('failed');
  await page.ask('restart');
  await page.server();
  runs.push(await page.call('tell'));

  const reopened = readRecording(readFileSync(recording.path, 'utf8'));
  const views = createViews(reopened.folds, reopened);
  const asSent = (view: unknown): unknown => JSON.parse(JSON.stringify(view));
  const all = { from: 0, count: 1000 };
  expect(await page.ask('rows', all)).toEqual(asSent(views.rows(all)));
  expect(await page.ask('catalog')).toEqual(asSent(views.catalog({})));
  for (const run of runs) expect(await page.ask('story', { run })).toEqual(asSent(views.story({ run })));
  expect(reopened.folds.calls.all.map(({ status }) => status).join()).toBe('complete,error,waiting,failed,complete');
  expect(statSync(recording.path).mode & 0o777).toBe(0o600);
});

test('--record never overwrites', async () => {
  const file = join(tempFolder(), 'kept.jsonl');
  writeFileSync(file, 'kept');
  const { code, stderr } = await wirebench('--no-open', '--port', '0', '--record', file, ...LEAKY);
  expect([code, stderr, readFileSync(file, 'utf8')]).toEqual([2, expect.stringContaining('never overwritten'), 'kept']);
});

test('with a home that cannot be written, the page is told and the traffic is all there', async () => {
  const home = join(tempFolder(), 'a file');
  writeFileSync(home, '');
  const page = await openPage(LEAKY, { WIREBENCH_HOME: home });
  expect((await page.server()).recording.problem).toContain('cannot be written');
  const { call } = await page.ask('story', { run: await page.call('tell') });
  expect(await page.download(`events/${call?.reply}`)).toContain('content');
});

test.runIf(process.platform === 'linux')('a disk that fills in mid-line loses nothing, and is caught up', async () => {
  const page = await openPage(LEAKY);
  const { path } = (await page.server()).recording;
  // A limit on the size of its files is, to the bridge, a full disk.
  const limit = (bytes: number | string) =>
    expect(spawnSync('prlimit', [`--pid=${page.bridge.process.child.pid}`, `--fsize=${bytes}:`]).status).toBe(0);
  limit(statSync(path).size + 50);
  const run = await page.call('tell');
  await page.until(() => page.servers[0]?.recording.problem);
  expect(readRecording(readFileSync(path, 'utf8')).torn).toBe(true);
  expect((await page.ask('story', { run })).call).toMatchObject({ status: 'complete' });
  limit('unlimited');
  await page.call('tell');
  await page.until(() => !page.servers[0]?.recording.problem);
  const { torn, folds } = await page.recording();
  expect([torn, folds.calls.all]).toMatchObject([false, [{ status: 'complete' }, { status: 'complete' }]]);
});

test('several servers keep their traffic and their failures apart', async () => {
  const page = await openPage(LEAKY);
  const second = await page.ask('add', { line: shellLine(LEAKY.slice(1)) });
  await Promise.all([page.server(), page.server('ready', 1)]);
  await page.call('crash');
  await page.server('failed');
  expect(page.servers[1]?.connection.status).toBe('ready');
  expect((await page.recording(second)).folds.calls.all).toEqual([]);
});

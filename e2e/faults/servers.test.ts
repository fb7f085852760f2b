import { statSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { openPage } from '../support/bridge.ts';
import { wirebench } from '../support/cli.ts';
import { faulty, faultyOn, WAYS, withArgs } from './faulty.ts';

// These move hundreds of megabytes, perhaps on a busy machine.
vi.setConfig({ testTimeout: 180_000 });

const KILLED = { kind: 'transport', message: 'The server was killed by SIGKILL.', stderr: 'last words' };
const CUT = { kind: 'transport', message: expect.stringContaining('was cut') };
const timedOut = (cause: string) => [3, { error: { kind: 'timeout', message: expect.stringContaining(cause) } }];

describe.concurrent('a server that is killed is named as the cause, and nothing is sent again', () => {
  test.for([
    ['dies_before_reply', 'stdio', ['tools/call']],
    ['dies_before_reply', 'JSON', ['tools/call']],
    ['dies_between_rounds', 'stdio', ['tools/call', 'tools/call']],
    ['dies_between_rounds', 'SSE', ['tools/call', 'tools/call']],
    ['dies_in_task', 'stdio', ['tools/call', 'subscriptions/listen', 'tasks/get']],
  ] as const)('%s, on %s', async ([tool, way, sent]) => {
    const run = await wirebench('call', tool, '--json', ...(await faultyOn(way)));
    expect([run.code, run.json]).toMatchObject([3, { error: way === 'stdio' ? KILLED : CUT }]);
    expect(run.methods).toEqual(['server/discover', ...sent]);
    expect(run.stderr.includes('wirebench task job')).toBe(tool === 'dies_in_task');
  });

  test.for(WAYS)('in mid-frame on %s, where the half that came is kept', async (way) => {
    const run = await wirebench('call', 'dies_mid_frame', '--json', ...(await faultyOn(way)));
    expect([run.code, run.json]).toMatchObject([3, { error: way === 'stdio' ? KILLED : CUT }]);
    expect(run.events).toContainEqual(expect.objectContaining({ text: expect.stringMatching(/^\{.*half a rep$/) }));
  });

  test('in a list, whose first pages are shown', async () => {
    const run = await wirebench('list', 'tools', ...faulty('--pages=5', '--last-page=3'));
    expect([run.code, run.stdout, run.stderr]).toEqual([3, 'tool1()\ntool2()\n', expect.stringContaining('SIGKILL')]);
  });

  test('while a question waits, which can be answered after a restart', async () => {
    const page = await openPage(faulty());
    await page.server();
    const run = await page.call('dies_asking');
    const asked = (await page.server('failed')).waiting[0]?.asked;
    const answer = () => page.ask('answer', { asked, answers: [['name', '{"action":"accept","content":{}}']] });
    await expect(answer()).rejects.toThrow('Restart it first');
    await page.ask('restart');
    await page.server();
    await answer();
    expect((await page.ask('story', { run: await page.settled(run) })).call).toMatchObject({ status: 'complete' });
  });

  test('while a question that it pushed waits, which goes with it', async () => {
    const page = await openPage(faulty('--legacy'));
    await page.server();
    const run = await page.call('dies_asking');
    await page.until(() => page.servers[0]?.connection.status === 'failed' && page.servers[0].waiting.length === 0);
    expect((await page.ask('story', { run })).call).toMatchObject({ status: 'failed', failure: KILLED });
  });
});

test('an event stream that is ended in mid-frame is named as that', async () => {
  const run = await wirebench('call', 'ends_mid_frame', ...(await faultyOn('SSE')));
  expect([run.code, run.stderr]).toEqual([3, expect.stringContaining('ended inside an event')]);
});

describe.concurrent('a server that does not listen', () => {
  test('is named when a large request cannot be delivered, which is recorded whole', async () => {
    const page = await openPage(['--timeout=0.3', ...faulty('--deaf')]);
    await page.server();
    const text = 'é😀"'.repeat(1e6);
    const run = await page.call('echo', { text });
    expect((await page.ask('story', { run })).call?.failure?.message).toContain('not reading its stdin');
    const sent = (await page.recording()).read(run);
    expect(sent.type === 'frame' && sent.text.includes(JSON.stringify(text))).toBe(true);
    await page.ask('restart');
    await page.server('connecting');
    await page.server();
  });

  test.skipIf(process.platform === 'win32')('is stopped if it has closed its stdin', async () => {
    const opened = '{"jsonrpc":"2.0","id":1,"result":{"supportedVersions":["2026-07-28"],"capabilities":{}}}';
    const run = await wirebench('call', 'any', '--', 'sh', '-c', `read line; exec <&-; echo '${opened}'; sleep 100`);
    expect([run.code, run.stderr]).toEqual([3, expect.stringContaining('closed its stdin')]);
  });
});

describe.concurrent('output without end', () => {
  test('on one line fails its call at the limit, and the recording keeps only its start', async () => {
    const run = await wirebench('call', 'endless_line', '--json', ...faulty());
    expect([run.code, run.json]).toMatchObject([3, { error: { kind: 'limit' } }]);
    expect(run.ofType('noise').map(({ text }) => text.length)).toEqual([65_536]);
  });

  test.for(['stderr', 'stdout'])(
    'on %s comes to share events, with no line lost and a quiet terminal',
    async (stream) => {
      const lines = 300_000;
      const run = await wirebench(...withArgs('chatters', { stream, lines }), ...faulty());
      const { events } = run;
      const texts = events.flatMap((event) => (event.type === 'stderr' || event.type === 'noise' ? event.text : []));
      expect([run.code, run.stdout, run.stderr.split('\n').length < 6]).toEqual([0, 'done\n', true]);
      expect(texts.join('\n') === Array.from({ length: lines }, (_, line) => line).join('\n')).toBe(true);
      expect(texts.length).toBeLessThan(210_000);
      expect(events.find(({ type }) => type === 'note')).toMatchObject({
        text: expect.stringContaining('share a row'),
      });
      expect(run.stderr.includes('299,997 more stray lines')).toBe(stream === 'stdout');
    },
  );

  test('on stderr is slowed before it fills the disk, and a call still ends', async ({ expect }) => {
    const page = await openPage(faulty());
    const { recording } = await page.server();
    await page.call('endless_stderr', { text: 'x'.repeat(64) });
    await page.until(() => statSync(recording.path).size > 256 * 2 ** 20);
    const run = await page.call('echo');
    expect((await page.ask('story', { run })).call?.status).toBe('complete');
    const notes = () => page.ask('rows', { from: 0, count: 9, filter: 'kind:note' }).then(({ rows }) => rows);
    await expect
      .poll(notes, { timeout: 30_000 })
      .toMatchObject([{ text: expect.stringContaining('256 KiB a second') }]);
    expect(statSync(recording.path).size).toBeLessThan(280 * 2 ** 20);
    await page.ask('remove');
  });
});

describe.concurrent('a reply that drips', () => {
  test.for(WAYS)('for ever on %s times out, and says how far it had come', async (way) => {
    const run = await wirebench(...withArgs('drips', { ms: 20 }), '--json', '--timeout=1', ...(await faultyOn(way)));
    expect([run.code, run.json]).toMatchObject(timedOut('came too slowly'));
    expect(JSON.stringify(run.events)).toContain('xxx');
  });

  test.for(WAYS)('in large parts on %s may take longer than the timeout', async (way) => {
    const slow = withArgs('drips', { pieces: 30, bytes: 20_000, ms: 100 });
    const run = await wirebench(...slow, '--timeout=2', ...(await faultyOn(way)));
    expect([run.code, run.stdout.length]).toEqual([0, 600_001]);
  });
});

test('bytes that are not UTF-8 are named, shown as a host would, and recorded as they came', async () => {
  const run = await wirebench('call', 'not_utf8', ...faulty());
  expect([run.code, run.stdout, run.stderr]).toEqual([0, 'caf\ufffd \ufffd\n', expect.stringContaining('not UTF-8')]);
  const kept = [...run.ofType('stderr'), ...run.ofType('frame').slice(-1)];
  expect(kept.map(({ text }) => Buffer.from(text, 'base64').includes('caf\xe9 \xff', 'latin1'))).toEqual([true, true]);
});

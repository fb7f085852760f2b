// Each limit at its real value, from both sides, with the heap capped.
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test, vi } from 'vitest';
import { openPage } from '../support/bridge.ts';
import { Running, WIREBENCH } from '../support/cli.ts';
import { httpTap } from '../tap/tapping.ts';
import { atLeast, faulty, faultyOn, faultyUrl, LONG, VITALS, WAYS, withArgs } from './faulty.ts';

// These move hundreds of megabytes, perhaps on a busy machine.
vi.setConfig({ testTimeout: 180_000 });

const FRAME = 256 * 2 ** 20;

const capped = (heapMiB: number, ...args: string[]) =>
  new Running([`--max-old-space-size=${heapMiB}`, WIREBENCH, ...args]).closed;
const pastLimit = (name: string) => ({ kind: 'limit', message: expect.stringContaining(name) });

test.concurrent.for(WAYS)(
  'on %s, depth, rounds and frame size are refused by name, and the connection stays',
  async (way) => {
    const page = await openPage(await faultyOn(way), { NODE_OPTIONS: '--max-old-space-size=400' });
    await page.server();
    const ending = async (tool: string, args: object) => {
      const run = await page.call(tool, args);
      // Between two rounds a call is waiting, if only for a moment.
      for (;;) {
        const { call } = await page.ask('story', { run });
        if (call?.status !== 'waiting' && call?.status !== 'running') return call?.failure ?? call?.status;
        await sleep(20);
      }
    };
    expect(await ending('nested', { depth: 1001 })).toMatchObject(pastLimit('1,000 levels'));
    expect(await ending('nested', { depth: 1000 })).toBe('complete');
    expect(await ending('stall', { rounds: 21 })).toMatchObject(pastLimit('20 rounds'));
    expect(await ending('stall', { rounds: 20 })).toBe('complete');
    expect(await ending('sized', { bytes: FRAME + 1 })).toMatchObject(pastLimit('256 MiB'));
    expect(await ending('echo', {})).toBe('complete');
    const conns = (await page.recording()).folds.calls.all.map(({ conn }) => conn);
    expect(conns).toEqual(Array(6).fill(conns[0]));
  },
);

describe.concurrent.for(atLeast('stdio'))('a list on %s', (way) => {
  test('of 10,000 pages is read whole', async () => {
    const run = await capped(200, 'list', 'tools', ...(await faultyOn(way, '--pages=10000')));
    expect([run.code, run.stdout.trimEnd().split('\n').length]).toEqual([0, 10_000]);
  });

  test('of one more is refused by name', async () => {
    const run = await capped(200, 'list', 'tools', '--json', ...(await faultyOn(way, '--pages=10001')));
    expect([run.code, run.json]).toMatchObject([3, { error: pastLimit('10,000 pages') }]);
  });
});

test.runIf(LONG)('a tap of HTTP+SSE passes a frame past the limit on, and records what follows', async () => {
  const { tap, url } = await httpTap(await faultyUrl('HTTP+SSE'));
  const page = await openPage(['--url', url]);
  await page.server();
  await page.call('sized', { bytes: FRAME + 1 });
  await page.call('echo', { text: 'afterwards' });
  await expect.poll(() => tap.frames('server').at(-1)).toContain('afterwards');
  expect(tap.ofType('failure').at(-1)).toMatchObject(pastLimit('256 MiB'));
});

test.runIf(LONG)('endless large pages stop at 256 MiB in all, in a command and in the page', async () => {
  const endless = faulty('--pages=Infinity', '--page-bytes=1000000');
  const run = await capped(1200, 'list', 'tools', ...endless);
  expect([run.code, run.stderr]).toEqual([3, expect.stringContaining('256 MiB for all its pages')]);
  const page = await openPage(endless, { NODE_OPTIONS: '--max-old-space-size=1200' });
  await page.server();
  expect(JSON.stringify(await page.ask('catalog'))).toContain('256 MiB for all its pages');
  expect((await page.ask('story', { run: await page.call('echo') })).call?.status).toBe('complete');
});

test('a request that is nested too deeply is not sent', async () => {
  const run = await capped(200, 'call', 'echo', '--args', '['.repeat(1000) + ']'.repeat(1000), ...faulty());
  expect([run.code, run.stderr]).toEqual([2, expect.stringContaining('1,000 levels')]);
  expect(run.methods).not.toContain('tools/call');
});

// One at a time, for the memory that they take.
test.skipIf(process.platform === 'win32').for(atLeast('stdio', 'SSE'))(
  'a frame of exactly 256 MiB on %s is printed and recorded, in a small multiple of its size',
  async (way) => {
    const node = [process.execPath, '--max-old-space-size=900', '--require', VITALS, WIREBENCH];
    const words = [...node, ...withArgs('sized', { bytes: FRAME }), '--json', ...(await faultyOn(way))];
    const script = '"$@" | wc -c; cat "$WIREBENCH_HOME"/recordings/* | wc -c; rm -r "$WIREBENCH_HOME"/recordings';
    const { stdout, stderr } = await new Running(['-c', script, 'sh', ...words], {}, 'sh').closed;
    const [printed, recorded] = stdout.trim().split(/\s+/).map(Number);
    expect(printed).toBe(FRAME - '{"jsonrpc":"2.0","id":2,"result":}'.length + '\n'.length);
    expect(recorded).toBeGreaterThan(FRAME);
    expect(Number(/^peak (\d+)\n$/.exec(stderr)?.[1])).toBeLessThan(7 * FRAME);
  },
);

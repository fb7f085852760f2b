import { shellLine } from '@wirebench/wire';
import { describe, type ExpectStatic, test } from 'vitest';
import { openPage, type Page } from '../support/bridge.ts';
import { ownServer, stdio, wirebench } from '../support/cli.ts';
import { isRunning } from '../support/is-running.ts';

const STUBBORN = stdio(ownServer('stubborn'));

/** The server, a child and grandchild in its group, and another pair in a session of their own; once for each start. */
const familiesIn = (recording: string) =>
  [...recording.matchAll(/"text":"family ([\d ]+)"/g)].map(([, pids = '']) => pids.split(' '));

async function runningFamily(expect: ExpectStatic, page: Page, index = 0): Promise<string[]> {
  const { id } = await page.server('ready', index);
  const family = familiesIn(await page.recordingText(id)).at(-1) ?? [];
  expect(family.filter(isRunning)).toHaveLength(5);
  return family;
}

const allEnd = (expect: ExpectStatic, pids: string[]) => expect.poll(() => pids.filter(isRunning)).toEqual([]);

describe.runIf(process.platform === 'linux').concurrent('no descendant of a server outlives', () => {
  test('a command that ends normally', async ({ expect }) => {
    const { code, events } = await wirebench('call', 'tell', ...STUBBORN);
    const family = familiesIn(JSON.stringify(events)).flat();
    expect([code, family.length]).toEqual([0, 5]);
    await allEnd(expect, family);
  });

  test.for(['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGKILL'] as const)('%s, with two servers', async (signal, { expect }) => {
    const page = await openPage(STUBBORN);
    await page.ask('add', { line: shellLine(STUBBORN.slice(1)) });
    const pids = [...(await runningFamily(expect, page)), ...(await runningFamily(expect, page, 1))];
    page.bridge.process.child.kill(signal);
    await page.bridge.process.closed;
    await allEnd(expect, pids);
  });

  test.for(['SIGTERM', 'SIGKILL'] as const)(
    '%s, though it was an orphan from the start',
    async (signal, { expect }) => {
      const page = await openPage(stdio(ownServer('faulty')));
      await page.server();
      await page.call('daemon');
      const daemon = /daemon (\d+)/.exec(await page.recordingText())?.[1] ?? '';
      expect(isRunning(daemon)).toBe(true);
      page.bridge.process.child.kill(signal);
      await allEnd(expect, [daemon]);
    },
  );

  test('the server’s crash', async ({ expect }) => {
    const page = await openPage(STUBBORN);
    const family = await runningFamily(expect, page);
    await page.call('crash');
    expect((await page.server('failed')).connection).toMatchObject({ brief: 'exited 7' });
    await allEnd(expect, family);
  });

  test('a restart, whose traffic joins the same recording', async ({ expect }) => {
    const page = await openPage(STUBBORN);
    const before = await runningFamily(expect, page);
    await page.call('tell');
    await page.ask('restart');
    await page.server('connecting');
    await runningFamily(expect, page);
    await allEnd(expect, before);
    await page.call('tell');
    expect((await page.recording()).folds.calls.all).toMatchObject([{ conn: 1 }, { conn: 2 }]);
  });

  test('the server’s removal, which leaves other servers running', async ({ expect }) => {
    const page = await openPage(STUBBORN);
    await page.ask('add', { line: shellLine(STUBBORN.slice(1)) });
    const [removed, kept] = [await runningFamily(expect, page), await runningFamily(expect, page, 1)];
    await page.ask('remove');
    await allEnd(expect, removed);
    expect(kept.filter(isRunning)).toEqual(kept);
  });
});

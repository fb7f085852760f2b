import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { isolatedEnvironment } from '../support/isolation.ts';
import { Running, stdio, tempFolder, WIREBENCH } from '../support/cli.ts';

const RESTOCK = ['restock', 'isbn=9780000000019'];
const ANSWER = ['--answer', '{"supplier":"Quill & Crate"}'];
const SENT = 'Quill & Crate is sending 10 × The Lighthouse Ledger.\n';

/** Commands that share a home folder, as one person's do. */
function person() {
  const home = tempFolder();
  return { home, run: (...args: string[]) => new Running([WIREBENCH, ...args], isolatedEnvironment(home)).closed };
}

describe.concurrent.each([
  ['2026-07-28', '2025-11-25'],
  ['2025-11-25', '2026-07-28'],
])('a task of %s', (revision, other) => {
  const demo = ['--protocol', revision, '--demo'];

  test('is waited for, and its recording can be checked, replayed, mocked and compared', async () => {
    const { home, run } = person();
    const [first = '', second = ''] = ['first', 'second'].map((name) => join(home, `${name}.jsonl`));
    const called = await run('call', ...RESTOCK, '--task', ...ANSWER, '--record', first, ...demo);
    expect([called.code, called.stdout]).toEqual([0, SENT]);
    expect(called.stderr).toMatch(/^task \S+: working · Asking the suppliers \(expires in \d+ min\)$/m);

    const mock = stdio(WIREBENCH, 'mock', first);
    const [checked, replayed, mocked, crossed] = await Promise.all([
      run('check', first, '--json'),
      run('replay', first, '--protocol', revision, ...mock),
      run('call', ...RESTOCK, '--task', ...ANSWER, '--record', second, '--protocol', revision, ...mock),
      run('call', ...RESTOCK, ...ANSWER, '--protocol', other, ...mock),
    ]);
    expect(checked.json).toMatchObject({ findings: [] });
    expect([replayed.code, replayed.stdout]).toEqual([0, expect.stringContaining('1 passed')]);
    expect([mocked.stdout, mocked.stderr]).toEqual([SENT, expect.stringContaining('task: completed')]);
    expect(crossed.stdout).toBe(SENT);
    expect((await run('diff', first, second)).code).toBe(0);
  });

  test('is left, listed and picked up from a new process, and cancelled by its id', async () => {
    const { run } = person();
    const id = (await run('call', ...RESTOCK, '--detach', ...demo)).stdout.trim();
    const unanswered = await run('task', id, ...demo);
    expect([unanswered.code, unanswered.stderr]).toEqual([4, expect.stringContaining(`wirebench task ${id}`)]);
    expect((await run('task', '--json', ...demo)).json).toMatchObject({ tasks: [{ id, tool: 'restock' }] });

    expect((await run('task', id, '--cancel', ...demo)).stdout).toContain('acknowledged');
    expect((await run('task', '--json', ...demo)).json).toEqual({ tasks: [] });
  });
});

import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client, Load } from '@wirebench/engine';
import { LOAD_LIMITS } from '@wirebench/wire';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { ownServer, start, stdio, tempFolder, wirebench } from '../support/cli.ts';

const changing = (change = '') => ['--env', `CHANGE=${change}`, ...stdio(ownServer('changing'))];
const LEGACY = ['--protocol', '2025-11-25'];
const ANSWERS = ['{"city":"Oslo"}', '{"day":"Mon"}', '{"seat":"4A"}'].flatMap((answer) => ['--answer', answer]);

const folder = tempFolder();
const at = (name: string) => join(folder, name);
const read = (name: string) => readFileSync(at(name), 'utf8');
const tool = (name: string, more: object = {}, args: object = {}) => ({
  name,
  method: 'tools/call',
  params: { name: name.split(' ')[0], arguments: args },
  ...more,
});

function saved(name: string, ...calls: object[]): string {
  writeFileSync(at(name), JSON.stringify({ wirebench: 1, calls }, null, 2));
  return at(name);
}

interface Report {
  passed: boolean;
  calls: { name: string; status: string; reasons: string[]; differences: { path: string }[] }[];
}
const verdicts = (json: unknown) =>
  Object.fromEntries(
    (json as Report).calls.map(({ name, status, reasons, differences }) => [
      name,
      [status, ...reasons, ...differences.map(({ path }) => path)].join(' | '),
    ]),
  );

describe('a recording', () => {
  beforeAll(async () => {
    await Promise.all([
      wirebench('call', 'book', ...ANSWERS, '--record', at('modern.jsonl'), ...changing()),
      wirebench('call', 'book', ...ANSWERS, '--record', at('legacy.jsonl'), ...LEGACY, ...changing()),
      wirebench('call', 'price', '--record', at('price.jsonl'), ...changing()),
    ]);
  });

  test.each([
    ['modern.jsonl', []],
    ['modern.jsonl', LEGACY],
    ['legacy.jsonl', []],
  ])('%s passes with %j, on the live state and the recorded answers', async (file, era) => {
    const run = await wirebench('replay', at(file), ...era, ...changing());
    expect([run.code, run.stdout]).toEqual([0, expect.stringMatching(/^ok +book \(.*\n\nReplay: 1 passed\.\n$/)]);
    expect(run.frames('client').join()).toContain('{"action":"accept","content":{"seat":"4A"}}');
  });

  test.each([
    ['reworded', [], 'The question now reads "Which town?", so it was not answered'],
    ['renamed', LEGACY, 'no longer fits the form of "Which city?"'],
    ['extra', [], 'The server asked "Which meal?", and no saved answer is for that.'],
    ['missing', LEGACY, 'The server did not ask "Which seat?".'],
  ])('fails on a question that is %s, with %j', async (change, era, said) => {
    const run = await wirebench('replay', at('modern.jsonl'), ...era, ...changing(change));
    expect([run.code, run.stdout]).toEqual([1, expect.stringContaining(said)]);
    expect(run.frames('client').join().includes('Oslo')).toBe(change === 'extra' || change === 'missing');
  });

  test('shows a change of digits by path, is never changed, and becomes saved calls that can be updated', async () => {
    const before = read('price.jsonl');
    const words = ['replay', at('price.jsonl'), '--ignore', 'pid'];
    const [differs, refused] = await Promise.all([
      wirebench(...words, '--format', 'junit', '--out', at('report.xml'), ...changing('price')),
      wirebench(...words, '--update', ...changing('price')),
    ]);
    expect([differs.code, refused.code]).toEqual([1, 2]);
    expect(differs.stdout).toMatch(/\.result\.structuredContent\.price\n +- 1\.10\n +\+ 1\.1\n\n/);
    expect(read('report.xml')).toMatch(/tests="1" failures="1".*<failure message="It differs at \.result\.struct/s);
    expect(refused.stderr).toContain('--save FILE');

    const updated = await wirebench(...words, '--update', '--save', at('price.json'), ...changing('price'));
    expect([updated.code, updated.stdout]).toEqual([0, expect.stringContaining('1 passed; 1 updated')]);
    expect(read('price.json')).toContain('"id": 12345678901234567890, "price": 1.1,');
    expect((await wirebench('replay', at('price.json'), ...changing('price'))).code).toBe(0);
    expect(read('price.jsonl')).toBe(before);
  });

  test('needs a target, writes no report over a recording, and with nothing to replay is no pass', async () => {
    await wirebench('check', '--record', at('check.jsonl'), ...changing());
    const [alone, over, empty] = await Promise.all([
      wirebench('replay', at('modern.jsonl')),
      wirebench('replay', at('modern.jsonl'), '--out', at('check.jsonl'), ...changing()),
      wirebench('replay', at('check.jsonl'), ...changing()),
    ]);
    expect([over.code, over.stderr]).toEqual([2, expect.stringContaining('is a recording or saved calls')]);
    expect([alone.code, alone.stderr]).toEqual([2, expect.stringContaining('Name a server')]);
    expect(existsSync(join(alone.home, 'recordings'))).toBe(false);
    expect([empty.code, empty.stdout]).toEqual([1, expect.stringContaining('Nothing was replayed')]);
  });

  test('keeps a secret out of the file, sends the live one, and never sends a mask', async () => {
    const withKey = (key: string) => ['--env', `API_KEY=${key}`, ...changing()];
    await wirebench('call', 'unlock', 'key=first-secret', '--record', at('key.jsonl'), ...withKey('first-secret'));
    const [other, none] = await Promise.all([
      wirebench('replay', at('key.jsonl'), '--save', at('key.json'), ...withKey('an "other" secret')),
      wirebench('replay', at('key.jsonl'), ...changing()),
    ]);
    expect(read('key.json')).toMatch(/"key": "\[masked API_KEY\]".*"text": "open"/s);
    expect([other.code, none.code]).toEqual([0, 1]);
    expect(none.stdout).toContain('It holds [masked API_KEY], for which this target has no secret');
    expect(none.methods).not.toContain('tools/call');
  });
});

describe('saved calls', () => {
  test('are judged by each kind of expectation', async () => {
    const answers = [{ city: 'Rome' }, { day: 'Tue' }, { seat: '1B' }].map((content) => ({
      answer: { action: 'accept', content },
    }));
    const echo = (name: string, expected: object) =>
      tool(`echo ${name}`, { expect: expected }, { rows: [{ n: 1 }, { n: 2 }], text: `${'a'.repeat(60)}!` });
    const file = saved(
      'kinds.json',
      tool('book', { answers, expect: { matches: { '.content[0].text': '^Booked Rome Tue 1B$' } } }),
      echo('sound', { equals: { '.result.structuredContent.rows[1]': { n: 2 } }, noFindings: true, withinMs: 60_000 }),
      echo('each', { equals: { '.structuredContent.rows[*].n': 1 } }),
      echo('absent', { equals: { '.result.rowz': 1 } }),
      echo('unmatched', { matches: { '.structuredContent..n': '^1$' } }),
      echo('error', { isError: true }),
      echo('slow', { withinMs: 1e-6 }),
      tool('sloppy', { expect: { noFindings: true } }),
      { name: 'refused', method: 'no/such' },
      { name: 'refused rightly', method: 'no/such', expect: { equals: { '.error.code': -32601 } } },
    );
    const run = await wirebench('replay', file, '--json', ...changing());
    expect([run.code, verdicts(run.json)]).toEqual([
      1,
      {
        book: 'passed',
        'echo sound': 'passed',
        'echo each': 'failed | .result.structuredContent.rows[1].n',
        'echo absent': 'failed | The reply has nothing at .result.rowz.',
        'echo unmatched': 'failed | .result.structuredContent.rows[1].n does not match /^1$/. It is 2',
        'echo error': 'failed | An error was expected, and the call succeeded.',
        'echo slow': expect.stringMatching(/^failed \| It took/),
        sloppy: expect.stringMatching(/^failed \| It breaks the rule/),
        refused: expect.stringMatching(/^failed \| The server answered with an error/),
        'refused rightly': 'passed',
      },
    ]);
  });

  test('never hang, and say what was not sent once the server has died', async () => {
    const endless = tool(
      'echo',
      { expect: { matches: { '.structuredContent.text': '^(a+)+$' } } },
      { text: `${'a'.repeat(60)}!` },
    );
    const file = saved('trouble.json', endless, tool('chatter'), tool('fragile'), tool('price'));
    const run = await wirebench('replay', file, '--json', '--timeout', '1', ...changing('crash'));
    expect([run.code, verdicts(run.json)]).toEqual([
      3,
      {
        echo: expect.stringContaining('took over a second'),
        chatter: expect.stringMatching(/^error \| The call had not ended after 1 s/),
        fragile: 'error | The server exited with code 7.',
        price: 'error | It was not sent, since the server had gone.',
      },
    ]);
  });

  test('with a misspelt expectation start no server', async () => {
    const run = await wirebench('replay', saved('typo.json', tool('echo', { expect: { equal: {} } })), ...changing());
    expect([run.code, run.stderr]).toEqual([2, expect.stringMatching(/typo\.json, line 12: .*Did you mean "equals"/)]);
    expect(existsSync(join(run.home, 'recordings'))).toBe(false);
  });
});

describe('load', () => {
  test('sends exactly the count, sorts errors by kind and holds to its thresholds', async () => {
    const words = ['load', 'flaky', '--count', '100', '--concurrency', '8', '--json'];
    const [strict, lenient] = await Promise.all([
      wirebench(...words, '--max-p50', '0', ...changing()),
      wirebench(...words, '--max-errors', '35%', '--max-p99', '60s', ...changing()),
    ]);
    expect([strict.code, lenient.code]).toEqual([1, 0]);
    expect(strict.json).toMatchObject({
      calls: 100,
      errorKinds: [
        { kind: 'JSON-RPC error -32603', count: 25, message: 'Out of luck' },
        { kind: 'tool error', count: 10 },
      ],
      thresholds: [{ met: false }, { name: 'p50 at most 0 ms', met: false }],
    });
    let [open, most] = [0, 0];
    for (const { from } of strict.ofType('frame')) most = Math.max(most, (open += from === 'client' ? 1 : -1));
    expect([most, strict.methods.filter((method) => method === 'tools/call').length]).toEqual([8, 100]);
  });

  test.each([[[]], [LEGACY]])('gives each of many calls at once its answers, with %j', async (era) => {
    const run = await wirebench('load', 'book', ...ANSWERS, '-n', '30', '-c', '6', ...era, ...changing());
    expect([run.code, run.stdout]).toEqual([0, expect.stringContaining('book: 30 calls in')]);
    expect(run.frames('server').filter((frame) => frame.includes('Booked Oslo Mon 4A'))).toHaveLength(30);
  });

  test('ends when the server dies, and at a question with no answer', async () => {
    const [died, asked] = await Promise.all([
      wirebench('load', 'fragile', '--duration', '10m', '--json', ...changing()),
      wirebench('load', 'book', '--duration', '10m', '-c', '4', ...LEGACY, ...changing()),
    ]);
    expect([died.code, died.json]).toMatchObject([3, { calls: 21, errors: 1, error: { exit: 'exited 7' } }]);
    expect([asked.code, asked.stderr]).toEqual([4, expect.stringContaining('Add --answer')]);
  });

  test('ends early, and says so, at each of its limits', async () => {
    const target = { transport: 'stdio' as const, command: process.execPath, args: [ownServer('changing')], env: {} };
    const client = new Client(target, { record: at('limits.jsonl') });
    onTestFinished(() => client.close());
    await client.connect();
    const plan = { method: 'tools/call', params: '{"name":"echo"}', answers: 0, answer: () => undefined };
    const reports = [];
    for (const limit of [{ calls: 3 }, { events: 8 }, { bytes: 1 }]) {
      const load = new Load(client, { ...plan, seconds: 600, concurrency: 1 }, { ...LOAD_LIMITS, ...limit });
      await load.done;
      reports.push(`${load.report.calls}: ${load.report.stopped}`);
    }
    expect(reports).toEqual([
      '3: It ended early, at the limit of 3 calls.',
      '4: It ended early, at the limit of 8 recorded events.',
      '1: It ended early, at the limit of 1 B of recording.',
    ]);
  });

  test.skipIf(process.platform === 'win32')('prints what it has on Ctrl-C', async () => {
    const run = start('load', 'echo', '--duration', '10m', '--json', '--record', at('load.jsonl'), ...changing());
    const replies = () => (existsSync(at('load.jsonl')) ? read('load.jsonl').split('structuredContent').length : 0);
    await expect.poll(replies).toBeGreaterThan(3);
    run.child.kill('SIGINT');
    await run.closed;
    expect([run.code, run.json]).toMatchObject([
      130,
      { passed: false, errors: 0, latencyMs: { p50: expect.any(Number) } },
    ]);
  });
});

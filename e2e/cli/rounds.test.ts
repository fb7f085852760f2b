import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { ownServer, Running, stdio, tempFolder, unruly, WIREBENCH, wirebench } from '../support/cli.ts';
import { isolatedEnvironment } from '../support/isolation.ts';

const ORDER = [
  'call',
  'order_book',
  'isbn=9780000000019',
  '--answer={"edition":"hardback"}',
  '--answer={"city":"Oslo"}',
];

describe.concurrent.for(['modern', 'legacy'])('answers to a %s server', (era) => {
  const server = unruly(`--era=${era}`);

  test('are used in the order asked, with roots from --root and the rest mentioned', async () => {
    const answers = ['--answer={"size":9007199254740993}', '--answer=Hello', '--answer=spare'];
    const run = await wirebench('call', 'asks', ...answers, '--root=a dir', '--root=file:///b', ...server);
    expect(run.stdout).toContain('{"action":"accept","content":{"size":9007199254740993}}');
    expect(run.stdout).toContain('"content":{"type":"text","text":"Hello"}');
    expect(run.stdout).toContain(
      `{"roots":[{"uri":"${pathToFileURL('a dir').href}","name":"a dir"},{"uri":"file:///b"}]}`,
    );
    expect([run.code, run.stderr]).toEqual([0, expect.stringContaining('1 answer went unused')]);
  });

  test('may be a bare accept, and a whole sampling result', async () => {
    const reply = '{"role":"assistant","content":{"type":"text","text":"Hi"},"model":"m"}';
    const { stdout } = await wirebench('call', 'asks', '--answer=accept', `--answer=${reply}`, ...server);
    expect(stdout).toContain(`{"action":"accept","content":{"size":${era === 'modern' ? '1.10' : 0}}}`);
    expect(stdout).toContain(reply);
  });

  test('that are missing end in exit code 4, with the question and its fields', async () => {
    const run = await wirebench('call', 'asks', '--json', ...server);
    expect([run.code, run.json]).toMatchObject([4, { error: { kind: 'input-needed' } }]);
    expect(run.stderr).toMatch(/Which size\?\n {2}size \(number.*\n {2}note \(string, optional\) Anything else/);
    expect(run.stdout).toContain('"requestedSchema"');
  });

  test('that do not fit are a usage error', async () => {
    const run = await wirebench('call', 'asks', '--answer=large', ...server);
    expect([run.code, run.stderr]).toEqual([2, expect.stringContaining('does not fit the question')]);
  });
});

describe.concurrent('rounds', () => {
  test.for([
    ['read', 'unruly:asks'],
    ['prompt', 'asks'],
  ])('%s takes answers too', async (words) => {
    const run = await wirebench(...words, '--answer=cancel', '--answer=Hi', '--json', ...unruly());
    expect([run.code, run.stdout]).toEqual([0, expect.stringContaining('cancel')]);
  });

  test('-32042 shows the link with its warnings, and is retried only on accept', async () => {
    const visit = (...flags: string[]) => wirebench('call', 'visit', ...flags, ...unruly('--era=legacy'));
    const asked = await visit();
    expect(asked.code).toBe(4);
    expect(asked.stderr).toMatch(/http:\/\/xn--bcher-kva.example\/sign\n.*Host: xn--.*\n.*Punycode.*\n.*plain http/);
    expect(await visit('--answer=accept')).toMatchObject({ code: 0, stdout: 'signed\n' });
    const declined = await visit('--answer=decline');
    expect([declined.code, declined.methods.filter((method) => method === 'tools/call').length]).toEqual([1, 1]);
  });
});

describe.concurrent('--fresh', () => {
  test('catches a server that keeps round state in memory', async () => {
    const twoStep = (...flags: string[]) =>
      wirebench('call', 'two_step', '--answer={"name":"Ada"}', ...flags, ...stdio(ownServer('stateful')));
    expect(await twoStep()).toMatchObject({ code: 0, stdout: 'Hello, Ada.\n' });
    const fresh = await twoStep('--fresh');
    expect([fresh.code, fresh.stderr]).toEqual([1, expect.stringMatching(/Unknown requestState[^]*state in memory/)]);
  });

  test('passes a stateless server, with a process for each round', async () => {
    const run = await wirebench(...ORDER, '--fresh', '--demo');
    expect([run.code, run.stdout]).toEqual([0, expect.stringContaining('hardback, to Oslo')]);
    const calls = run.ofType('frame').filter(({ text }) => text.includes('"tools/call"'));
    expect(new Set(calls.map(({ conn }) => conn)).size).toBe(3);
    expect(run.ofType('exit')).toHaveLength(run.ofType('spawn').length);
  });

  test('applies to rounds that have only state', async () => {
    const run = await wirebench('call', 'stall', 'rounds=2', '--fresh', ...unruly());
    expect([run.stdout, run.ofType('spawn').length]).toEqual(['done after 2\n', 3]);
  });

  test('says why it cannot apply to a pushed question', async () => {
    const run = await wirebench('call', 'asks', '--answer=accept', '--answer=Hi', '--fresh', ...unruly('--era=legacy'));
    expect([run.code, run.stderr]).toEqual([0, expect.stringContaining('--fresh cannot apply')]);
  });

  test('--fresh-url retries at a second instance, and exits 3 when that is down', async () => {
    // The demo's instances share their signing key through the user's home.
    const shared = isolatedEnvironment(tempFolder());
    async function demo() {
      const server = new Running([WIREBENCH, 'demo-server', '--port=0'], shared);
      return { server, url: await server.url() };
    }
    const [first, second] = await Promise.all([demo(), demo()]);
    const order = () => wirebench(...ORDER, '--url', first.url, '--fresh-url', second.url);
    const run = await order();
    expect([run.code, run.ofType('http-request').at(-1)?.url]).toEqual([0, second.url]);
    second.server.child.kill();
    await second.server.closed;
    const down = await order();
    expect([down.code, down.stderr]).toEqual([3, expect.stringContaining('The fresh connection failed')]);
  });
});

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { shellLine } from '@wirebench/wire';
import { describe, expect, test } from 'vitest';
import { openPage } from '../support/bridge.ts';
import { ownServer, Running, serving, tempFolder, WIREBENCH, wirebench } from '../support/cli.ts';

const leaky = (...args: string[]) => ({ command: process.execPath, args: [ownServer('leaky'), ...args] });

function config(name: string, content: object): string {
  const path = join(tempFolder(), name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, JSON.stringify(content));
  return path;
}

describe.concurrent('--config and --server', () => {
  test('a server starts with its variables, and flags go on top', async () => {
    const notes = { ...leaky('${FROM_SHELL}', '${ASKED}'), env: { A: '${UNSET}', B: 'b' } };
    const path = config('.mcp.json', { mcpServers: { broken: 5, notes } });
    const words = [WIREBENCH, 'call', 'tell', '--config', path, '--server', 'notes', '--env', 'A=a'];
    const [refused, run] = await Promise.all(
      [words, [...words, '--var', 'ASKED=two']].map((each) => new Running(each, { FROM_SHELL: 'one' }).closed),
    );
    expect([refused?.code, refused?.stderr]).toEqual([
      2,
      expect.stringMatching(/needs a value for ASKED\. Add --var ASKED=VALUE/),
    ]);
    expect(JSON.parse(run?.stdout ?? '')).toMatchObject({ args: ['one', 'two'], env: { A: 'a', B: 'b' } });
  });

  test('--header takes the place of the config’s own', async () => {
    const { url } = await serving(ownServer('leaky'), '--http');
    const path = config('.cursor/mcp.json', {
      mcpServers: { s: { url, headers: { 'X-Team': '${env:UNSET}', Kept: 'k' } } },
    });
    const run = await wirebench('list', '--config', path, '--header', 'x-team: blue');
    const sent = run.ofType('http-request')[0]?.headers.filter(([name]) => /team|kept/i.test(name));
    expect(sent).toEqual([
      ['Kept', 'k'],
      ['x-team', 'blue'],
    ]);
  });

  test('a secret input is masked under any name, and a short one in its place', async () => {
    const { url } = await serving(ownServer('leaky'), '--http');
    const inputs = ['long', 'short'].map((id) => ({ id, password: true }));
    const servers = {
      stdio: { ...leaky('--label', '${input:long}'), env: { TEAM: '${env:MY_TOKEN}', PLAIN: 'a-${input:short}' } },
      http: { url: `${url}/\${input:long}`, headers: { Team: '${input:short}' } },
    };
    const path = config('mcp.json', { inputs, servers });
    for (const name of Object.keys(servers)) {
      const flags = ['--config', path, '--server', name, '--var', 'long=planted-long', '--var', 'short=zq!'];
      const page = await openPage(flags, { MY_TOKEN: 'planted-variable' });
      const { target } = await page.server();
      await page.call('tell');
      const form = await page.ask('serverForm');
      const recording = await page.recordingText();
      expect(recording).toContain('[masked long]');
      expect(recording + JSON.stringify(page.heard)).not.toContain('planted');
      expect(JSON.stringify([target, form, name === 'http' ? recording : recording.split('\n')[0]])).not.toContain(
        'zq!',
      );
    }
  });

  test.for([
    [[], 'Add --server with one of those in'],
    [['--server', 'c'], 'has no server "c". It has a, b.'],
    [['--server', 'a'], 'has a $ in args[1], and nothing says whose config this is. Add --config-format'],
    [['--server', 'a', '--config-format', 'gemini'], 'needs a value for UNSET'],
  ] as const)('%j exits 2 and says what to add', async ([flags, said]) => {
    const run = await wirebench('list', '--config', config('mcp.json', { a: leaky('$UNSET'), b: leaky() }), ...flags);
    expect([run.code, run.stderr]).toEqual([2, expect.stringContaining(said)]);
  });

  test.runIf(process.platform === 'linux')('a terminal is asked, and does not show a secret', async () => {
    const inputs = [
      { id: 'who', description: 'Your name' },
      { id: 'pin', password: true },
    ];
    const path = config('mcp.json', {
      inputs,
      servers: { s: { ...leaky('${input:who}'), env: { API_KEY: '${input:pin}' } } },
    });
    const command = shellLine([
      process.execPath,
      WIREBENCH,
      'call',
      'check',
      '--args',
      '{"key":"typed-unseen"}',
      '--config',
      path,
    ]);
    const run = new Running(['-qec', `exec ${command}`, '/dev/null'], { SHELL: '/bin/sh' }, 'script');
    await run.says(/Your name\s+who: /, 'stdout');
    run.child.stdin.write('Ada\n');
    await run.says(/pin \(hidden\): /, 'stdout');
    run.child.stdin.write('typed-unseen\r');
    await run.closed;
    expect(run.stdout).toContain('the key is right');
    expect(run.stdout).not.toContain('typed-unseen');
  });

  test('a server that was saved in the page has its secrets and settings in the next run', async ({ expect }) => {
    const page = await openPage(['--env', 'API_KEY=planted-key', '--', process.execPath, ownServer('leaky')]);
    await page.server();
    await page.ask('saveForm', { ...(await page.ask('serverForm')), name: 'mine' });
    await page.ask('configure', { settings: { roots: [{ uri: 'file:///kept' }] } });
    const env = { WIREBENCH_HOME: page.bridge.process.home };
    const file = () => readFileSync(join(env.WIREBENCH_HOME, 'servers.json'), 'utf8');
    await expect.poll(file).toContain('file:///kept');
    expect(file() + JSON.stringify(page.heard)).not.toContain('planted');

    const run = await new Running([WIREBENCH, 'call', 'check', 'key=planted-key', '--server', 'mine'], env).closed;
    expect(run.stdout).toContain('the key is right');
    const copy = config('copy.json', JSON.parse(file()) as object);
    const other = await new Running([WIREBENCH, 'list', '--config', copy], env).closed;
    expect(other.stderr).toContain('needs a value for mine/API_KEY');
    const next = await openPage(['--server', 'mine'], env);
    expect(await next.server()).toMatchObject({ saved: 'mine', settings: { roots: [{ uri: 'file:///kept' }] } });
  });
});

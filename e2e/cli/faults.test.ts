import { realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Running, start, stdio, tempFolder, unruly, WIREBENCH, wirebench } from '../support/cli.ts';
import { findingsIn } from '../support/findings.ts';

describe.concurrent('what a server does wrong breaks nothing else', () => {
  test('a banner with no newline before a frame', async () => {
    const run = await wirebench('call', 'echo', ...unruly('--banner'));
    expect([run.code, run.stdout]).toEqual([0, '{}\n']);
    expect(run.ofType('noise').map(({ text }) => text)).toEqual(['Listening on stdio', 'Ready> ']);
    expect(run.stderr).toContain('not a frame: Ready>');
  });

  test('two messages on one line, which are a finding', async () => {
    const run = await wirebench('call', 'joined', ...unruly('--era=legacy'));
    expect([run.code, run.stdout]).toEqual([0, 'second\n']);
    const errors = findingsIn(run.events).filter(({ severity }) => severity !== 'note');
    expect(errors).toMatchObject([{ rule: 'frame-newline' }]);
  });

  test('CRLF, and characters split across chunks', async () => {
    expect(await wirebench('call', 'split', ...unruly('--crlf'))).toMatchObject({ code: 0, stdout: 'é😀\n' });
  });

  test('malformed frames and unknown ids, where "2" is not 2', async () => {
    const run = await wirebench('call', 'litter', ...unruly());
    expect([run.code, run.stdout]).toEqual([0, 'still fine\n']);
    expect(run.stderr).toMatch(/malformed frame \(not JSON\).*\n(.*unknown id "2"\n){3}.*2 more unknown ids/);
    expect(run.frames('server')).toContain('{"jsonrpc":"2.0","method":');
  });

  test('an invalid tool', async () => {
    const list = await wirebench('list', 'tools', ...unruly('--invalid'));
    expect([list.code, list.stdout]).toEqual([0, expect.stringMatching(/broken\(\)[^]*echo\(text\?: string/)]);
    expect(list.stderr).toContain('Tool "broken": inputSchema is 7');
    expect((await wirebench('call', 'echo', 'text=1', ...unruly('--invalid'))).stdout).toBe('{"text":"1"}\n');
  });

  test.for(['empty', 'repeated'])('%s cursors', async (cursors) => {
    const run = await wirebench('list', 'tools', '--json', ...unruly(`--cursors=${cursors}`));
    expect([run.code, run.json]).toMatchObject([0, { tools: [{ name: 'first' }, { name: 'second' }] }]);
    expect(run.stderr.includes('repeated the cursor "again"')).toBe(cursors === 'repeated');
  });

  test.for(['call escapes', 'call escapes crash=true', 'call escapes --json', 'list'])(
    'terminal escapes are shown as text by %s',
    async (words) => {
      const args = words.split(' ');
      const run = await wirebench(...args, ...unruly());
      expect(run.stdout + run.stderr).toContain(String.raw`\u001b[2J\u009b31m`);
      expect(run.stdout + run.stderr).not.toMatch(/[\u0000-\u0009\u000b-\u001f\u007f-\u009f]/);
      if (args.includes('--json'))
        expect(run.json).toMatchObject({ content: [{ text: expect.stringContaining('\u009b') }] });
    },
  );
});

describe.concurrent('a failure names its cause', () => {
  test('a missing command', async () => {
    const run = await wirebench('list', '--', 'no-such-mcp-server');
    expect([run.code, run.stdout]).toEqual([3, '']);
    expect(run.stderr).toMatch(
      /^wirebench: The command no-such-mcp-server was not found on PATH.\n {2}✗ command found .*PATH=/,
    );
  });

  test('a crash at start-up', async () => {
    const run = await wirebench('list', ...stdio('-e', 'console.error("no config"); process.exit(9)'));
    expect([run.code, run.stderr]).toEqual([3, expect.stringMatching(/exited with code 9[^]*no config/)]);
  });

  test('a crash in a call, which is not sent again', async () => {
    const run = await wirebench('call', 'crash', '--json', ...unruly());
    const error = {
      kind: 'transport',
      message: 'The server exited with code 7.',
      exit: 'exited 7',
      stderr: 'disk on fire',
    };
    expect([run.code, run.json]).toEqual([3, { error, from: 'wirebench' }]);
    expect(run.methods).toEqual(['server/discover', 'tools/call']);
  });

  test('a reply that is not JSON', async () => {
    const run = await wirebench('call', 'garbled', ...unruly());
    expect([run.code, run.stderr]).toEqual([3, expect.stringContaining('reply is not JSON')]);
  });

  test('silence, which cancels the call', async () => {
    const run = await wirebench('call', 'hang', '--timeout=0.3', '--json', ...unruly());
    expect([run.code, run.json]).toMatchObject([3, { error: { kind: 'timeout' } }]);
    expect(run.ofType('stderr')[0]?.text).toContain('"notifications/cancelled","params":{"requestId":2');
  });

  test('progress keeps a call alive past --timeout', async () => {
    const run = await wirebench('call', 'steady', '--timeout=2', ...unruly());
    expect([run.code, run.stdout, run.stderr]).toEqual([
      0,
      'finished\n',
      expect.stringContaining('progress: 2 working'),
    ]);
  });

  test('a recording that cannot be written does not stop the call', async () => {
    const file = join(tempFolder(), 'file');
    writeFileSync(file, '');
    const run = await new Running([WIREBENCH, 'call', 'echo', ...unruly()], { WIREBENCH_HOME: file }).closed;
    expect([run.code, run.stdout, run.stderr]).toEqual([0, '{}\n', expect.stringMatching(/not saved: ENOTDIR/)]);
  });
});

describe.concurrent('the server’s process', () => {
  test('gets arguments with spaces, its folder and its variables', async () => {
    const [folder, words] = [realpathSync(tempFolder()), ['two words', '"quoted" $HOME', '']];
    const run = await wirebench('call', 'argv', '--cwd', folder, '--env', 'GREETING=a b=c', ...unruly(...words));
    expect(run.json).toEqual([folder, 'a b=c', ...words]);
  });

  test('hears of Ctrl-C as a cancellation, and ends', async () => {
    const run = start('call', 'hang', '--json', ...unruly());
    await run.says(/hanging/);
    run.child.kill('SIGINT');
    await run.closed;
    expect([run.code, run.json]).toMatchObject([130, { error: { kind: 'cancelled' } }]);
    expect(run.ofType('stderr')[0]?.text).toContain('notifications/cancelled');
    expect(run.ofType('exit')).toHaveLength(1);
  });

  test('ends on Ctrl-C while it is starting, and is not started again', async () => {
    const run = start('list', ...unruly('--start-ms=60000'));
    await run.says(/warming up/);
    run.child.kill('SIGINT');
    await run.closed;
    expect([run.code, run.ofType('spawn').length, run.ofType('exit').length]).toEqual([130, 1, 1]);
  });
});

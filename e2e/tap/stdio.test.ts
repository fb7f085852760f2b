// A tap on stdio must be invisible to both ends.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { readRecording } from '@wirebench/wire';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Running, start, stdio, tempFolder, WIREBENCH } from '../support/cli.ts';
import { isRunning } from '../support/is-running.ts';
import { controlOf, eventsOf, eventually, recordingIn, recordingsIn, recordingTexts, trafficOf } from './tapping.ts';

const script = (source: string) => stdio('-e', source);
const ECHO = script('process.stdin.pipe(process.stdout)');

describe.concurrent('a tap on stdio', () => {
  test.for([false, true])('gives out the bytes that came in (a breakpoint is set: %s)', async (armed) => {
    const home = tempFolder();
    const both = script('process.stdin.pipe(process.stdout); process.stdin.pipe(process.stderr)');
    const tap = spawn(process.execPath, [WIREBENCH, 'tap', ...both], { env: { ...process.env, WIREBENCH_HOME: home } });
    const control = await controlOf(home);
    if (armed) await control.ask({ breakpoints: [{ filter: 'name:never', on: 'request', action: 'drop' }] });
    const piece = fc.oneof(
      fc.uint8Array({ maxLength: 3000, size: 'max' }).map((bytes) => Buffer.from(bytes)),
      fc.json().map((text) => Buffer.from(text)),
      fc
        .constantFrom('\n', '\r\n', '{"jsonrpc":"2.0","id":1,"method":"ping"}', 'x'.repeat(70_000))
        .map((text) => Buffer.from(text)),
    );
    const pieces = fc.sample(piece, { seed: 8, numRuns: 150 });
    const outputs = Promise.all([buffer(tap.stdout), buffer(tap.stderr)]);
    for (const each of pieces) await new Promise((written) => tap.stdin.write(each, written));
    tap.stdin.end();
    const sent = Buffer.concat(pieces);
    for (const output of await outputs) expect(output.equals(sent)).toBe(true);
    const lines = eventsOf(recordingIn(home)).flatMap((event) =>
      event.type === 'frame' && event.from === 'client'
        ? Buffer.from(event.text, event.encoding).toString('latin1')
        : [],
    );
    expect(lines.join('\n')).toBe(sent.toString('latin1').replace(/\n$/, ''));
  });

  test('passes the environment, the folder and the exit code, and masks the host’s secrets', async () => {
    const cwd = realpathSync(tempFolder());
    const says =
      'console.log(process.env.SHOP_TOKEN, process.env.ODD, process.env.MORE, process.cwd()); process.exit(7)';
    const env = { SHOP_TOKEN: 'correct-horse-battery', ODD: 'odd' };
    const tap = await new Running(
      [WIREBENCH, 'tap', '--env', 'MORE=more', '--cwd', cwd, ...script(says), env.SHOP_TOKEN],
      env,
    ).closed;
    expect([tap.code, tap.stdout, tap.stderr]).toEqual([7, `correct-horse-battery odd more ${cwd}\n`, '']);
    expect(recordingTexts(tap.home)[0]).not.toContain('correct-horse');
    expect(tap.ofType('noise')).toMatchObject([{ text: `[masked SHOP_TOKEN] odd more ${cwd}` }]);
    expect(tap.ofType('exit')).toMatchObject([{ code: 7, asked: false }]);
    expect(tap.ofType('spawn')[0]?.variables).toEqual(expect.arrayContaining(['ODD', 'SHOP_TOKEN']));
  });

  test('passes each signal on once, be it for the tap or for its group', async () => {
    const says = `for (const name of ['SIGINT', 'SIGHUP']) process.on(name, () => console.log(name)); process.stdin.pipe(process.stdout)`;
    const env = { ...process.env, WIREBENCH_HOME: tempFolder() };
    const tap = spawn(process.execPath, [WIREBENCH, 'tap', ...script(says)], { env, detached: true });
    const { pid = Number.NaN } = tap;
    let heard = '';
    tap.stdout.on('data', (chunk: Buffer) => (heard += chunk.toString()));
    const hears = (text: string) => eventually(() => heard.endsWith(text));
    tap.stdin.write('up\n');
    await hears('up\n');
    for (const to of [pid, -pid, pid]) {
      process.kill(pid, 'SIGHUP');
      await hears('SIGHUP\n');
      process.kill(to, 'SIGINT');
      await hears('SIGINT\n');
    }
    tap.kill('SIGTERM');
    expect(await once(tap, 'close')).toEqual([null, 'SIGTERM']);
    expect(heard).toBe(`up\n${'SIGHUP\nSIGINT\n'.repeat(3)}`);
    expect(eventsOf(recordingIn(env.WIREBENCH_HOME)).at(-1)).toMatchObject({ signal: 'SIGTERM', asked: true });
  });

  test('dies as the server did, even of a signal that Node ignores, whatever flags were copied in', async () => {
    const tap = await start('tap', '--timeout=5', '--record', tempFolder(), '--', 'sh', '-c', 'kill -s PIPE $$').closed;
    expect(tap.child.signalCode).toBe('SIGPIPE');
    expect(tap.stderr).toContain('--timeout has no effect');
    expect(tap.ofType('exit')).toMatchObject([{ signal: 'SIGPIPE' }]);
  });

  test('takes its server with it when it is killed outright', async () => {
    const tap = start('tap', ...script('console.log(process.pid); setInterval(() => {}, 1000)'));
    const pid = Number(await tap.says(/\d+\n/, 'stdout'));
    tap.child.kill('SIGKILL');
    expect(await eventually(() => !isRunning(pid))).toBe(true);
  });

  test('passes on the end of the server’s output while the server runs', async () => {
    const tap = start('tap', '--', 'sh', '-c', 'echo bye; exec >&-; read -r line; exit 3');
    await once(tap.child.stdout, 'end');
    expect([tap.stdout, tap.code]).toEqual(['bye\n', null]);
    tap.child.stdin.write('\n');
    expect((await tap.closed).code).toBe(3);
  });

  test('stops reading while the host does not read, and loses nothing at the exit', async () => {
    const home = tempFolder();
    const flood = `const line = 'x'.repeat(65535) + '\\n'; let sent = 0;
      (function more() { while (++sent <= 200) if (!process.stdout.write(line)) return process.stdout.once('drain', more); })();
      process.stdin.once('data', () => { console.error(sent); process.stdin.destroy(); })`;
    const tap = spawn(process.execPath, [WIREBENCH, 'tap', ...script(flood)], {
      env: { ...process.env, WIREBENCH_HOME: home },
    });
    // The recording stops growing once every buffer on the way is full.
    let [last, steady] = [-1, 0];
    await eventually(() => {
      const { seq } = recordingIn(home).folds;
      [last, steady] = [seq, seq > 1 && seq === last ? steady + 1 : 0];
      return steady > 10;
    });
    tap.stdin.write('how far?\n');
    expect(Number(String(await once(tap.stderr, 'data')))).toBeLessThan(100);
    expect((await buffer(tap.stdout)).length).toBe(200 * 65_536);
  });

  test('says that a command is missing, as a shell would, and records it', async () => {
    const tap = await start('tap', '--', 'no-such-server').closed;
    expect([tap.code, tap.stdout]).toEqual([127, '']);
    expect(tap.stderr).toContain('no-such-server was not found on PATH');
    expect(trafficOf(recordingIn(tap.home))).toEqual(['note The command no-such-server was not found on PATH.']);
  });

  test('refuses a config’s entry that would tap itself without end', async () => {
    const file = join(tempFolder(), 'mcp.json');
    const notes = { command: 'no-such-wirebench', args: ['tap', '--config', file] };
    writeFileSync(file, JSON.stringify({ mcpServers: { notes } }));
    const tap = await start('tap', '--config', file).closed;
    expect([tap.code, tap.stderr]).toEqual([2, expect.stringContaining('starts a tap itself')]);
  });

  test.runIf(process.platform === 'linux')('goes on where no folder can be made', async () => {
    const tap = new Running([WIREBENCH, 'tap', ...ECHO], { WIREBENCH_HOME: '/proc/self/no/home' });
    tap.child.stdin.end('through\n');
    await tap.closed;
    expect([tap.code, tap.stdout, tap.stderr]).toEqual([0, 'through\n', expect.stringContaining('is lost')]);
  });

  test('goes on while the disk refuses, and leaves a whole recording that notes the gap', async () => {
    const home = join(tempFolder(), 'home');
    writeFileSync(home, '');
    const tap = new Running([WIREBENCH, 'tap', ...ECHO], { WIREBENCH_HOME: home });
    const input = `${'x'.repeat(99_999)}\n`.repeat(100);
    tap.child.stdin.write(input);
    await eventually(() => tap.stdout.length === input.length);
    rmSync(home);
    await eventually(() => trafficOf(recordingIn(home)).some((row) => /A gap: \d+ events/.test(row)));
    tap.child.stdin.end('after\n');
    await tap.closed;
    expect([tap.code, tap.stdout === `${input}after\n`]).toEqual([0, true]);
    expect(tap.stderr).toMatch(/^wirebench: The recording cannot be written, but the traffic goes on: .*\n$/);
    expect(trafficOf(recordingIn(home)).slice(-2)).toEqual(['stdout not a frame', 'process exited 0']);
  });

  test('two at once keep apart, and never overwrite a named file', async () => {
    const [home, file] = [tempFolder(), join(tempFolder(), 'host.jsonl')];
    const taps = [[], [], ['--record', file], ['--record', file]].map(
      (flags) => new Running([WIREBENCH, 'tap', ...flags, ...ECHO], { WIREBENCH_HOME: home }),
    );
    taps.forEach(({ child }, index) => child.stdin.write(`${index}\n`));
    await Promise.all(taps.map((tap) => tap.says(/\d/, 'stdout')));
    for (const { child } of taps) child.stdin.end();
    await Promise.all(taps.map(({ closed }) => closed));
    const named = [file, file.replace('.jsonl', '-2.jsonl')].map((path) => readRecording(readFileSync(path, 'utf8')));
    const said = [...recordingsIn(home), ...named].map(({ folds }) => folds.rows.inOrder[1]?.text ?? '');
    expect(said.sort()).toEqual(['0', '1', '2', '3']);
    expect(statSync(file).mode & 0o777).toBe(0o600);
  });
});

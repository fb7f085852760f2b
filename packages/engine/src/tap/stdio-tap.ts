// Stands in for a stdio server: the host sees the server's output, signals and exit as if it had started it itself.
import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { closeSync, openSync } from 'node:fs';
import { devNull } from 'node:os';
import type { Readable, Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { describeExit, type StdioTarget } from '@wirebench/wire';
import { Masker } from '../recording/masker.ts';
import { Refusal } from '../refusal.ts';
import { startProblem, starter } from '../transports/stdio.ts';
import { relaySignals, SIGNALS } from './signals.ts';
import { CONN, StdioRelay } from './stdio-relay.ts';
import { Tap, type TapOptions } from './tap.ts';

export interface Exit {
  code: number | null;
  signal: NodeJS.Signals | null;
}

const QUIET_MS = 200;

const flushed = (stream: Writable) =>
  new Promise<unknown>((resolve) => (stream.writable ? stream.write('', resolve) : resolve(undefined)));

/** Node never closes a standard stream. The descriptor is taken again at once, so that no file can get its number. */
function closeStandard(fd: number): void {
  if (process.platform === 'win32') return;
  closeSync(fd);
  openSync(devNull, 'r+');
}

/** A process that the server left behind may hold its pipes open, so they are read only until they fall silent. */
async function drained(child: ChildProcessWithoutNullStreams, closed: Promise<true>): Promise<void> {
  let busy = true;
  const pipes: Readable[] = [child.stdout, child.stderr];
  for (const pipe of pipes) pipe.on('data', () => (busy = true)).on('resume', () => (busy = true));
  while (busy || pipes.some((pipe) => pipe.readable && pipe.isPaused())) {
    busy = false;
    if (await Promise.race([closed, sleep(QUIET_MS)])) return;
  }
}

/** Runs the server to its end, and gives how it ended. Rejects with a `Refusal` if it cannot be started. */
export async function tapStdio(target: StdioTarget, inherited: NodeJS.ProcessEnv, options: TapOptions): Promise<Exit> {
  const { command, args, cwd } = target;
  const env = { ...(inherited as Record<string, string>), ...target.env };
  const start = await starter();
  // The server starts first, and all the rest is set up while it loads.
  const starting = new Promise<ChildProcessWithoutNullStreams>((resolve, reject) => {
    const child = start(command, args, { cwd, env, windowsHide: true }).on('error', reject);
    if (child.pid !== undefined) resolve(child);
  });
  const signals = starting.then(relaySignals, () => undefined);
  let asked = false;
  const forward = (signal: NodeJS.Signals) => {
    asked ||= !signal.startsWith('SIGUSR');
    void signals.then((relay) => relay?.pass(signal));
  };
  for (const signal of SIGNALS) process.on(signal, forward);

  const masker = new Masker({ ...target, cwd: cwd ?? process.cwd() }, options.secrets, env);
  const tap = new Tap(masker, undefined, options);
  const { log, witness } = tap;
  const refuse = (error: unknown) => {
    const trouble = startProblem(target, error);
    log.record({ type: 'failure', kind: trouble.kind, message: trouble.message });
    tap.close();
    throw new Refusal(masker.text(trouble.message), trouble);
  };
  const child = await starting.catch(refuse);
  const { pid = 0 } = child;
  const closed = new Promise<true>((resolve) => child.on('close', () => resolve(true)));
  log.record({ type: 'spawn', conn: CONN, command: [command, ...args], pid, variables: Object.keys(env).sort() });
  const { stdin, stdout, stderr } = process;
  const relay = new StdioRelay(
    tap,
    {
      client: { from: stdin, to: stdout, finish: () => void flushed(stdout).then(() => closeStandard(1)) },
      server: { from: child.stdout, to: child.stdin, finish: () => child.stdin.end() },
    },
    { from: child.stderr, to: stderr },
  );
  stdin.on('end', () => (asked = true)).on('close', () => closeStandard(0));

  // On Windows a missing command shows only now, as an error in place of the exit.
  const exit = await new Promise<Exit>((resolve, reject) =>
    child.on('exit', (code, signal) => resolve({ code, signal })).on('error', reject),
  ).catch(refuse);
  (await signals)?.close();
  for (const signal of SIGNALS) process.off(signal, forward);
  await drained(child, closed);
  relay.close();
  log.record({ type: 'exit', conn: CONN, ...exit, asked });
  witness.failAll(
    asked
      ? { kind: 'stopped', message: 'The host closed the connection.' }
      : { kind: 'transport', message: `The server ended (${describeExit(exit.code, exit.signal)}) without replying.` },
  );
  tap.close();
  await Promise.all([flushed(stdout), flushed(stderr)]);
  return exit;
}

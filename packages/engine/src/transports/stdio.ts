import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { describeExit, formatBytes, messageOf, type StdioTarget } from '@wirebench/wire';
import { within } from '../deadline.ts';
import { Refusal } from '../refusal.ts';
import { basicEnvironment } from './environment.ts';
import { type Output, readStderr, readStdout } from './output.ts';
import { ProcessTree } from './process-tree.ts';
import type { Cause, Outgoing, Peer, Transport, Trouble } from './transport.ts';

const WINDOWS = process.platform === 'win32';
const STDIN_GRACE_MS = 400;
const SIGTERM_GRACE_MS = 1000;
const DRAIN_MS = 200;
const STDERR_BYTES = 16_384;

export function startProblem({ command, cwd }: StdioTarget, error: unknown): Trouble {
  const { code } = error as NodeJS.ErrnoException;
  const because = (cause: Cause, message: string): Trouble => ({ kind: 'transport', cause, message });
  if (cwd !== undefined && (code === 'ENOTDIR' || !existsSync(cwd)))
    return because('cwd', `The working folder ${cwd} does not exist.`);
  if (code === 'EACCES') return because('not-executable', `The command ${command} is not executable.`);
  if (code !== 'ENOENT')
    return because('not-started', `The command ${command} could not be started: ${messageOf(error)}`);
  return because('not-found', `The command ${command} was not found${/[\\/]/.test(command) ? '' : ' on PATH'}.`);
}

/** Windows needs cmd.exe, and its quoting, for `.cmd` shims such as npx. */
export const starter = async (): Promise<typeof spawn> =>
  WINDOWS ? ((await import('cross-spawn')).default as typeof spawn) : spawn;

/** Starts the server. Rejects with a `Refusal` if it cannot be started. */
export async function openStdio(target: StdioTarget, peer: Peer): Promise<Transport> {
  const start = await starter();
  const basics = basicEnvironment();
  peer.recorder.masker.learn({ ...target, args: [], env: basics });
  try {
    const child = start(target.command, target.args, {
      cwd: target.cwd,
      env: { ...basics, ...target.env },
      detached: !WINDOWS,
      windowsHide: true,
    });
    if (child.pid === undefined) await new Promise((_, reject) => child.on('error', reject));
    return new StdioTransport(target, peer, child, child.pid ?? 0);
  } catch (error) {
    const trouble = startProblem(target, error);
    throw new Refusal(trouble.message, trouble);
  }
}

class StdioTransport implements Transport {
  private readonly tree: ProcessTree;
  private readonly exited: Promise<true>;
  private readonly finished: Promise<void>;
  private readonly outputs: Output[];
  private recent = Buffer.alloc(0);
  private asked = false;
  /** Why the process ended, where its exit does not say. */
  private ending?: Pick<Trouble, 'message' | 'cause'>;

  constructor(
    target: StdioTarget,
    private readonly peer: Peer,
    private readonly child: ChildProcessWithoutNullStreams,
    pid: number,
  ) {
    peer.recorder.record({ type: 'spawn', conn: peer.conn, command: [target.command, ...target.args], pid });
    this.tree = new ProcessTree(pid);
    child.stdin.on('error', () => void this.streamEnded('stdin, so it could no longer be asked anything'));
    // On Windows a missing command shows only now, as an error in place of the exit.
    this.exited = new Promise((resolve) => {
      child.on('exit', () => resolve(true));
      child.on('error', (error) => {
        this.ending = startProblem(target, error);
        resolve(true);
      });
    });
    this.outputs = [readStdout(peer, child.stdout), readStderr(peer, child.stderr)];
    this.finished = this.read();
  }

  send(outgoing: Outgoing): undefined {
    outgoing.record();
    const { stdin } = this.child;
    // Frames that are sent together, as in a load, take one system call.
    stdin.cork();
    stdin.write(`${outgoing.text}\n`);
    process.nextTick(() => stdin.uncork());
  }

  stderr(): string {
    return this.peer.recorder.masker
      .text(this.recent.toString())
      .trimEnd()
      .slice(-3000)
      .split('\n')
      .slice(-20)
      .join('\n');
  }

  hindrance(): string | undefined {
    const unread = this.child.stdin.writableLength;
    if (unread > 0) return `It is not reading its stdin, where ${formatBytes(unread)} is still to be delivered.`;
    return this.outputs.map((output) => output.slowed()).find(Boolean);
  }

  async close(): Promise<void> {
    this.asked = true;
    await this.stop();
    await this.finished;
  }

  private async stop(): Promise<void> {
    if (this.child.exitCode !== null || this.child.signalCode !== null) return;
    this.tree.survey();
    this.child.stdin.end();
    if (await within(STDIN_GRACE_MS, this.exited)) return;
    this.tree.signal('SIGTERM');
    if (!(await within(SIGTERM_GRACE_MS, this.exited))) this.tree.signal('SIGKILL');
  }

  private async read(): Promise<void> {
    const { peer, child } = this;
    const { recorder, conn } = peer;
    child.stdout.once('data', () => setImmediate(() => this.tree.survey()));
    child.stderr.on('data', (chunk: Buffer) => {
      this.recent = Buffer.concat([this.recent, chunk]).subarray(-STDERR_BYTES);
    });
    child.stdout.on('end', () => void this.streamEnded('stdout, so it could no longer answer'));
    const drained = new Promise((resolve) => child.on('close', () => resolve(true)));

    await this.exited;
    this.tree.end();
    for (const output of this.outputs) output.drain();
    // Whoever still holds the server's streams is a descendant that no survey has seen.
    await this.tree.release((await within(DRAIN_MS, drained)) === undefined);
    for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
    for (const output of this.outputs) output.end();
    const { exitCode: code, signalCode: signal } = child;
    recorder.record({ type: 'exit', conn, code, signal, asked: this.asked });
    const message = signal ? `The server was killed by ${signal}.` : `The server exited with code ${code}.`;
    const last = this.stderr() || undefined;
    peer.closed({ kind: 'transport', message, ...this.ending, stderr: last, exit: describeExit(code, signal) });
  }

  /** Where the server has gone, its exit is what gets reported. */
  private async streamEnded(which: string): Promise<void> {
    if (this.asked || (await within(SIGTERM_GRACE_MS, this.exited))) return;
    this.ending ??= { message: `The server closed its ${which}, and was stopped.` };
    await this.stop();
  }
}

// Process groups and `ps` tie the benchmark to Linux and macOS.
import { execFileSync, spawn } from 'node:child_process';
import { delimiter, dirname } from 'node:path';

/** What to run on Node. */
export interface Command {
  args: string[];
  env?: Record<string, string>;
}

export interface Running {
  pid: number;
  /** The exit code or signal, or the error that kept it from starting. */
  exited: Promise<string>;
  output(): string;
  printed(pattern: RegExp): Promise<string>;
  stop(): Promise<unknown>;
}

/** Starts a command in its own process group, with a throwaway home and a bare environment. */
export function start(node: string, { args, env }: Command, home: string): Running {
  const child = spawn(node, args, {
    cwd: home,
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe'],
    env: { PATH: [dirname(node), process.env.PATH].join(delimiter), HOME: home, NO_COLOR: '1', ...env },
  });
  const pid = child.pid ?? Number.NaN;
  const streams = [child.stdout.setEncoding('utf8'), child.stderr.setEncoding('utf8')];
  let output = '';
  for (const stream of streams) stream.on('data', (chunk: string) => (output = (output + chunk).slice(-1e5)));
  const exited = new Promise<string>((resolve) => {
    child.on('error', (error) => resolve(error.message)).on('close', (code, signal) => resolve(String(signal ?? code)));
  });
  function kill() {
    try {
      process.kill(-pid, 'SIGKILL');
    } catch {
      // It has already gone.
    }
  }
  process.once('exit', kill);
  return {
    pid,
    exited,
    output: () => output,
    printed: (pattern) =>
      new Promise((resolve) => {
        for (const stream of streams) {
          stream.on('data', () => {
            const match = pattern.exec(output);
            if (match) resolve(match[0]);
          });
        }
      }),
    stop() {
      kill();
      process.off('exit', kill);
      return exited;
    },
  };
}

/** Resident megabytes of a process and its descendants, leaving out the server under test. */
export function treeRss(rootPid: number, server: string[]): number {
  const rows = execFileSync('ps', ['-Aww', '-o', 'pid=,ppid=,rss=,args='], { encoding: 'utf8' })
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/))
    .map(([pid, parent, kb, ...args]) => ({ pid: Number(pid), parent: Number(parent), kb: Number(kb), args }))
    .filter((row) => row.args.join(' ') !== server.join(' '));
  const sum = (list: typeof rows): number =>
    list.reduce((kb, row) => kb + row.kb + sum(rows.filter((other) => other.parent === row.pid)), 0);
  return sum(rows.filter((row) => row.pid === rootPid)) / 1024;
}

import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { once } from 'node:events';
import { within } from '../deadline.ts';
import { unlessGone } from '../unless-gone.ts';

const WINDOWS = process.platform === 'win32';
const LINUX = process.platform === 'linux';
const SWEEP_MS = 1000;
const SURVEY_MS = LINUX ? 100 : 2000;

// Reads lists of process groups until its input ends, which also happens when Wirebench is killed outright.
// It then kills those groups, and whoever holds one of the sockets that its further arguments number.
const WATCHDOG = String.raw`groups=$1; shift; while read -r line; do groups=$line; done
for g in $groups; do kill -s KILL -- "-$g"; done
for s; do for p in $(find /proc/[0-9]*/fd -lname "socket:\[$s\]" | cut -d/ -f3); do kill -s KILL "$p"; done; done`;

type Lookup = (pid: number) => { group: number; children: number[] } | undefined;

const numbersIn = (text: string) => (text.match(/\d+/g) ?? []).map(Number);

const fromProc: Lookup = (pid) => {
  const read = (file: string) => unlessGone(() => readFileSync(`/proc/${pid}/${file}`, 'latin1'));
  const stat = read('stat');
  if (stat === undefined) return undefined;
  const threads = unlessGone(() => readdirSync(`/proc/${pid}/task`)) ?? [];
  return {
    group: numbersIn(stat.slice(stat.lastIndexOf(')')))[1] ?? pid,
    children: threads.flatMap((thread) => numbersIn(read(`task/${thread}/children`) ?? '')),
  };
};

/** The server's own ends of its stdin, stdout and stderr. No process but a descendant can have them. */
const socketsOf = (pid: number) =>
  [0, 1, 2].flatMap(
    (fd) => /^socket:\[(\d+)\]$/.exec(unlessGone(() => readlinkSync(`/proc/${pid}/fd/${fd}`)) ?? '')?.[1] ?? [],
  );

function fromPs(): Lookup {
  const table = spawnSync('/bin/ps', ['-A', '-o', 'pid=,ppid=,pgid='], { encoding: 'utf8' });
  const rows = table.error ? [] : table.stdout.split('\n').map(numbersIn);
  return (pid) => {
    const group = rows.find((row) => row[0] === pid)?.[2];
    return group === undefined
      ? undefined
      : { group, children: rows.flatMap(([child, parent]) => (child && parent === pid ? child : [])) };
  };
}

const signalGroup = (group: number, signal: NodeJS.Signals | 0) => unlessGone(() => process.kill(-group, signal));

/**
 * Ends a server together with all that it started. The server leads a process group; descendants that
 * leave it, as browsers do, are found by a regular survey, or on Linux by the server's streams if they were orphaned
 * before one. On Windows, taskkill and Node's job object do this.
 */
export class ProcessTree {
  private readonly pids: Set<number>;
  private readonly groups: Set<number>;
  private readonly watchdog?: ChildProcess;
  private readonly timer?: NodeJS.Timeout;

  constructor(private readonly root: number) {
    this.pids = new Set([root]);
    this.groups = new Set([root]);
    if (WINDOWS) return;
    this.watchdog = spawn('/bin/sh', ['-c', WATCHDOG, 'wirebench-watchdog', String(root), ...socketsOf(root)], {
      detached: true,
      env: {},
      stdio: ['pipe', 'ignore', 'ignore'],
    });
    this.watchdog.on('error', () => {}).stdin?.on('error', () => {});
    this.watchdog.unref();
    this.timer = setInterval(() => this.survey(), SURVEY_MS).unref();
  }

  survey(): void {
    if (WINDOWS) return;
    const lookup = LINUX ? fromProc : fromPs();
    const before = [...this.groups].join(' ');
    for (const pid of this.pids) {
      const entry = lookup(pid);
      if (entry && entry.group > 1) this.groups.add(entry.group);
      if (!entry && !signalGroup(pid, 0)) this.pids.delete(pid);
      for (const child of entry?.children ?? []) this.pids.add(child);
    }
    // The number of a group that has ended may be given to someone else's.
    for (const group of this.groups) if (!signalGroup(group, 0)) this.groups.delete(group);
    const now = [...this.groups].join(' ');
    if (now !== before) this.watchdog?.stdin?.write(`${now}\n`);
  }

  signal(signal: 'SIGTERM' | 'SIGKILL'): void {
    this.survey();
    if (WINDOWS) spawnSync('taskkill', ['/pid', String(this.root), '/T', '/F'], { windowsHide: true });
    else for (const group of this.groups) signalGroup(group, signal);
  }

  /** After the server has exited: ends whatever it left behind. */
  end(): void {
    clearInterval(this.timer);
    if (!WINDOWS) this.signal('SIGKILL');
    this.watchdog?.stdin?.write('\n');
  }

  /** Lets the watchdog go. With `strays`, it first ends whoever still holds the server's streams. */
  async release(strays: boolean): Promise<void> {
    const { watchdog } = this;
    if (!watchdog || !strays) return void watchdog?.kill('SIGKILL');
    watchdog.stdin?.end();
    await within(
      SWEEP_MS,
      once(watchdog, 'exit').catch(() => {}),
    );
  }
}

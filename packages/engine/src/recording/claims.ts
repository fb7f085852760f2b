// Which of the home's recordings and conversations are in use. A claim is an empty file, so that every process can see it.
import { existsSync, readdirSync, statSync, unlinkSync, writeFileSync } from 'node:fs';
import { hostname, uptime } from 'node:os';
import { basename, join } from 'node:path';
import { conversationsFolder, homeFolder, recordingsFolder } from './home.ts';
import { makeFolder } from './make-folder.ts';

export type Use = 'writing' | 'reading';

/** A process on another machine or in a container cannot be asked whether it still runs. */
const FOREIGN_MS = 7 * 24 * 3600_000;
const CLAIM = /^(writing|reading)@(\d+)@([^@]*)@\d+@(.+)$/s;

const folder = () => join(homeFolder(), 'in-use');
const machine = () => encodeURIComponent(hostname());
const held = new Set<string>();
let made = 0;
let recorded = false;

/** Whether this process has written a recording in the home folder. */
export const hasRecorded = (): boolean => recorded;

function release(marker: string): void {
  held.delete(marker);
  try {
    unlinkSync(marker);
  } catch {
    // One that stays lapses with its process.
  }
}

/** Keeps a recording from being pruned or deleted, until the function that this gives is called or the process ends. */
export function claim(path: string, use: Use): () => void {
  const file = basename(path);
  // By its name, since a link may lead into the folder by another way.
  if (![recordingsFolder(), conversationsFolder()].some((each) => existsSync(join(each, file)))) return () => {};
  if (made === 0) process.once('exit', () => held.forEach(release));
  const marker = join(folder(), [use, process.pid, machine(), ++made, file].join('@'));
  recorded ||= use === 'writing';
  try {
    makeFolder(folder());
    writeFileSync(marker, '', { mode: 0o600 });
    held.add(marker);
  } catch {
    // A home that cannot be written is reported by whatever writes to it, and can still be read.
  }
  return () => release(marker);
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** How each claimed recording is used, by its file name. Clears the claims of processes that have died. */
export function claims(): Map<string, Use> {
  const uses = new Map<string, Use>();
  for (const name of existsSync(folder()) ? readdirSync(folder()) : []) {
    const [, use, pid, host, file] = CLAIM.exec(name) ?? [];
    const stat = statSync(join(folder(), name), { throwIfNoEntry: false });
    if (file === undefined || !stat) continue;
    const age = Date.now() - stat.mtimeMs;
    // Process ids start again at each boot.
    const alive = host === machine() ? age < uptime() * 1000 + 60_000 && isRunning(Number(pid)) : age < FOREIGN_MS;
    if (!alive) release(join(folder(), name));
    else if (uses.get(file) !== 'writing') uses.set(file, use as Use);
  }
  return uses;
}

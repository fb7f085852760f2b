// Upkeep of the recordings folder runs as `wirebench recordings` in a process of its own, so that it delays nothing.
import { type ChildProcess, type SpawnOptions, spawn } from 'node:child_process';
import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { basicEnvironment, hasRecorded, homeFolder } from '@wirebench/engine';

export const PRUNE_EVERY_MS = 10 * 60_000;

export function inBackground(args: string[], options: SpawnOptions): ChildProcess {
  // It may outlive this process, and needs no more than what lets Node start.
  const { LD_LIBRARY_PATH, ELECTRON_RUN_AS_NODE } = process.env;
  const env = { ...basicEnvironment(), LD_LIBRARY_PATH, ELECTRON_RUN_AS_NODE, WIREBENCH_HOME: homeFolder() };
  const words = [process.argv[1] ?? '', 'recordings', ...args];
  const child = spawn(process.execPath, words, { env, windowsHide: true, ...options });
  child.on('error', () => {}).unref();
  return child;
}

/** Starts a pruning, unless any Wirebench has done so lately. It outlives this process. */
export function pruneIfDue(): void {
  if (!hasRecorded()) return;
  const stamp = join(homeFolder(), 'last-pruned');
  try {
    const last = statSync(stamp, { throwIfNoEntry: false });
    if (last && Math.abs(Date.now() - last.mtimeMs) < PRUNE_EVERY_MS) return;
    writeFileSync(stamp, '', { mode: 0o600 });
    // A new home has nothing to prune.
    if (last) inBackground(['prune'], { detached: true, stdio: 'ignore' });
  } catch {
    // The recorder has already said that the home cannot be written.
  }
}

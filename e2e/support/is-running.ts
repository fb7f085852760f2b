import { readFileSync } from 'node:fs';

/** An orphan stays a zombie where nothing reaps it, as in many containers, and that does not count. */
export function isRunning(pid: number | string): boolean {
  try {
    process.kill(Number(pid), 0);
    return process.platform !== 'linux' || !/\) [ZX] /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

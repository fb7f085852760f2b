import { lstatSync, statSync } from 'node:fs';
import { writeWhole } from '@wirebench/engine';
import { messageOf } from '@wirebench/wire';
import { onInterrupt, UsageError } from '../cli/exit.ts';

function cannotWrite(path: string, error: unknown): unknown {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (syscall === undefined) return error;
  return new UsageError(`Cannot write ${path}: ${code === 'ENOENT' ? 'its folder does not exist.' : messageOf(error)}`);
}

/** Refuses to replace a file unasked, and ever to replace the recording or what is not a file. */
export function checkOut(path: string, recording: string, force: boolean): void {
  try {
    if (!lstatSync(path, { throwIfNoEntry: false })) return;
    const [out, source] = [path, recording].map((each) => statSync(each, { throwIfNoEntry: false }));
    if (out && out.ino === source?.ino && out.dev === source.dev)
      throw new UsageError(`${path} is the recording itself, which is never overwritten. Name a new file.`);
    if (out && !out.isFile()) throw new UsageError(`${path} is not a file. Name a file, or use --out - for stdout.`);
    if (!force) throw new UsageError(`${path} exists. Name a new file, or add --force to replace it.`);
  } catch (error) {
    throw cannotWrite(path, error);
  }
}

/** Writes the whole file or nothing. `check` has the last word before it is put in place. */
export async function writeOut(
  path: string,
  chunks: AsyncIterable<string | Uint8Array>,
  check: () => void,
): Promise<number> {
  // An interrupt becomes an exit, which takes the unfinished file away.
  onInterrupt(async () => {});
  try {
    await writeWhole(path, chunks, { mode: 0o600, approve: check });
    return statSync(path).size;
  } catch (error) {
    throw cannotWrite(path, error);
  }
}

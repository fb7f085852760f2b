import { createWriteStream, lstatSync, statSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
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
  const partial = `${path}.${process.pid}.part`;
  const file = createWriteStream(partial, { flags: 'wx', mode: 0o600 });
  onInterrupt(() => rm(partial, { force: true }));
  try {
    await pipeline(chunks, file);
    check();
    await rename(partial, path);
    return file.bytesWritten;
  } catch (error) {
    if (!file.closed) await new Promise<void>((resolve) => file.once('close', resolve));
    await rm(partial, { force: true });
    throw cannotWrite(path, error);
  }
}

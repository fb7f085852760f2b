import { createHash, randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { makeFolder, RecordingFile, recordingsFolder } from '@wirebench/engine';

/**
 * A browser gives a dropped file's bytes and not its path, so a copy goes into the recordings folder. Its name holds
 * a digest, so the same file is kept once and no other is replaced. Gives that name.
 */
export async function importRecording(name: string, bytes: AsyncIterable<Buffer>): Promise<string> {
  const folder = recordingsFolder();
  makeFolder(folder);
  const draft = join(folder, `${randomUUID()}.part`);
  const digest = createHash('sha256');
  async function* digested() {
    for await (const chunk of bytes) {
      digest.update(chunk);
      yield chunk;
    }
  }
  try {
    await pipeline(digested, createWriteStream(draft, { flags: 'wx', mode: 0o600 }));
    await RecordingFile.headerOf(draft, name);
    const stem = parse(name)
      .name.replace(/[^\p{L}\p{N}_-]+/gu, '-')
      .slice(0, 40);
    const file = `${stem}-${digest.digest('hex').slice(0, 12)}.jsonl`;
    await rename(draft, join(folder, file));
    return file;
  } finally {
    await rm(draft, { force: true });
  }
}

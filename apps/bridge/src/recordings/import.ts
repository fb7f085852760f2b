import { createHash } from 'node:crypto';
import { join, parse } from 'node:path';
import { makeFolder, RecordingFile, recordingsFolder, writeWhole } from '@wirebench/engine';

/**
 * A browser gives a dropped file's bytes and not its path, so a copy goes into the recordings folder. Its name holds
 * a digest, so the same file is kept once and no other is replaced. Gives that name.
 */
export async function importRecording(name: string, bytes: AsyncIterable<Buffer>): Promise<string> {
  const folder = recordingsFolder();
  makeFolder(folder);
  const digest = createHash('sha256');
  async function* digested() {
    for await (const chunk of bytes) {
      digest.update(chunk);
      yield chunk;
    }
  }
  const stem = parse(name)
    .name.replace(/[^\p{L}\p{N}_-]+/gu, '-')
    .slice(0, 40);
  let file = '';
  async function approve(draft: string) {
    await RecordingFile.headerOf(draft, name);
    file = `${stem}-${digest.digest('hex').slice(0, 12)}.jsonl`;
    return join(folder, file);
  }
  await writeWhole(join(folder, 'dropped'), digested(), { mode: 0o600, approve });
  return file;
}

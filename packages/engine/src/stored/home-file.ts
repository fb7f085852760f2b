import { isUtf8 } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isObject, type JsonObject, messageOf, parseJson } from '@wirebench/wire';
import { homeFolder } from '../recording/home.ts';
import { Refusal } from '../refusal.ts';
import { makeFolder } from '../recording/make-folder.ts';
import { writeWhole } from './whole-file.ts';

/** A file's text, without a BOM. Other encodings are refused, since they would be read as other values. */
export function fileText(bytes: Buffer): string {
  if (!isUtf8(bytes) || bytes.includes(0)) throw new Error('it is not UTF-8 text. Save it as UTF-8.');
  return new TextDecoder().decode(bytes);
}

function readIfThere(path: string): string | undefined {
  try {
    return fileText(readFileSync(path));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw new Refusal(`${path} cannot be read: ${messageOf(error)}`);
  }
}

/** The text of a file in the home folder; undefined if there is none yet. */
export const readHomeFile = (name: string): string | undefined => readIfThere(join(homeFolder(), name));

type Change = (text: string | undefined) => string | Promise<string>;

/** As `updateFile`, in the home folder and with mode 0600. */
export const updateHomeFile = (name: string, change: Change): Promise<void> =>
  updateFile(join(homeFolder(), name), change, 0o600);

/**
 * Replaces a file, whole or not at all. Other Wirebench processes wait their turn. If `change` throws, the file stays
 * as it was. Without `mode`, it keeps its own.
 */
export async function updateFile(named: string, change: Change, mode?: number): Promise<void> {
  const writing = <T>(work: () => Promise<T>) =>
    work().catch((error: unknown) => {
      throw new Refusal(`${named} cannot be written: ${messageOf(error)}`);
    });
  const release = await writing(async () => {
    makeFolder(dirname(named));
    // Node ignores the signal that a limit on file sizes sends. The lock's exit hook would die of it, if it listened alone.
    if (process.listenerCount('SIGXFSZ') === 0) process.on('SIGXFSZ', () => {});
    const { lock } = await import('proper-lockfile');
    const retries = { retries: 300, minTimeout: 10, maxTimeout: 200 };
    return lock(named, { realpath: false, retries, onCompromised: () => {} });
  });
  try {
    const text = await change(readIfThere(named));
    await writing(() => writeWhole(named, text, { mode }));
  } finally {
    await release().catch(() => {});
  }
}

/** A JSON file in the home folder that only Wirebench writes. Members that this version does not know are kept. */
export class StoredJson {
  constructor(
    private readonly name: string,
    private readonly version: number,
  ) {}

  read(): JsonObject {
    return this.parse(readHomeFile(this.name));
  }

  /** `change` edits the object in place. */
  update(change: (stored: JsonObject) => unknown): Promise<void> {
    return updateHomeFile(this.name, async (text) => {
      const stored = this.parse(text);
      await change(stored);
      return `${JSON.stringify(stored, null, 2)}\n`;
    });
  }

  private parse(text: string | undefined): JsonObject {
    if (text === undefined) return { wirebench: this.version };
    const path = join(homeFolder(), this.name);
    const stored = parseJson(text);
    // The parser's own message would quote the file, which may hold secrets.
    if (!isObject(stored))
      throw new Refusal(`${path} is damaged: it is not a JSON object. It was left as it is; mend it or move it away.`);
    if (typeof stored.wirebench === 'number' && stored.wirebench > this.version)
      throw new Refusal(`${path} is in format ${stored.wirebench}, which needs a newer Wirebench.`);
    return stored;
  }
}

/** Everything secret, apart from all that can be shared: `secrets` of saved servers, and the `oauth` credentials. */
export const credentialsFile = new StoredJson('credentials.json', 1);

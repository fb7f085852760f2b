import { isUtf8 } from 'node:buffer';
import { mkdirSync, readFileSync } from 'node:fs';
import { realpath, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { isObject, type JsonObject, messageOf, parseJson } from '@wirebench/wire';
import { homeFolder } from '../recording/home.ts';
import { Refusal } from '../refusal.ts';

/** A file's text, without a BOM. Other encodings are refused, since they would be read as other values. */
export function fileText(bytes: Buffer): string {
  if (!isUtf8(bytes) || bytes.includes(0)) throw new Error('it is not UTF-8 text. Save it as UTF-8.');
  return new TextDecoder().decode(bytes);
}

/** The text of a file in the home folder; undefined if there is none yet. */
export function readHomeFile(name: string): string | undefined {
  const path = join(homeFolder(), name);
  try {
    return fileText(readFileSync(path));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw new Refusal(`${path} cannot be read: ${messageOf(error)}`);
  }
}

/**
 * Replaces a file in the home folder, whole or not at all, with mode 0600. Other Wirebench processes wait their turn.
 * If `change` throws, the file stays as it was.
 */
export async function updateHomeFile(
  name: string,
  change: (text: string | undefined) => string | Promise<string>,
): Promise<void> {
  const named = join(homeFolder(), name);
  const writing = <T>(work: () => Promise<T>) =>
    work().catch((error: unknown) => {
      throw new Refusal(`${named} cannot be written: ${messageOf(error)}`);
    });
  const release = await writing(async () => {
    mkdirSync(dirname(named), { recursive: true, mode: 0o700 });
    const { lock } = await import('proper-lockfile');
    const retries = { retries: 300, minTimeout: 10, maxTimeout: 200 };
    return lock(named, { realpath: false, retries, onCompromised: () => {} });
  });
  // A file that is linked from a dotfiles folder stays linked.
  const path = await realpath(named).catch(() => named);
  const draft = `${path}.${process.pid}.tmp`;
  try {
    const text = await change(readHomeFile(name));
    await writing(async () => {
      await writeFile(draft, text, { mode: 0o600, flush: true });
      await rename(draft, path);
    });
  } finally {
    await rm(draft, { force: true });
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

// The home's recordings folder. Names, pins and the budget are kept apart from the append-only files.
import { readdir, rm, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { asNumber, asObject, asString, type JsonObject, type ListedRecording, messageOf } from '@wirebench/wire';
import { Refusal } from '../refusal.ts';
import { StoredJson } from '../stored/home-file.ts';
import { claims } from './claims.ts';
import { recordingsFolder } from './home.ts';

export const DEFAULT_BUDGET = 2e9;
const NAME_CHARS = 200;
/** Files are looked at this many at a time, so that other work gets its turn. */
const BATCH = 200;

export type ShelvedFile = Pick<ListedRecording, 'file' | 'bytes' | 'modifiedAt'>;
export type Label = Pick<ListedRecording, 'name' | 'pinned'>;

export const shelfFile = new StoredJson('recordings.json', 1);

export const budgetIn = (stored: JsonObject): number => asNumber(stored.budgetBytes) ?? DEFAULT_BUDGET;

export function labelIn(stored: JsonObject, file: string): Label {
  const { name, pinned } = asObject(asObject(stored.recordings)[file]);
  return { name: asString(name), pinned: pinned === true || undefined };
}

export function setLabel(stored: JsonObject, file: string, label: Label): void {
  const recordings = (stored.recordings = asObject(stored.recordings));
  recordings[file] = label.name || label.pinned ? label : undefined;
}

const isShelved = (file: string) => file === basename(file) && file.endsWith('.jsonl');

export function shelvedPath(file: string): string {
  if (!isShelved(file)) throw new Refusal(`${file} is not the name of a file in the recordings folder.`);
  return join(recordingsFolder(), file);
}

/** The last written comes first. */
export async function shelvedFiles(): Promise<ShelvedFile[]> {
  const folder = recordingsFolder();
  const names = await readdir(folder).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') return [];
    throw new Refusal(`${folder} cannot be read: ${messageOf(error)}`);
  });
  const found: ShelvedFile[] = [];
  async function look(file: string) {
    // Another process may have deleted it meanwhile.
    const facts = await stat(join(folder, file)).catch(() => undefined);
    if (facts?.isFile()) found.push({ file, bytes: facts.size, modifiedAt: facts.mtimeMs });
  }
  for (let at = 0; at < names.length; at += BATCH)
    await Promise.all(
      names
        .slice(at, at + BATCH)
        .filter(isShelved)
        .map(look),
    );
  return found.sort((one, other) => other.modifiedAt - one.modifiedAt || (other.file > one.file ? 1 : -1));
}

export async function labelRecording(file: string, change: Label): Promise<void> {
  if ((change.name?.length ?? 0) > NAME_CHARS) throw new Refusal(`A name has at most ${NAME_CHARS} characters.`);
  const path = shelvedPath(file);
  await shelfFile.update(async (stored) => {
    // Pruning holds the same lock, so a pin that is accepted is a recording that stays.
    await stat(path).catch(() => Promise.reject(new Refusal('That recording has been deleted.')));
    setLabel(stored, file, { ...labelIn(stored, file), ...change });
  });
}

export async function deleteRecording(file: string): Promise<void> {
  const path = shelvedPath(file);
  const use = claims().get(file);
  if (use) throw new Refusal(`A running Wirebench is ${use} this recording. Close it there first.`);
  // The file goes first, since a full disk has no room for the lock.
  await rm(path, { force: true }).catch((error: unknown) => {
    throw new Refusal(`${path} cannot be deleted: ${messageOf(error)}`);
  });
  const { name, pinned } = labelIn(shelfFile.read(), file);
  if (name !== undefined || pinned) await shelfFile.update((stored) => setLabel(stored, file, {}));
}

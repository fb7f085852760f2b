import { rm } from 'node:fs/promises';
import { formatBytes, type RecordingHeader } from '@wirebench/wire';
import { Refusal } from '../refusal.ts';
import { claims } from './claims.ts';
import { RecordingFile } from './recording-file.ts';
import { budgetIn, labelIn, type ShelvedFile, setLabel, shelfFile, shelvedFiles, shelvedPath } from './shelf.ts';

const UNITS: Partial<Record<string, number>> = { k: 1e3, m: 1e6, g: 1e9, t: 1e12 };

/** Whether Wirebench chose this file's place. A `--record` file has no `id`, and a copy has another name. */
export const isAutomatic = (file: string, { id }: RecordingHeader): boolean =>
  id !== undefined && file === `${id}.jsonl`;

async function isAutomaticFile(file: string): Promise<boolean> {
  const header = await RecordingFile.headerOf(shelvedPath(file)).catch(() => undefined);
  return header !== undefined && isAutomatic(file, header);
}

const totalOf = (files: ShelvedFile[]) => files.reduce((total, { bytes }) => total + bytes, 0);

/**
 * Deletes unpinned automatic recordings, the one last written longest ago first, until the rest fit the budget.
 * The newest and those in use stay. Gives what it deleted.
 */
export async function prune(): Promise<ShelvedFile[]> {
  const files = await shelvedFiles();
  if (totalOf(files) <= budgetIn(shelfFile.read())) return [];
  const automatic: ShelvedFile[] = [];
  for (const each of files) if (await isAutomaticFile(each.file)) automatic.push(each);

  const pruned: ShelvedFile[] = [];
  // Under the lock, no pin can come between the choice and the deletion.
  await shelfFile.update(async (stored) => {
    const unpinned = automatic.filter(({ file }) => !labelIn(stored, file).pinned);
    let excess = totalOf(unpinned) - budgetIn(stored);
    for (const each of unpinned.slice(1).toReversed()) {
      if (excess <= 0) break;
      if (claims().has(each.file)) continue;
      const failed = await rm(shelvedPath(each.file)).catch((error: NodeJS.ErrnoException) => error);
      // Another process may have pruned it first. One that cannot be deleted stays.
      if (failed && failed.code !== 'ENOENT') continue;
      setLabel(stored, each.file, {});
      excess -= each.bytes;
      if (!failed) pruned.push(each);
    }
  });
  return pruned;
}

/** `size` is as a person types it: "500 MB", "1.5GB", "2G". */
export async function setBudget(size: string): Promise<void> {
  const [, digits, unit = '', binary] = /^(\d+(?:\.\d+)?) ?([kmgt])(?:(i)?b)?$/.exec(size.trim().toLowerCase()) ?? [];
  const scale = UNITS[unit] ?? Number.NaN;
  const bytes = Math.round(Number(digits) * (binary ? 1024 ** (Math.log10(scale) / 3) : scale));
  if (!(bytes >= 1000 && Number.isSafeInteger(bytes)))
    throw new Refusal(`"${size}" is not a disk budget. Give a size from ${formatBytes(1000)}, such as 500 MB or 2 GB.`);
  await shelfFile.update((stored) => (stored.budgetBytes = bytes));
}

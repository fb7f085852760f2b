import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import {
  budgetIn,
  claims,
  isAutomatic,
  labelIn,
  RecordingFile,
  shelfFile,
  shelvedFiles,
  shelvedPath,
} from '@wirebench/engine';
import { isErrand, type JsonObject } from '@wirebench/wire';
import { conversationPath, deleteKept, listKept, readKept } from '../host/kept.ts';

/** They have a budget of their own, so that one flood of traffic cannot push out every conversation. */
const budgetFor = (stored: JsonObject) => budgetIn(stored) / 10;

const totalOf = (all: { bytes: number }[]) => all.reduce((total, { bytes }) => total + bytes, 0);

/** The ids of the recordings that are never pruned. Present takes their words from the conversations that used them. */
async function lastingRecordings(stored: JsonObject): Promise<Set<string | undefined>> {
  const ids = new Set<string | undefined>();
  for (const { file } of await shelvedFiles()) {
    const header = await RecordingFile.headerOf(shelvedPath(file)).catch(() => undefined);
    if (header?.id && (labelIn(stored, file).pinned || !isAutomatic(file, header))) ids.add(header.id);
  }
  return ids;
}

/**
 * Deletes conversations, the one last written longest ago first, until the rest fit their budget. The newest stays, as
 * do those in use, those that a lasting recording needs and those that cannot be read. Gives how many it deleted.
 */
export async function pruneConversations(): Promise<number> {
  const all: { id: string; modifiedAt: number; bytes: number }[] = [];
  for (const each of await listKept())
    all.push({ ...each, bytes: (await stat(conversationPath(each.id)).catch(() => undefined))?.size ?? 0 });
  if (totalOf(all) <= budgetFor(shelfFile.read())) return 0;

  let pruned = 0;
  // Under the lock, no pin can come between the choice and the deletion.
  await shelfFile.update(async (stored) => {
    const lasting = await lastingRecordings(stored);
    const loose: typeof all = [];
    for (const each of all.sort((one, other) => one.modifiedAt - other.modifiedAt)) {
      const entries = (await readKept(each.id).catch(() => undefined))?.entries;
      if (entries?.some((entry) => isErrand(entry) && lasting.has(entry.server?.id)) === false) loose.push(each);
    }
    let excess = totalOf(loose) - budgetFor(stored);
    for (const { id, bytes } of loose.slice(0, -1)) {
      if (excess <= 0) break;
      if (claims().has(basename(conversationPath(id)))) continue;
      await deleteKept(id);
      excess -= bytes;
      pruned++;
    }
  });
  return pruned;
}

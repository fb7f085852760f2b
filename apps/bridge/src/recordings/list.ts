import { budgetIn, claims, labelIn, recordingsFolder, shelfFile, shelvedFiles } from '@wirebench/engine';
import { type JsonObject, type ListedRecording, messageOf, type RecordingList } from '@wirebench/wire';
import { readSummaries } from './summaries.ts';

/** A recording that is still growing is read again only up to this size. */
export const SMALL_BYTES = 4e6;

const startOf = ({ summary, modifiedAt }: ListedRecording) => summary?.startedAt ?? modifiedAt;

/** Reads no recording: what the cache lacks is `pending`. */
export async function listRecordings(): Promise<RecordingList> {
  const files = await shelvedFiles();
  const uses = claims();
  const summaries = readSummaries();
  let stored: JsonObject = {};
  let problem: string | undefined;
  try {
    stored = shelfFile.read();
  } catch (error) {
    problem = `${messageOf(error)} Until then, nothing is pruned.`;
  }
  const recordings = files.map((each): ListedRecording => {
    const known = summaries.get(each.file);
    const writing = uses.get(each.file) === 'writing' || undefined;
    const same = known?.bytes === each.bytes && known.modifiedAt === each.modifiedAt;
    const pending = !(same || (known?.summary && writing && each.bytes > SMALL_BYTES)) || undefined;
    return { ...known, ...each, ...labelIn(stored, each.file), writing, pending };
  });
  recordings.sort((one, other) => startOf(other) - startOf(one));
  return { folder: recordingsFolder(), budget: budgetIn(stored), recordings, problem };
}

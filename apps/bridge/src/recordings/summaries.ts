// A cache of what only reading each recording can tell. It can be deleted at any time.
import { readHomeFile, type ShelvedFile, updateHomeFile, VERSION } from '@wirebench/engine';
import { asObject, type ListedRecording, parseJson } from '@wirebench/wire';

const FILE = 'recording-summaries.json';

/** It holds for the file as it was at that size and time. */
export type Summarized = ShelvedFile & Pick<ListedRecording, 'summary' | 'unreadable'>;

/** Another version has other rules, so its counts are not used. */
function parse(text: string | undefined): Map<string, Summarized> {
  const { version, recordings } = asObject(parseJson(text));
  const known = version === VERSION && Array.isArray(recordings) ? (recordings as Summarized[]) : [];
  return new Map(known.map((each) => [each.file, each]));
}

export const readSummaries = (): Map<string, Summarized> => parse(readHomeFile(FILE));

/** Adds `fresh`, and forgets every file that is not among `present`. */
export function storeSummaries(fresh: Summarized[], present: ShelvedFile[]): Promise<void> {
  return updateHomeFile(FILE, (text) => {
    const known = parse(text);
    for (const each of fresh) known.set(each.file, each);
    return JSON.stringify({ version: VERSION, recordings: present.flatMap(({ file }) => known.get(file) ?? []) });
  });
}

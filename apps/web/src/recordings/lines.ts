// Which recordings the list shows.
import type { ListedRecording } from '@wirebench/wire';
import { holdWords, wordsOf } from '../catalog/search.ts';

/** A run of slight recordings is folded from this length. */
const RUN = 4;

/** A recording, or the rest of a run that begins with the recording in `after`. */
export type Line = { recording: ListedRecording } | { after: ListedRecording; more: number };

export const titleOf = ({ name, summary, file }: ListedRecording): string => name ?? summary?.server ?? file;

export const timeOf = ({ summary, modifiedAt }: ListedRecording): number => summary?.startedAt || modifiedAt;

/** Such as one command-line call leaves behind, where nothing went wrong and nobody has marked it. */
const isSlight = ({ name, pinned, writing, summary }: ListedRecording) =>
  !name && !pinned && !writing && summary?.automatic && summary.calls <= 1 && !summary.failed && !summary.problem;

const areAlike = (one: ListedRecording, other: ListedRecording) =>
  isSlight(one) &&
  isSlight(other) &&
  one.summary?.target === other.summary?.target &&
  one.summary?.findings.error === other.summary?.findings.error;

function matches({ name, file, summary, pinned }: ListedRecording, words: string[]): boolean {
  const marks = [pinned && 'pinned', summary?.failed && 'failed', summary?.findings.error && 'errors'];
  const names = [name, file, summary?.server, summary?.target, ...(summary?.called ?? [])];
  return holdWords([...names, ...marks.map((mark) => mark || '')], words);
}

/** Pinned ones come first. A search folds nothing; `unfolded` holds the first file of each run that was opened. */
export function linesOf(all: ListedRecording[], search: string, unfolded: string[]): Line[] {
  const words = wordsOf(search);
  const ordered = all.toSorted((one, other) => Number(other.pinned ?? false) - Number(one.pinned ?? false));
  if (words.length > 0) return ordered.filter((each) => matches(each, words)).map((recording) => ({ recording }));
  const runs: [ListedRecording, ...ListedRecording[]][] = [];
  for (const each of ordered) {
    const run = runs.at(-1);
    if (run && areAlike(run[0], each)) run.push(each);
    else runs.push([each]);
  }
  return runs.flatMap((run): Line[] =>
    run.length < RUN || run.some(({ file }) => unfolded.includes(file))
      ? run.map((recording) => ({ recording }))
      : [{ recording: run[0] }, { after: run[0], more: run.length - 1 }],
  );
}

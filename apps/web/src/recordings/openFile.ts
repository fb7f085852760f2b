import { LIMITS, messageOf, readHeader } from '@wirebench/wire';
import { showServer } from '../shell/openServers.ts';
import { source } from '../source/live.ts';
import { createStore } from '../ui/store.ts';

/** The file that is being opened, or why the last one was not. */
export const opening = createStore<{ name: string; problem?: string } | undefined>(undefined);

/** Whether a file is meant as a recording, and not as a config. It may still be unreadable. */
export const seemsRecording = async (file: File): Promise<boolean> =>
  file.name.endsWith('.jsonl') || /^\{"wirebench": ?\d+,.*"startedAt"/.test(await file.slice(0, 200).text());

export async function openListed(file: string): Promise<void> {
  await showServer(await source.ask('openRecording', { file }));
}

/** Opens each in a tab of its own, and stops at one that cannot be opened. */
export async function openFiles(files: File[]): Promise<void> {
  for (const file of files) {
    opening.set({ name: file.name });
    try {
      // What is no recording is refused before it is copied, however large it is.
      readHeader((await file.slice(0, LIMITS.headerBytes).text()).split('\n', 1)[0] ?? '');
      await openListed(await source.imported(file));
    } catch (error) {
      return opening.set({ name: file.name, problem: messageOf(error) });
    }
  }
  opening.set(undefined);
}

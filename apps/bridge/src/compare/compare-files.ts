import { setImmediate } from 'node:timers/promises';
import { RecordingFile } from '@wirebench/engine';
import { compareRecordings, type InputOf, type RecordingComparison, shownChanges } from '@wirebench/wire';
import type { Workbench } from '../server/workbench.ts';
import { ignoresOf } from './ignores.ts';

const SLICE_MS = 10;

/** Lets the bridge serve its pages and servers between slices of long work. */
function slices(): () => Promise<void> | undefined {
  let due = performance.now() + SLICE_MS;
  return () => {
    if (performance.now() < due) return undefined;
    return setImmediate().then(() => void (due = performance.now() + SLICE_MS));
  };
}

export async function compareFiles(workbench: Workbench, input: InputOf<'compare'>): Promise<RecordingComparison> {
  const ignore = ignoresOf(input.ignore);
  const opened: RecordingFile[] = [];
  async function open(path: string) {
    const tab = workbench.tabOf(path);
    // A live server's latest events may not have reached its file.
    if (tab?.spec) return tab.recording;
    const file = await RecordingFile.open(path);
    opened.push(file);
    return file;
  }
  try {
    const found = await compareRecordings(await open(input.before), await open(input.after), ignore, slices());
    return { ...found, catalog: shownChanges(found.catalog), calls: shownChanges(found.calls) };
  } finally {
    await Promise.all(opened.map((file) => file.close()));
  }
}

// The Recordings view's side of the bridge.
import type { ChildProcess } from 'node:child_process';
import { basename, dirname, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import {
  claims,
  deleteRecording,
  labelIn,
  labelRecording,
  recordingsFolder,
  shelfFile,
  shelvedPath,
} from '@wirebench/engine';
import type { RecordingList } from '@wirebench/wire';
import { RecordedTab } from '../server/recorded-tab.ts';
import type { Workbench } from '../server/workbench.ts';
import { inBackground } from './background.ts';
import { listRecordings } from './list.ts';

const WRITER_CHECK_MS = 500;

let summarizer: ChildProcess | undefined;
/** Why the last summarizer failed. It would fail again, so no other is started. */
let failure: string | undefined;

function summarizeInBackground(): void {
  if (summarizer || failure) return;
  const child = (summarizer = inBackground([], { stdio: ['ignore', 'ignore', 'pipe'] }));
  const stop = () => child.kill();
  const said = child.stderr ? text(child.stderr) : Promise.resolve('');
  process.once('exit', stop);
  child.once('close', (code) => {
    process.off('exit', stop);
    void said.then((why) => {
      if (code !== 0) failure = `Some recordings could not be summarized. ${why.slice(0, 300)}`;
      summarizer = undefined;
    });
  });
}

export async function list(): Promise<RecordingList> {
  const listed = await listRecordings();
  if (listed.recordings.some(({ pending }) => pending)) summarizeInBackground();
  return { ...listed, problem: listed.problem ?? failure };
}

function givenName(file: string): string | undefined {
  try {
    return labelIn(shelfFile.read(), file).name;
  } catch {
    // The list says what is wrong with the names; the recording opens without one.
    return undefined;
  }
}

/** Opens a recording under its given name, and follows it for as long as another Wirebench writes it. */
export async function open(workbench: Workbench, path: string): Promise<string> {
  const known = workbench.tabOf(path);
  if (known) return known.id;
  const file = basename(path);
  if (dirname(resolve(path)) !== recordingsFolder()) return (await workbench.reopen(path)).id;
  const isWritten = () => claims().get(file) === 'writing';
  const follow = isWritten();
  const tab = await workbench.reopen(path, { follow, name: givenName(file) });
  if (follow && tab instanceof RecordedTab) {
    const timer = setInterval(() => {
      if (isWritten() && workbench.tabOf(path) === tab) return;
      clearInterval(timer);
      void tab.end();
    }, WRITER_CHECK_MS).unref();
  }
  return tab.id;
}

export async function rename(workbench: Workbench, file: string, typed: string): Promise<void> {
  const name = typed.trim() || undefined;
  await labelRecording(file, { name });
  const tab = workbench.tabOf(shelvedPath(file));
  if (tab instanceof RecordedTab) tab.name = name;
  workbench.changed();
}

export async function remove(workbench: Workbench, file: string): Promise<void> {
  const tab = workbench.tabOf(shelvedPath(file));
  if (tab && claims().get(file) !== 'writing') await workbench.remove(tab.id);
  await deleteRecording(file);
}

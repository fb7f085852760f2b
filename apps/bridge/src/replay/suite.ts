// Reads the FILE of `wirebench replay`. Nothing that the file names is run or contacted.
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { text } from 'node:stream/consumers';
import { RecordingFile, readTextFile, SavedFile } from '@wirebench/engine';
import {
  type ClientSettings,
  hadRoots,
  isObject,
  LIMITS,
  parseJson,
  type ReplayStep,
  recordedFeatures,
  recordedSteps,
} from '@wirebench/wire';
import { UsageError } from '../cli/exit.ts';
import { mentionTorn } from '../cli/mentions.ts';
import { complain } from '../cli/terminal.ts';

export interface Suite {
  /** For saved calls; a recording is never changed. */
  file?: SavedFile;
  steps(): Iterable<ReplayStep>;
  ignore: string[];
  needsFindings: boolean;
  features?: ClientSettings['features'];
  hadRoots?: boolean;
  close?(): Promise<void>;
}

/** A recording's first line is a whole object, and that of saved calls is not, or has the calls in it. */
async function isRecording(path: string): Promise<boolean> {
  if (!(await stat(path)).isFile()) return false;
  const head = await text(createReadStream(path, { end: LIMITS.headerBytes }));
  const first = parseJson(head.split('\n', 1)[0]);
  return isObject(first) && 'wirebench' in first && !('calls' in first);
}

async function recordedSuite(path: string): Promise<Suite> {
  const recording = await RecordingFile.open(path);
  mentionTorn(recording);
  return {
    steps: () => recordedSteps(recording),
    ignore: [],
    needsFindings: false,
    features: recordedFeatures(recording),
    hadRoots: hadRoots(recording),
    close: () => recording.close(),
  };
}

export async function readSuite(path: string): Promise<Suite> {
  // Why a file cannot be read is said below.
  if (await isRecording(path).catch(() => false)) return recordedSuite(path);
  const file = new SavedFile(path);
  const written = readTextFile(path);
  if (written.trim() === '') throw new UsageError(`${path} is empty. It should be saved calls or a recording.`);
  const { entries, ignore, notes } = file.parse(written);
  for (const note of notes) complain(note);
  const calls = entries.map(({ call }) => call);
  return { file, steps: () => calls, ignore, needsFindings: calls.some(({ expect }) => expect.noFindings) };
}

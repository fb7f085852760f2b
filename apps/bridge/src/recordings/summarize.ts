import { isAutomatic, RecordingFile, type ShelvedFile, shelvedPath } from '@wirebench/engine';
import { countsOf, Findings } from '@wirebench/rules';
import {
  describeTarget,
  Folds,
  type ListedRecording,
  messageOf,
  preview,
  type RecordingSummary,
  serverNameOf,
} from '@wirebench/wire';
import { SMALL_BYTES } from './list.ts';
import { type Summarized, storeSummaries } from './summaries.ts';

const NAMES_KEPT = 8;
const STORE_EVERY_MS = 400;
/** Such a call did not go wrong: it was given up, as when a run is closed with a task or a question waiting. */
const BY_CHOICE = new Set(['cancelled', 'stopped']);

/** A refusal begins with the file's path, which the list has no need of. */
const reasonOf = (file: string, error: unknown) => messageOf(error).replace(`${shelvedPath(file)}: `, '');

async function summaryOf(file: string): Promise<RecordingSummary> {
  const folds = new Folds();
  const findings = new Findings();
  folds.observe((step) => findings.push(step));
  const recording = await RecordingFile.begin(shelvedPath(file), folds);
  const problem = await recording
    .catchUp()
    .then(() => recording.finish())
    .catch((error: unknown) => reasonOf(file, error))
    .finally(() => recording.close());
  const calls = folds.calls.all.filter(({ experiment }) => !experiment);
  return {
    server: serverNameOf(recording),
    target: preview(describeTarget(recording.header.target)),
    startedAt: Date.parse(recording.header.startedAt) || 0,
    events: folds.seq,
    calls: calls.length,
    called: [...new Set(calls.map(({ name, method }) => name ?? method))].slice(0, NAMES_KEPT).map(preview),
    failed:
      !folds.ready ||
      calls.some(({ status, failure }) => status === 'error' || (failure && !BY_CHOICE.has(failure.kind))),
    findings: countsOf(findings.all),
    automatic: isAutomatic(file, recording.header),
    problem: problem ?? undefined,
  };
}

const summarize = ({ file, bytes, modifiedAt }: ShelvedFile): Promise<Summarized> =>
  summaryOf(file).then(
    (summary) => ({ file, bytes, modifiedAt, summary }),
    (error: unknown) => ({ file, bytes, modifiedAt, unreadable: reasonOf(file, error) }),
  );

/** Reads the pending recordings, small ones first, and stores their summaries as it goes. */
export async function summarizePending(all: ListedRecording[]): Promise<void> {
  const isLarge = ({ bytes }: ShelvedFile) => bytes > SMALL_BYTES;
  const pending = all
    .filter((each) => each.pending)
    .sort((one, other) => Number(isLarge(one)) - Number(isLarge(other)));
  const fresh: Summarized[] = [];
  let storedAt = performance.now();
  for (const [index, each] of pending.entries()) {
    fresh.push(await summarize(each));
    const next = pending[index + 1];
    if (next && !isLarge(next) && performance.now() - storedAt < STORE_EVERY_MS) continue;
    await storeSummaries(fresh.splice(0), all);
    storedAt = performance.now();
  }
}

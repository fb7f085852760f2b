// A presenter's notes and hidden steps, in the home folder: a file for each recording, and one for words.
import { createHash } from 'node:crypto';
import { Refusal, StoredJson } from '@wirebench/engine';
import {
  type AnnotationChange,
  type Annotations,
  annotated,
  asArray,
  asObject,
  formatCount,
  type JsonObject,
  NOTE_CHARS,
  type Recording,
  type RecordingHeader,
  readAnnotations,
  readStepId,
} from '@wirebench/wire';

/** Named after the header, so that a recording keeps its notes when it is moved or copied. */
function fileOf(header?: RecordingHeader): StoredJson {
  const identity = header && JSON.stringify([header.startedAt, header.id ?? header.target]);
  const name = identity ? createHash('sha256').update(identity).digest('hex').slice(0, 24) : 'words';
  return new StoredJson(`presentations/${name}.json`, 1);
}

function timeOf(step: unknown, recording?: Recording): number | undefined {
  const seq = readStepId(String(step))?.seq;
  return recording && seq && seq <= recording.folds.seq ? recording.read(seq).t : undefined;
}

/** A copy without some calls has the same header and other numbers, so a step is stored with its event's time. */
function stepsIn(stored: JsonObject, recording?: Recording): { own: JsonObject[]; others: JsonObject[] } {
  const steps = asArray(stored.steps).map(asObject);
  const isOwn = ({ step, t }: JsonObject) => t === timeOf(step, recording);
  return { own: steps.filter(isOwn), others: steps.filter((each) => !isOwn(each)) };
}

/** Without a recording, those of the words between person and model. */
export function annotationsOf(recording?: Recording): Annotations {
  const stored = fileOf(recording?.header).read();
  return readAnnotations({ ...stored, steps: stepsIn(stored, recording).own });
}

/** All that is stored under this header, for use before the recording has been read. */
export const annotationsUnder = (header: RecordingHeader): Annotations => readAnnotations(fileOf(header).read());

export async function annotate(recording: Recording | undefined, change: AnnotationChange): Promise<Annotations> {
  if ((change.note?.length ?? 0) > NOTE_CHARS)
    throw new Refusal(`A note has at most ${formatCount(NOTE_CHARS)} characters.`);
  if (recording && change.step !== undefined && timeOf(change.step, recording) === undefined)
    throw new Refusal('This recording has no such step.');
  await fileOf(recording?.header).update((stored) => {
    const { own, others } = stepsIn(stored, recording);
    const { steps, kinds } = annotated(readAnnotations({ ...stored, steps: own }), change);
    stored.steps = [...others, ...steps.map((each) => ({ ...each, t: timeOf(each.step, recording) }))];
    stored.kinds = kinds;
  });
  return annotationsOf(recording);
}

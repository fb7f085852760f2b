// All that leaves in one export: recordings, and the notes and words that a page shows with them.
import {
  type Annotations,
  notesIn,
  type Presentation,
  RECORDING_END,
  readStepId,
  saidId,
  stepId,
} from '@wirebench/wire';
import type { Redaction } from './redaction.ts';

export interface Parcel {
  /** Their surveys share what they found, so a secret that shows in one is masked in all. */
  redactions: [Redaction, ...Redaction[]];
  /** As it is stored, with no masks. */
  presentation?: Presentation;
}

/** The texts of a presentation in which a secret may be. */
export const asidesOf = ({ annotations, words }: Presentation): string[] => [
  ...annotations.flatMap(notesIn),
  ...(words ? [...notesIn(words.annotations), ...words.said.flatMap(({ text, model }) => [text, model ?? ''])] : []),
];

/** Notes and hidden steps move to their events' new numbers, and those of a dropped event stay behind. */
export function leavingPresentation({ redactions, presentation }: Parcel): Presentation {
  const [{ mask }] = redactions;
  const moved = ({ steps, kinds }: Annotations, move: (step: string) => string | undefined): Annotations => ({
    steps: steps.flatMap(({ step: old, hidden, note }) => {
      const step = move(old);
      return step === undefined ? [] : { step, hidden, note: note && mask(note) };
    }),
    kinds: kinds.map((kind) => mask(kind)),
  });
  const { annotations = [], words } = presentation ?? {};
  const spoken = new Set(words?.said.map(saidId));
  return {
    annotations: annotations.map((each, index) =>
      moved(each, (step) => {
        const place = readStepId(step);
        const seq = place && redactions[index]?.numberOf(place.seq);
        return place && seq ? stepId(seq, place.part) : undefined;
      }),
    ),
    words: words && {
      said: words.said.map(({ at, by, text, model }) => ({ at, by, text: mask(text), model: model && mask(model) })),
      annotations: moved(words.annotations, (step) => (spoken.has(step) ? step : undefined)),
    },
  };
}

/** The text inside an HTML export. */
export function* parcelLines(parcel: Parcel): Generator<string> {
  for (const redaction of parcel.redactions) {
    yield* redaction.lines();
    yield RECORDING_END;
  }
  yield JSON.stringify(leavingPresentation(parcel));
}

// What a presenter adds to a recording, or to a conversation's words. It is kept apart from both.
import type { SharePreview } from '../api/share.ts';
import { countOf } from '../units.ts';
import { asArray, asObject, asString, asStrings, type JsonObject } from '../json/values.ts';
import type { Said } from '../host/steps.ts';

export const NOTE_CHARS = 2000;

interface Annotation {
  step: string;
  hidden?: true;
  note?: string;
}

export interface Annotations {
  steps: Annotation[];
  /** The kinds of which every step is hidden. */
  kinds: string[];
}

export const NO_ANNOTATIONS: Annotations = { steps: [], kinds: [] };

/** What is not named stays. An empty note removes the note. */
export interface AnnotationChange {
  step?: string;
  kind?: string;
  hidden?: boolean;
  note?: string;
}

export function annotated({ steps, kinds }: Annotations, { step, kind, hidden, note }: AnnotationChange): Annotations {
  if (kind !== undefined)
    return { steps, kinds: [...kinds.filter((each) => each !== kind), ...(hidden ? [kind] : [])] };
  if (step === undefined) return { steps, kinds };
  const old = steps.find((each) => each.step === step);
  const next = { step, hidden: (hidden ?? old?.hidden) || undefined, note: (note ?? old?.note)?.trim() || undefined };
  return { kinds, steps: [...steps.filter((each) => each !== old), ...(next.hidden || next.note ? [next] : [])] };
}

/** Reads what was stored. A person may have edited it, so whatever does not fit is passed over. */
export const readAnnotations = ({ steps, kinds }: JsonObject): Annotations => ({
  steps: asArray(steps)
    .map(asObject)
    .flatMap(({ step, hidden, note }) =>
      typeof step === 'string' ? { step, hidden: hidden === true || undefined, note: asString(note) } : [],
    ),
  kinds: asStrings(kinds),
});

export const notesIn = ({ steps }: Annotations): string[] => steps.flatMap(({ note }) => note ?? []);

/** What an HTML export holds besides its recordings. */
export interface Presentation {
  /** For each recording, in order. */
  annotations: Annotations[];
  /** Only in an export that was made from Present, which also opens there. */
  words?: { said: Said[]; annotations: Annotations };
}

/** Ends each recording in an HTML export, where the `Presentation` comes last. JSON never holds it unescaped. */
export const RECORDING_END = '\u001e';

/** What a web page holds of a presentation, for a preview; empty if it holds none. */
export function presentedText({ notes, hidden, said }: SharePreview['presented']): string {
  const added = [
    notes > 0 && countOf(notes, 'note'),
    said > 0 && `${countOf(said, 'message')} between person and model`,
  ];
  const held = added.filter(Boolean).join(' and ');
  return [
    held && `The web page also holds ${held}.`,
    hidden > 0 &&
      'Hidden steps are only skipped in Present: their data is still in the file. To leave a call out, drop it.',
  ]
    .filter(Boolean)
    .join(' ');
}

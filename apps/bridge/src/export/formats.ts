import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Parcel, parcelLines, type Work } from '@wirebench/engine';
import type { ExportFormat, ExportRequest } from '@wirebench/wire';
import { harExport } from './har.ts';
import { htmlExport } from './html.ts';
import { otlpExport } from './otlp.ts';

type Pieces = Iterable<string> | AsyncIterable<string>;

const CHUNK_CHARS = 2 ** 16;
const STEPS_A_TURN = 1000;

const WRITERS: Record<ExportFormat, (parcel: Parcel, payloads: boolean) => Pieces> = {
  html: (parcel) => htmlExport(parcelLines(parcel)),
  har: ({ redactions: [redaction] }) => harExport(redaction),
  otlp: ({ redactions: [redaction] }, payloads) => otlpExport(redaction, payloads),
  *jsonl({ redactions: [redaction] }) {
    for (const line of redaction.lines()) yield `${line}\n`;
  },
};

/** Runs long work, and lets the bridge do other things meanwhile. */
export async function inTurns<Result>(work: Work<Result>): Promise<Result> {
  for (let steps = 1; ; steps++) {
    const { done, value } = work.next();
    if (done) return value;
    if (steps % STEPS_A_TURN === 0) await nextTurn();
  }
}

/** An export's file, a chunk at a time. A refusal comes before the first. */
export async function* exported(
  parcel: Parcel,
  { format, payloads }: Pick<ExportRequest, 'format' | 'payloads'>,
): AsyncGenerator<string> {
  let [chunk, steps] = ['', 0];
  for await (const piece of WRITERS[format](parcel, payloads)) {
    chunk += piece;
    if (++steps % STEPS_A_TURN === 0) await nextTurn();
    if (chunk.length < CHUNK_CHARS) continue;
    yield chunk;
    chunk = '';
  }
  yield chunk;
}

// Damaged and strange recordings, through both readers, the rules and the views.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { RecordingFile } from '@wirebench/engine';
import { Findings } from '@wirebench/rules';
import {
  createViews,
  Folds,
  isObject,
  messageOf,
  parseJson,
  type Recording,
  readRecording,
  UnreadableRecording,
} from '@wirebench/wire';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';

const BYTES = readFileSync(new URL('../../packages/wire/fixtures/recording-v1.jsonl', import.meta.url));
const LINES = BYTES.toString().trimEnd().split('\n');
const folder = mkdtempSync(join(tmpdir(), 'wirebench-fuzz-'));
afterAll(() => rmSync(folder, { recursive: true }));

const eventsOf = (recording: Recording) => ({
  torn: recording.torn,
  events: Array.from({ length: recording.folds.seq }, (_, index) => recording.read(index + 1)),
});

function inMemory(text: string, folds?: Folds): Recording | string {
  try {
    return readRecording(text, folds);
  } catch (error) {
    if (error instanceof UnreadableRecording) return error.message;
    throw error;
  }
}

test('whatever bytes are cut out or put in, a file and its text give the same events or the same refusal', async () => {
  const marks = fc.constantFrom('\n', '\r\n', '\n \n', '"', '}', '\\', '\0', '\ufeff').map((text) => Buffer.from(text));
  const edit = fc.tuple(fc.nat(BYTES.length), fc.oneof(fc.nat(3), fc.nat(9000)), fc.oneof(marks, fc.uint8Array()));
  const property = fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 3 }), async (edits) => {
    const bytes = edits.reduce(
      (all, [at, cut, put]) => Buffer.concat([all.subarray(0, at), put, all.subarray(at + cut)]),
      BYTES,
    );
    const path = join(folder, 'damaged.jsonl');
    writeFileSync(path, bytes);
    const held = inMemory(bytes.toString());
    const read = await RecordingFile.open(path).then(
      async (file) => [eventsOf(file), await file.close()][0],
      (error: unknown) => messageOf(error).replace(`${path}: `, ''),
    );
    expect(read).toEqual(typeof held === 'string' ? held : eventsOf(held));
  });
  await fc.assert(property, { seed: 11, numRuns: 150, examples: [[[[BYTES.length - 1, 1, Buffer.from('\ufeff')]]]] });
});

/** Puts `value` in the place that `picks` lead to, which may be inside the JSON text of a frame. */
function changed(inside: unknown, [pick, ...picks]: number[], value: unknown): unknown {
  if (pick === undefined) return value;
  const parsed = typeof inside === 'string' ? parseJson(inside) : undefined;
  if (isObject(parsed)) return JSON.stringify(changed(parsed, [pick, ...picks], value));
  const keys = typeof inside === 'object' && inside ? Object.keys(inside) : [];
  // Most of what there is to get wrong lies in a frame's text.
  const key = keys.includes('seq') && pick % 3 > 0 ? 'text' : keys[pick % keys.length];
  if (key === undefined) return value;
  const member = changed((inside as Record<string, unknown>)[key], picks, value);
  return Object.assign(structuredClone(inside) as object, { [key]: member });
}

test('whatever a value in an event or a frame is changed to, the recording is refused or every view of it works', () => {
  const value = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.nat(LINES.length), fc.constantFrom(undefined, [null], {}));
  const change = fc.tuple(fc.nat(LINES.length - 2), fc.array(fc.nat(), { minLength: 1, maxLength: 6 }), value);
  const property = fc.property(fc.array(change, { minLength: 1, maxLength: 3 }), (changes) => {
    const lines = changes.reduce(
      (all, [at, picks, put]) => all.with(at + 1, JSON.stringify(changed(parseJson(all[at + 1]), picks, put))),
      LINES,
    );
    const [folds, findings] = [new Folds(), new Findings()];
    folds.observe((step) => findings.push(step));
    const recording = inMemory(lines.join('\n'), folds);
    if (typeof recording === 'string') return;
    const views = createViews(folds, recording);
    const all = { from: 0, count: 100 };
    const { rows } = views.rows(all);
    const stories = folds.calls.all.map(({ seq }) => views.story({ run: seq }));
    const details = rows.map(({ seq }) => views.detail({ seq }));
    expect(JSON.stringify([details, stories, views.sequence(all), views.catalog({})])).toBeTypeOf('string');
    expect(folds.seq).toBe(LINES.length - 1);
  });
  fc.assert(property, { seed: 11, numRuns: 400 });
});

import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EVENT_TYPES, readRecording, UnreadableRecording } from './recording.ts';
import { createViews } from './views.ts';

const V1 = readFileSync(new URL('../fixtures/recording-v1.jsonl', import.meta.url), 'utf8');
const LINES = V1.trimEnd().split('\n');
function rowsOf(text: string) {
  const { grouped } = readRecording(text).folds.rows;
  return Array.from({ length: grouped.length }, (_, index) => grouped.at(index) ?? []).flat();
}

test('a version 1 recording opens with its catalog, calls and exact payloads', () => {
  const recording = readRecording(V1);
  const { folds } = recording;
  expect(recording).toMatchObject({ torn: false, header: { target: { command: 'node' } }, folds: { seq: 35 } });
  expect(createViews(folds, recording).catalog({}).listings.tools.items).toMatchObject([{ key: 'order' }]);
  expect(folds.calls.all).toMatchObject([
    { status: 'complete', rounds: [{ asked: 10, answer: 11 }] },
    { status: 'failed', replays: 9 },
  ]);
  expect(recording.read(12)).toMatchObject({ text: expect.stringContaining('9007199254740993,"price":1.10') });
  expect(recording.size(12)).toBe(Buffer.byteLength(`${LINES[12]}\n`));
  expect(() => recording.read(0)).toThrow('no event 0');
});

test('the version 1 fixtures have every type of event, and every field of a header', () => {
  const types = LINES.slice(1).map((line) => (JSON.parse(line) as { type: string }).type);
  expect(new Set(types)).toEqual(EVENT_TYPES);
  const http = readRecording(readFileSync(new URL('../fixtures/recording-v1-http.jsonl', import.meta.url), 'utf8'));
  expect(http).toMatchObject({
    header: { id: expect.any(String), target: { only: 'sse' }, tap: {} },
    folds: { seq: 2 },
  });
});

test('blank lines, a byte order mark, CRLF and a missing last newline change nothing', () => {
  expect(rowsOf(`\ufeff${V1.replaceAll('\n', '\r\n')}`)).toEqual(rowsOf(V1));
  expect(rowsOf(V1.replaceAll('\n', '\n\n'))).toEqual(rowsOf(V1));
  expect(rowsOf(V1.trimEnd())).toEqual(rowsOf(V1));
});

test('a recording that is cut anywhere after its header keeps every whole line', () => {
  for (let cut = V1.indexOf('\n'); cut < V1.length; cut++) {
    const whole = V1.slice(0, cut + 1).split('\n').length - 2;
    const torn = V1[cut] !== '\n' && V1[cut - 1] !== '\n';
    expect(readRecording(V1.slice(0, cut))).toMatchObject({ torn, folds: { seq: whole } });
  }
});

test('a newer format is refused by name', () => {
  expect(() => readRecording('{"wirebench":2}\n')).toThrow(/format 2.*up to format 1/);
});

test.each(['', 'hello', '{"log":{"entries":[]}}', '{"wirebench":1}', '{"wirebench":"1"}', LINES.slice(1).join('\n')])(
  'a file that is not a recording is refused (%#)',
  (text) => expect(() => readRecording(text)).toThrow('not a Wirebench recording'),
);

test('damage in the middle is refused with its line', () => {
  expect(() => readRecording(LINES.with(3, '{"seq":3').join('\n'))).toThrow(/Line 4 .*not an event/);
  expect(() => readRecording(LINES.toSpliced(3, 1).join('\n'))).toThrow(/Line 4 .*"seq"/);
});

test('an event of an unknown type is kept, and counted', () => {
  const recording = readRecording(`${V1}{"seq":36,"t":70,"type":"constructor"}\n`);
  expect([recording.read(36).type, recording.unknown]).toEqual(['constructor', 1]);
});

test('whatever a field is changed to, the recording opens or is refused as unreadable', () => {
  const change = fc.tuple(fc.nat(LINES.length - 1), fc.nat(), fc.oneof(fc.jsonValue(), fc.constant(undefined)));
  fc.assert(
    fc.property(change, ([index, pick, value]) => {
      const event = JSON.parse(LINES[index] ?? '') as object;
      const fields = Object.keys(event);
      const text = LINES.with(index, JSON.stringify({ ...event, [fields[pick % fields.length] ?? '']: value }));
      try {
        return readRecording(text.join('\n')).folds.seq === LINES.length - 1;
      } catch (error) {
        return error instanceof UnreadableRecording;
      }
    }),
    { seed: 1, numRuns: 2000 },
  );
});

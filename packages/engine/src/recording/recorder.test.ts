import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { readRecording } from '@wirebench/wire';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { readFrame } from '../transports/transport.ts';
import { Recorder } from './recorder.ts';

let folder = '';
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'wirebench-'));
  vi.stubEnv('WIREBENCH_HOME', join(folder, 'home'));
});
afterEach(() => rmSync(folder, { recursive: true }));

const recorderAt = (path?: string) =>
  new Recorder({ transport: 'stdio', command: 'node', args: [], env: { TOKEN: 'a "quoted" secret' } }, path, () => {});

test('a recording and its folder are for their owner only', () => {
  const { file } = recorderAt();
  file.close();
  expect([file.path, dirname(file.path)].map((path) => statSync(path).mode & 0o777)).toEqual([0o600, 0o700]);
});

test('a frame has the time at which it arrived, however long it took to parse, and times never go back', () => {
  vi.useFakeTimers();
  const recorder = recorderAt();
  const began = recorder.now();
  vi.spyOn(JSON, 'parse').mockImplementationOnce(() => vi.advanceTimersByTime(3000));
  const { payload, at } = readFrame(Buffer.from('{}'));
  const frame = { type: 'frame', conn: 1, from: 'server', ...payload } as const;
  const times = [at, undefined, at].map((when) => recorder.record(frame, undefined, when).event.t - began);
  vi.useRealTimers();
  recorder.file.close();
  expect(times.map(Math.round)).toEqual([0, 3000, 3000]);
});

test('the recordings of one process agree on the order of their events', () => {
  const recorders = Array.from({ length: 20 }, () => recorderAt());
  const times = [...recorders, ...recorders.toReversed()].map((recorder) => {
    const { t } = recorder.record({ type: 'note', text: '' }).event;
    return { recorder, t };
  });
  const starts = new Map(
    recorders.map((recorder) => {
      recorder.file.close();
      return [recorder, Date.parse(readRecording(readFileSync(recorder.file.path, 'utf8')).header.startedAt)];
    }),
  );
  const merged = times.map(({ recorder, t }) => (starts.get(recorder) ?? 0) + t);
  // Times are rounded to the microsecond.
  expect(merged.filter((at, index) => at < (merged[index - 1] ?? 0) - 0.002)).toEqual([]);
});

test('a named file is never overwritten', () => {
  const path = join(folder, 'kept.jsonl');
  writeFileSync(path, 'kept');
  expect(() => recorderAt(path)).toThrow('never overwritten');
  expect(() => recorderAt(join(path, 'inner.jsonl'))).not.toThrow('never overwritten');
  expect(readFileSync(path, 'utf8')).toBe('kept');
});

test('a masked frame says so, and reads back as it was sent', () => {
  const recorder = recorderAt();
  const text = JSON.stringify({ method: 'm', params: { a: 'a "quoted" secret' } });
  const { seq } = recorder.record({ type: 'frame', conn: 1, from: 'client', text }).event;
  expect(recorder.read(seq)).toMatchObject({ masked: true, text: expect.not.stringContaining('quoted') });
  expect(recorder.frameText(seq)).toBe(text);
  recorder.file.close();
});

test('while the home cannot be written, events are reported as held, can be read, and reach the disk later', () => {
  writeFileSync(join(folder, 'home'), '');
  const recorder = recorderAt();
  const texts = ['one', 'twö', 'three'];
  for (const text of texts) {
    recorder.record({ type: 'note', text });
    recorder.file.flush();
  }
  const notes = texts.map((text) => ({ text }));
  expect(recorder.file.problem).toContain('held in memory');
  expect([1, 2, 3].map((seq) => recorder.read(seq))).toMatchObject(notes);
  rmSync(join(folder, 'home'));
  recorder.file.close();
  expect(recorder.file.problem).toBeUndefined();
  const reopened = readRecording(readFileSync(recorder.file.path, 'utf8'));
  expect([1, 2, 3].map((seq) => reopened.read(seq))).toMatchObject(notes);
});

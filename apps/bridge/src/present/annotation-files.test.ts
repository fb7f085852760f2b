import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readRecording } from '@wirebench/wire';
import { expect, onTestFinished, test, vi } from 'vitest';
import { annotate, annotationsOf } from './annotation-files.ts';

const HEADER = {
  wirebench: 1,
  startedAt: '2026-08-01T00:00:00Z',
  target: { transport: 'http', url: 'http://shop.test', headers: [] },
};

const recordingAt = (...times: number[]) =>
  readRecording(
    [HEADER, ...times.map((t, index) => ({ seq: index + 1, t, type: 'note', text: '' }))]
      .map((line) => JSON.stringify(line))
      .join('\n'),
  );

function freshFolder(): string {
  const home = mkdtempSync(join(tmpdir(), 'wirebench-annotations-'));
  vi.stubEnv('WIREBENCH_HOME', home);
  onTestFinished(() => rmSync(home, { recursive: true }));
  return join(home, 'presentations');
}

test('a copy without some events neither gets nor disturbs the notes of steps that had its numbers', async () => {
  freshFolder();
  const [whole, copy] = [recordingAt(10, 20, 30), recordingAt(10, 30)];
  await Promise.all([
    annotate(whole, { step: '1.note', hidden: true }),
    annotate(whole, { step: '2.note', note: 'whole' }),
  ]);
  expect(annotationsOf(copy).steps).toEqual([{ step: '1.note', hidden: true }]);
  await annotate(copy, { step: '2.note', note: 'copy' });
  expect(annotationsOf(whole).steps).toContainEqual({ step: '2.note', note: 'whole' });
  await expect(annotate(copy, { step: '3.note', note: 'nowhere' })).rejects.toThrow('no such step');
});

test('a file of a newer version is refused by name, and left as it is', async () => {
  const folder = freshFolder();
  await annotate(undefined, { kind: 'words', hidden: true });
  const path = join(folder, readdirSync(folder).join());
  writeFileSync(path, '{"wirebench":2}');
  await expect(annotate(undefined, { kind: 'words' })).rejects.toThrow('needs a newer Wirebench');
  expect(readFileSync(path, 'utf8')).toBe('{"wirebench":2}');
});

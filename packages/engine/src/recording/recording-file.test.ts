import { appendFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readRecording } from '@wirebench/wire';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { RecordingFile } from './recording-file.ts';

const text = readFileSync(new URL('../../../wire/fixtures/recording-v1.jsonl', import.meta.url), 'utf8');
const bytes = Buffer.from(text);
const whole = readRecording(text);
const events = (store: Pick<typeof whole, 'read' | 'folds'>) =>
  Array.from({ length: store.folds.seq }, (_, index) => store.read(index + 1));
const folder = mkdtempSync(join(tmpdir(), 'wirebench-file-'));
afterAll(() => rmSync(folder, { recursive: true }));

let files = 0;
function saved(content: string | Buffer): string {
  const path = join(folder, `${++files}.jsonl`);
  writeFileSync(path, content);
  return path;
}

test.for([
  ['as written', text],
  ['with a BOM and CRLF', `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['with blank lines', `${text.replaceAll('\n', '\n\n')}\n`],
  ['with no last newline', text.trimEnd()],
])('a file %s gives the same events and rows as its text', async ([, content = '']) => {
  const file = await RecordingFile.open(saved(content));
  expect([file.header, events(file), file.torn]).toEqual([whole.header, events(whole), false]);
  expect(file.folds.rows.inOrder).toEqual(whole.folds.rows.inOrder);
  await file.close();
});

test('a file that is cut anywhere keeps its whole lines, and catches up when the rest is written', async () => {
  const cuts = fc.integer({ min: bytes.indexOf('\n') + 1, max: bytes.length });
  const property = fc.asyncProperty(cuts, async (cut) => {
    const path = saved(bytes.subarray(0, cut));
    const [ended, growing] = [await RecordingFile.open(path), await RecordingFile.begin(path)];
    const expected = readRecording(bytes.toString('utf8', 0, cut));
    expect([events(ended), ended.torn]).toEqual([events(expected), expected.torn]);
    await growing.catchUp();
    appendFileSync(path, bytes.subarray(cut));
    await growing.catchUp();
    expect(events(growing)).toEqual(events(whole));
    await Promise.all([ended.close(), growing.close()]);
  });
  await fc.assert(property, { seed: 7, numRuns: 40 });
});

test('what cannot be opened is refused with its path and the cause', async () => {
  await expect(RecordingFile.open(join(folder, 'gone'))).rejects.toThrow(/gone: There is no such file/);
  await expect(RecordingFile.open(folder)).rejects.toThrow(/It is a folder/);
  await expect(RecordingFile.open(saved(''))).rejects.toThrow(/not a Wirebench recording/);
  await expect(RecordingFile.open(saved('{"wirebench":99}\n'))).rejects.toThrow(/format 99/);
  await expect(RecordingFile.open(saved(text.replace('"seq":3,', '"seq":3')))).rejects.toThrow(/Line 4 /);
});

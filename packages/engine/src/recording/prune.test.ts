import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { hostname, tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { homeFolder, recordingsFolder } from './home.ts';
import { prune, setBudget } from './prune.ts';
import { Recorder } from './recorder.ts';
import { RecordingFile } from './recording-file.ts';
import { budgetIn, deleteRecording, labelRecording, shelfFile } from './shelf.ts';

beforeEach(() => void vi.stubEnv('WIREBENCH_HOME', mkdtempSync(join(tmpdir(), 'wirebench-prune-'))));
afterEach(() => rmSync(homeFolder(), { recursive: true }));

let day = 0;
const aged = (path: string) => (utimesSync(path, ++day * 86_400, day * 86_400), basename(path));
const inFolder = (file: string) => join(recordingsFolder(), file);

/** A recording of about 10 kB, newer than those before it. */
function record({ path, open }: { path?: string; open?: true } = {}): string {
  const recorder = new Recorder({ transport: 'stdio', command: 'node', args: [], env: {} }, path, () => {});
  recorder.record({ type: 'note', text: 'x'.repeat(10_000) });
  recorder.file[open ? 'flush' : 'close']();
  return aged(recorder.file.path);
}

const pruned = async () => (await prune()).map(({ file }) => file);

test('the oldest go first, and only until the rest fit', async () => {
  const files = Array.from({ length: 5 }, () => record());
  expect(await pruned()).toEqual([]);
  await setBudget('35 kB');
  expect(await pruned()).toEqual(files.slice(0, 2));
  expect(readdirSync(recordingsFolder()).sort()).toEqual(files.slice(2).sort());
});

test('nothing goes that is pinned, named by the person, in use, a copy, foreign or the newest', async () => {
  const [pinned, read, plain] = [record(), record(), record()];
  record({ open: true });
  record({ path: inFolder(plain.replace(/-\w+\.jsonl/, '-backup.jsonl')) });
  copyFileSync(inFolder(plain), inFolder('copy.jsonl'));
  writeFileSync(inFolder('20200101-000000-theirs.jsonl'), 'x'.repeat(10_000));
  record();
  await labelRecording(pinned, { pinned: true });
  const reader = await RecordingFile.open(inFolder(read));
  await setBudget('1kB');
  expect((await Promise.all([pruned(), pruned()])).flat()).toEqual([plain]);
  await expect(labelRecording(plain, { pinned: true })).rejects.toThrow('has been deleted');
  await expect(deleteRecording(read)).rejects.toThrow('is reading this recording');
  await reader.close();
  expect(await pruned()).toEqual([read]);
});

test('the claim of a process that has died lapses, unless it is from another machine', async () => {
  const [here, elsewhere] = [record(), record(), record()];
  const { pid } = spawnSync(process.execPath, ['--version']);
  writeFileSync(join(homeFolder(), 'in-use', `writing@${pid}@${encodeURIComponent(hostname())}@1@${here}`), '');
  writeFileSync(join(homeFolder(), 'in-use', `writing@${pid}@another@1@${elsewhere}`), '');
  await setBudget('1kB');
  expect(await pruned()).toEqual([here]);
});

test('nothing is pruned while the pins cannot be read', async () => {
  const files = [record(), record()];
  writeFileSync(join(homeFolder(), 'recordings.json'), '{"budgetBytes":1,');
  await expect(prune()).rejects.toThrow('is damaged');
  expect(readdirSync(recordingsFolder())).toHaveLength(files.length);
});

test('a budget is read as people type it, or refused', async () => {
  for (const [size, bytes] of Object.entries({ ' 1.5 GB': 1.5e9, '500mb': 5e8, '2G': 2e9, '1 MiB': 2 ** 20 })) {
    await setBudget(size);
    expect(budgetIn(shelfFile.read())).toBe(bytes);
  }
  for (const size of ['', '500', '1,5 GB', '-1 GB', '0 GB', 'lots'])
    await expect(setBudget(size)).rejects.toThrow('not a disk budget');
});

test('only a recording in the folder can be deleted', async () => {
  for (const file of ['../kept.jsonl', 'credentials.json'])
    await expect(deleteRecording(file)).rejects.toThrow('not the name of a file in the recordings folder');
});

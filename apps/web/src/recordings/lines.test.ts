import type { ListedRecording, RecordingSummary } from '@wirebench/wire';
import { expect, test } from 'vitest';
import { linesOf } from './lines.ts';

const findings = { error: 0, warning: 0, note: 0 };
const SLIGHT = { server: 'shop', target: 'node shop.js', startedAt: 1, events: 9, calls: 1, failed: false, findings };

const listed = (file: string, summary?: Partial<RecordingSummary>, pinned?: true): ListedRecording => ({
  file,
  bytes: 1,
  modifiedAt: 1,
  pinned,
  summary: { ...SLIGHT, automatic: true, called: ['order'], ...summary },
});

const ALL = [
  ...['a', 'b', 'c', 'd'].map((file) => listed(file)),
  listed('e', { failed: true }),
  listed('f', { called: ['refund'] }),
  listed('g', {}, true),
];
const shown = (search: string, unfolded: string[] = []) =>
  linesOf(ALL, search, unfolded)
    .map((line) => ('recording' in line ? line.recording.file : `+${line.more}`))
    .join(' ');

test('pinned recordings lead, and a run of slight ones is folded until it is opened', () => {
  expect(shown('')).toBe('g a +3 e f');
  expect(shown('', ['a'])).toBe('g a b c d e f');
});

test('a search looks at servers, commands, calls and marks, and folds nothing', () => {
  expect(['SHOP.js order', 'refund', 'failed'].map((search) => shown(search))).toEqual(['g a b c d e', 'f', 'e']);
});

import { readableText, type WireEvent } from '@wirebench/wire';
import { expect, test } from 'vitest';
import { longLine } from './event-line.ts';

const frame = (text: string) => ({ seq: 1, t: 0, type: 'frame', conn: 1, from: 'server', text }) as const;
const readBack = (text: string) =>
  JSON.parse(Buffer.concat([...(longLine(frame(text))?.parts ?? [])]).toString()) as WireEvent & { text: string };

test('a long text reads back the same, wherever its slices cut a character', () => {
  const text = '😀"é\\\n\0'.repeat(200_000);
  expect(readBack(text).text === text).toBe(true);
});

test('a text whose escapes would not fit in a string is stored as base64', () => {
  const text = '\x01'.repeat(90e6);
  const stored = readBack(text);
  expect([Reflect.get(stored, 'encoding'), stored.text.length]).toEqual(['base64', 120e6]);
  expect(readableText({ text: stored.text.slice(-4), encoding: 'base64' })).toBe('\x01\x01\x01');
});

import { expect, test } from 'vitest';
import { aboutLine } from './aboutLine.ts';

test.each([
  ['tools', 'get-sum', 'Get Sum Tool', 'Adds two numbers', 'Adds two numbers'],
  ['tools', 'press', 'Press a key', 'Press a key on the keyboard', 'Press a key on the keyboard'],
  ['tools', 'q1', 'Sales report', 'By month', 'Sales report · By month'],
  ['tools', 'get-sum', 'Get Sum', undefined, 'Get Sum'],
  ['tools', 'get-sum', undefined, undefined, 'No description'],
  ['resources', 'file:///docs/notes.md', 'notes.md', 'A file', 'notes.md · A file'],
] as const)('%s %s, titled %s', (kind, key, title, description, line) => {
  expect(aboutLine(kind, { key, title, description })).toBe(line);
});

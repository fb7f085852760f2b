import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { RULES } from './groups.ts';
import { reference } from './reference.ts';

// The formatter pads tables.
const unpadded = (text: string) => text.replace(/ +/g, ' ').replace(/-{3,}/g, '---');

test('docs/rules.md is up to date: if not, `npm run rules` writes it', () => {
  const written = readFileSync(new URL('../../../docs/rules.md', import.meta.url), 'utf8');
  expect(unpadded(written)).toBe(unpadded(reference()));
});

test('each rule has an id of its own, and a fix in one sentence', () => {
  expect(new Set(RULES.map(({ id }) => id)).size).toBe(RULES.length);
  expect(RULES.filter(({ fix }) => !fix.endsWith('.') || /\. [A-Z]/.test(fix))).toEqual([]);
});

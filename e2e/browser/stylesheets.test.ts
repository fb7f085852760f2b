import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

// A stylesheet loads with its screen and then stays, so a shared name would break a screen only after a visit to another.
test('no two stylesheets define the same class', () => {
  const folder = new URL('../../apps/web/src/', import.meta.url);
  const sheets = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) => path.endsWith('.css'));
  const defined = sheets.flatMap((path) => [
    ...new Set(readFileSync(new URL(path, folder), 'utf8').match(/^\.[\w-]+(?=,| \{)/gm)),
  ]);
  expect(defined).toContain('.button');
  expect(defined.filter((name, index) => defined.indexOf(name) !== index)).toEqual([]);
});

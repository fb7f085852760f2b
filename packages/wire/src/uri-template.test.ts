import { expect, it } from 'vitest';
import { fitsTemplate } from './uri-template.ts';

it.each([
  ['db://users/{id}', 'db://users/7', true],
  ['db://users/{id}', 'db://users/7/posts', false],
  ['db://users/{id}/posts', 'db://users/7', false],
  ['file:///{+path}', 'file:///a/b.txt', true],
  ['x://y{/a}', 'x://y/1/2', false],
  ['x://y{/a*}', 'x://y/1/2', true],
  ['x://y{?q,page}', 'x://y', true],
  ['x://y{?q,page}', 'x://y?q=a&page=2', true],
  ['x://y{?q}', 'x://yes', false],
  [`x://${'{a}'.repeat(200)}!`, `x://${'a'.repeat(200)}`, false],
])('%s and %s: %s', (template, uri, fits) => {
  expect(fitsTemplate(template, uri)).toBe(fits);
});

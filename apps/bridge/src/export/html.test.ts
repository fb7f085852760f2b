import { expect, test } from 'vitest';
import { htmlExport } from './html.ts';

test('a recording past the limit is refused before anything is written', async () => {
  await expect(htmlExport(['{}', ' '.repeat(100e6)]).next()).rejects.toThrow('over 100.0 MB');
});

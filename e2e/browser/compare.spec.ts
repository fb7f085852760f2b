import { join } from 'node:path';
import { saveSource } from '../support/edited.ts';
import { expect, ownServer, test } from './fixture.ts';

test('a save restarts the server, shows what broke, and offers the last call with its answer', async ({
  open,
  page,
  processes,
}) => {
  const file = join(processes.home, 'src', 'source.json');
  saveSource(file);
  const bench = await open('--', ...ownServer('edited', file));
  await bench.button('Watch files').click();
  await page.getByRole('textbox', { name: 'File or folder to watch' }).fill(file);
  await page.keyboard.press('Enter');
  await expect(bench.button('Watching 1 path')).toBeVisible();
  await bench.expectAccessible();
  await page.keyboard.press('Escape');

  await bench.run('greet');
  await bench.result.getByRole('textbox', { name: 'name', exact: true }).fill('Ada');
  await bench.button('Accept').click();
  await expect(bench.result).toContainText('Dear Ada');

  saveSource(file, { tools: { greet: [], wave: ['hand'] }, greeting: 'Welcome.', destructive: true });
  const restart = page.getByRole('region', { name: 'Restart' });
  await expect(restart).toContainText('2 changes, 1 breaking');
  await expect(restart).toContainText('Argument hand is now required.');
  await bench.button('Call again').click();
  await bench.button('Yes, call it').click();
  await expect(restart.getByRole('cell')).toHaveText(['2Hello.', '2Welcome.']);
  await expect(bench.result).toContainText('Run 2 of 2');
  await bench.expectAccessible();
  await bench.button('Dismiss', restart).click();
  await expect(restart).toBeHidden();
});

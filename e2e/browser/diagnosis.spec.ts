import { expect, ownServer, test } from './fixture.ts';

test('a missing variable is asked for, and the server then starts', async ({ open, page }) => {
  const bench = await open('--', ...ownServer('misstarted'));
  const steps = page.getByRole('list', { name: 'Steps of connecting' }).getByRole('listitem');
  await expect(steps.filter({ has: page.getByRole('img', { name: 'failed' }) })).toHaveText(/first output/);
  await bench.expectAccessible();
  await page.getByLabel('SHOP_API_KEY', { exact: true }).fill('typed-in-the-page');
  await bench.button('Set and restart').click();
  await expect(page.getByRole('option', { name: /search_titles/ })).toBeVisible();
  await expect(page.getByRole('button', { name: /^Close / })).toHaveCount(1);
  expect(await page.content()).not.toContain('typed-in-the-page');
});

test('an HTTP server that was started as stdio keeps running, and one click connects to it', async ({ open, page }) => {
  await open('--', ...ownServer('misstarted', 'http'));
  await page.getByRole('button', { name: /^Connect to http:/ }).click();
  await expect(page.getByRole('option', { name: /search_titles/ })).toBeVisible();
});

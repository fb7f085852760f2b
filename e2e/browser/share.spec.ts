import { readFile } from 'node:fs/promises';
import { expect, test } from './fixture.ts';

const TOKEN = `ghp_${'aB3dE6gH9'.repeat(4)}`;

test('Share previews what leaves, and the file has the masks and drops that were chosen', async ({ open, page }) => {
  const bench = await open('--demo');
  for (const query of [`Acme ${TOKEN}`, 'lighthouse']) {
    await bench.run('search_titles', { query });
    await expect(bench.result.getByText('complete', { exact: true })).toBeVisible();
  }
  await bench.button('Share').click();
  const share = page.getByRole('region', { name: 'Share' });
  const suspect = share.getByRole('checkbox', { name: /github-token/ });
  await expect(suspect).toBeChecked();
  await expect(share).toContainText('2 calls in');
  await expect(share).not.toContainText(TOKEN);
  await expect(share.getByRole('radio', { name: 'HAR' })).toHaveCount(0);

  await share.getByRole('textbox', { name: 'Value to mask' }).fill('Acme');
  await page.keyboard.press('Enter');
  await expect(share).toContainText('{"query":"[masked value] [masked github-token]"}');
  await share.getByRole('checkbox', { name: 'tools/call search_titles' }).last().uncheck();
  await expect(share).toContainText('1 call dropped');
  await bench.expectAccessible();

  await share.getByRole('radio', { name: 'Recording' }).check();
  const downloaded = async () => {
    const [file] = await Promise.all([page.waitForEvent('download'), bench.button('Download').click()]);
    expect(file.suggestedFilename()).toMatch(/-shared\.jsonl$/);
    return readFile(await file.path(), 'utf8');
  };
  const masked = await downloaded();
  expect(masked).toContain('[masked value] [masked github-token]');
  for (const gone of [TOKEN, 'Acme', 'query\\":\\"lighthouse']) expect(masked).not.toContain(gone);
  await suspect.uncheck();
  expect(await downloaded()).toContain(`[masked value] ${TOKEN}`);
});

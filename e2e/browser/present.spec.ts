import { execFileSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { isolatedEnvironment } from '../support/isolation.ts';
import { expect, test, WIREBENCH } from './fixture.ts';

const TOKEN = `ghp_${'aB3dE6gH9'.repeat(4)}`;

const present = (page: Page) => page.getByRole('link', { name: 'Present', exact: true }).click();
const caption = (page: Page) => page.getByRole('status', { name: 'What is happening' });
const position = (page: Page) => page.getByText(/^Step \d+ of \d+$/);

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

test('a live call is presented with a note and hidden steps, and then from files with no bridge', async ({
  open,
  page,
  processes,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const bench = await open('--demo');
  for (const query of ['dropped', '<b>lighthouse</b>']) {
    await bench.run('search_titles', { query });
    await expect(bench.result.getByText('complete', { exact: true })).toBeVisible();
  }
  await present(page);
  await expect(caption(page)).toContainText('Step 1. The client asks bookshop what it can do');
  await expect(page.getByRole('list', { name: 'Lanes' })).toContainText(
    /Person.*Model.*none took part.*Host.*Client.*bookshop/,
  );
  await expect(page.locator('mark').first()).toHaveText('"method": "server/discover"');
  await press(page, 'ArrowRight', 'Space', 'PageDown', 'PageUp');
  await expect(caption(page)).toContainText('Step 3. The client asks bookshop for its tools');
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);

  await bench.button('Hide all like it').click();
  await expect(position(page)).toHaveText('Step 3 of 20');
  await press(page, 'End');
  await expect(position(page)).toHaveText('Step 20 of 20');
  await press(page, 'h');
  await expect(position(page)).toHaveText('Step 19 of 19');
  await press(page, 'ArrowLeft', 'ArrowLeft', 'n');
  await page.getByRole('textbox', { name: 'Note' }).fill(`Only this is JSON-RPC ${TOKEN}`);
  await press(page, 'Enter');
  const noted = /search_titles with query = “<b>lighthouse<\/b>”\.Note Only this is JSON-RPC /;
  await expect(caption(page)).toContainText(noted);
  await page.reload();
  await expect(caption(page)).toContainText(noted);
  await expect(position(page)).toHaveText('Step 17 of 19');
  await bench.expectAccessible();

  await bench.button('Export').click();
  const panel = page.getByRole('region', { name: 'Export' });
  await expect(panel).toContainText(/holds 1 note.*their data is still in the file/);
  await expect(panel.getByRole('checkbox', { name: /github-token/ })).toBeChecked();
  await panel.getByText('Drop calls of bookshop').click();
  await panel.getByRole('checkbox', { name: 'tools/call search_titles' }).first().uncheck();
  await expect(panel).toContainText('1 call dropped');
  const [download] = await Promise.all([page.waitForEvent('download'), bench.button('Download').click()]);
  const [shown = '', whole = ''] = ['shown.html', 'whole.html'].map((name) => join(processes.home, name));
  await download.saveAs(shown);
  expect(statSync(shown).size).toBeLessThan(1.5e6);

  await page.goto('about:blank');
  await processes.end();
  await page.context().setOffline(true);
  await page.goto(pathToFileURL(shown).href);
  await expect(position(page)).toHaveText('Step 1 of 14');
  await press(page, 'End', 'ArrowLeft', 'ArrowLeft');
  await expect(caption(page)).toContainText(noted);
  await expect(caption(page)).toContainText('[masked github-token]');
  await bench.button('Hidden (2)').click();
  await bench.button('Bring back: Every step of tools/list').click();
  await expect(position(page)).toHaveText('Step 14 of 16');
  await bench.expectAccessible();

  const env = isolatedEnvironment(processes.home);
  const folder = join(env.WIREBENCH_HOME ?? '', 'recordings');
  const recording = join(folder, readdirSync(folder).find((name) => name.endsWith('.jsonl')) ?? '');
  execFileSync(process.execPath, [WIREBENCH, 'export', recording, '--out', whole], { env, stdio: 'pipe' });
  await page.goto(pathToFileURL(whole).href);
  await present(page);
  await expect(position(page)).toContainText('Step 1 of');
  await press(page, 'Shift+ArrowRight', ...Array<string>(6).fill('ArrowRight'));
  await expect(caption(page)).toContainText(noted);
  await expect(caption(page)).not.toContainText(TOKEN);
});

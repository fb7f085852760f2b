import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gunzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { readHeader } from '@wirebench/wire';
import { isolatedEnvironment } from '../support/isolation.ts';
import { expect, test, WIREBENCH } from './fixture.ts';

const TOKEN = `ghp_${'aB3dE6gH9'.repeat(4)}`;

const present = (page: Page) => page.getByRole('link', { name: 'Present', exact: true }).click();
const caption = (page: Page) => page.getByRole('status', { name: 'What is happening' });
const position = (page: Page) => page.getByText(/^Step \d+ of \d+$/);

/** The oldest comes first. */
function recordingsIn(home: string): string[] {
  const folder = join(isolatedEnvironment(home).WIREBENCH_HOME ?? '', 'recordings');
  const paths = readdirSync(folder).flatMap((name) => (name.endsWith('.jsonl') ? join(folder, name) : []));
  const startOf = (path: string) => readHeader(readFileSync(path, 'utf8').split('\n', 1).join()).startedAt;
  return paths.sort((one, other) => startOf(one).localeCompare(startOf(other)));
}

const exportOf = (home: string, recording: string, out: string) =>
  execFileSync(process.execPath, [WIREBENCH, 'export', recording, '--format', 'html', '--out', out], {
    env: isolatedEnvironment(home),
    stdio: 'pipe',
    maxBuffer: 2e6,
  }).toString();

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
  await expect(caption(page)).toContainText(/Step 18\. The person .*search_titles/);
  await press(page, 'Home');
  await expect(caption(page)).toContainText('Step 1. The client asks bookshop what it can do');
  await expect(page.getByRole('list', { name: 'Lanes' })).toContainText(
    /Person.*Model.*none took part.*Host.*Client.*bookshop/,
  );
  await expect(page.locator('mark').first()).toHaveText('"method": "server/discover"');
  await press(page, 'ArrowRight', 'Space', 'PageDown', 'PageUp');
  await expect(caption(page)).toContainText('Step 3. The client asks bookshop for its tools');
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);

  await press(page, 'f');
  const jump = page.getByRole('combobox', { name: 'Jump to' });
  await expect(jump).not.toBeInViewport();
  await press(page, 'Control+k', 'h');
  await expect(jump).toHaveValue('h');
  await expect(jump).toBeInViewport();
  await press(page, 'Escape', 'f');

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

  exportOf(processes.home, recordingsIn(processes.home)[0] ?? '', whole);
  await page.goto(pathToFileURL(whole).href);
  await present(page);
  await expect(caption(page)).toContainText(/Step 11\. The person .*search_titles/);
  await press(page, ...Array<string>(6).fill('ArrowRight'));
  await expect(caption(page)).toContainText(noted);
  await expect(caption(page)).not.toContainText(TOKEN);
});

test('a conversation with two servers is one diagram, whose words leave only from Present', async ({
  open,
  page,
  processes,
}) => {
  const bench = await open('--demo');
  await expect(page.getByRole('option', { name: /order_book/ })).toBeVisible();
  await bench.button('+ Add server').click();
  await bench.button('Open the demo server').click();
  await expect(page.getByRole('option', { name: /order_book/ })).toBeVisible();
  await present(page);
  await expect(position(page)).toHaveText('Step 1 of 24');
  await press(page, 'ArrowRight', 'n');
  await page.getByRole('textbox', { name: 'Note' }).fill('Kept across a restart');
  await press(page, 'Enter');
  await expect(caption(page)).toContainText(/Step 2\..*Kept across a restart/);

  const other = await page.context().newPage();
  await other.goto(page.url().replace(/\?.*/, '?server=host'));
  await other.getByRole('textbox', { name: 'Message' }).fill(`Any lighthouses? ${TOKEN}`);
  await press(other, 'Enter');
  await bench.button('Call a tool', other).click();
  await other.getByRole('searchbox', { name: 'Find tools' }).fill('search_titles');
  await press(other, 'Enter');
  await other.getByRole('textbox', { name: 'query', exact: true }).fill('lighthouse');
  await bench.button('Propose the call', other).click();
  await bench.button('Deny', other).click();
  await expect(position(page)).toHaveText('Step 2 of 29');
  await other.close();

  await bench.button('Export').click();
  await expect(page.getByRole('region', { name: 'Export' })).toContainText('1 message between person and model');
  await expect(page.getByText('Drop calls of bookshop (server 2)')).toBeVisible();
  const [download] = await Promise.all([page.waitForEvent('download'), bench.button('Download').click()]);
  const file = join(processes.home, 'conversation.html');
  await download.saveAs(file);
  await page.goto(pathToFileURL(file).href);
  await expect(page.getByRole('list', { name: 'Lanes' })).toContainText(/played by the person.*server 1.*server 2/);
  await press(page, 'End');
  await expect(page.getByRole('list', { name: 'Steps' }).getByRole('button').last()).toHaveAccessibleName(
    /^Host to Model: Denied/,
  );
  await press(page, ...Array<string>(4).fill('ArrowLeft'));
  await expect(caption(page)).toContainText('The person writes “Any lighthouses? [masked github-token]”');

  await processes.end();
  const [recording = ''] = recordingsIn(processes.home);
  const html = exportOf(processes.home, recording, '-');
  const data = gunzipSync(Buffer.from(/id="recording">([^<]+)/.exec(html)?.[1] ?? '', 'base64')).toString();
  expect(data).toContain('Kept across a restart');
  expect(data).not.toContain('Any lighthouses');
  await open(recording);
  await present(page);
  await expect(caption(page)).toContainText('The person writes');
  await press(page, 'Home');
  await expect(caption(page)).toContainText('Step 1.');
  await press(page, 'ArrowRight');
  await expect(caption(page)).toContainText('Kept across a restart');
  await expect(page.getByRole('list', { name: 'Lanes' })).toContainText('played by the person');
});

import { readFile } from 'node:fs/promises';
import type { Locator, Page } from '@playwright/test';
import { expectAccessible } from '../support/axe.ts';
import { expect, test } from './resultsFixture.ts';

const clipboard = (page: Page) => page.evaluate(() => navigator.clipboard.readText());
const button = (scope: Locator, name: string) => scope.getByRole('button', { name, exact: true });
const tab = (scope: Locator, name: string) => scope.getByRole('tab', { name, exact: true });
const scriptRan = (page: Page) => page.evaluate(() => localStorage.getItem('ran'));

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

test('Markdown is formatted on demand and loads nothing, and plain text is left alone', async ({ page, run }) => {
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  const plain = await run('plain');
  await expect(plain).toContainText('def __init__(self, *args, **kwargs):');
  await expect(plain).toContainText('\\x1b[31mred\\x1b[0m invoice\\u202efdp.exe');
  expect(requests.join()).not.toContain('MarkdownRenderer');

  const result = await run('markdown');
  await expect(result.getByRole('cell', { name: 'Dune' })).toBeVisible();
  await expect(result.getByRole('link')).toHaveAttribute('href', 'https://example.com/guide');
  await expect(result).toContainText('<script>');
  await expect(result).toContainText('a note for the model alone');
  await tab(result, 'Source').click();
  await expect(result).toContainText('**running low**');
  expect(requests.join()).toContain('MarkdownRenderer');
  expect(requests.join()).not.toContain('tracker');
  expect(await scriptRan(page)).toBeNull();
});

test('JSON is shown as it was sent, and can be searched, copied and read', async ({ page, run }) => {
  const result = await run('exact');
  const tree = result.getByRole('tree');
  await expect(tree).toContainText('"2": 1.0,"1": 12345678901234567890,"a": 1,"a": 2,"caf\\u00e9": "\\/","empty": {}');
  await result.getByRole('searchbox').fill('café');
  await expect(tree.locator('mark')).toHaveText('caf\\u00e9');

  await tree.getByText('12345678901234567890').click();
  await button(result, 'Copy value').click();
  await expect.poll(() => clipboard(page)).toBe('12345678901234567890');

  await tree.focus();
  await press(page, 'End', 'Enter');
  await expect(result.getByRole('group', { name: 'Selected value' })).toContainText('The end.');
  await press(page, 'Escape');
  await expect(tree).toBeFocused();

  await run('json_in_text');
  await expect(tree).toContainText('"id": 12345678901234567890');
  await tree.getByRole('treeitem', { name: '"items"' }).click();
  await expect(tree.getByRole('treeitem')).toHaveCount(3);

  await run('repeated');
  await expect(result.getByText('Tromsø')).toHaveCount(1);
  await result.getByText('the same JSON').click();
  await expect(result.getByText('Tromsø')).toHaveCount(2);
});

test('many rows are a virtual tree and a virtual table', async ({ page, run }) => {
  const result = await run('rows');
  await expect(result.getByText('"north"')).toBeInViewport();
  expect(await result.getByRole('treeitem').count()).toBeLessThan(100);

  await result.getByRole('searchbox').fill('needle');
  await expect(result.locator('mark')).toBeInViewport();
  await button(result, 'Copy path').click();
  await expect.poll(() => clipboard(page)).toBe('.orders[19999].late.note');
  await result.getByRole('tree').focus();
  await press(page, 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'ArrowUp');
  await expect(result.getByRole('treeitem', { selected: true })).toContainText('"id": 19998');

  await tab(result, 'Table').click();
  await expect(result.getByRole('columnheader')).toHaveText(['#', 'id', 'title', 'price', 'paid', 'tags', 'late']);
  await result.getByRole('gridcell', { name: 'Title 1', exact: true }).click();
  await press(page, 'End', 'ArrowUp');
  await expect(result.getByRole('gridcell', { name: 'Title 19998', selected: true })).toBeInViewport();
});

test('long text is whole, finds its matches, and keeps its place when the width changes', async ({ page, run }) => {
  const result = await run('long_text');
  const text = result.getByRole('group', { name: 'Text' });
  await expect(text.getByText('FIRST')).toBeInViewport();
  await button(result, 'Copy').click();
  await expect.poll(async () => (await clipboard(page)).split('\n').length).toBe(500_002);

  const find = result.getByRole('searchbox');
  await find.fill('LINE 45000');
  await expect(result).toContainText('1 of 11');
  await find.press('Shift+Enter');
  await expect(result).toContainText('11 of 11');
  const line = text.getByText('line 450009\t');
  await expect(line).toBeInViewport();
  await page.setViewportSize({ width: 1100, height: 900 });
  await expect(text).toHaveAttribute('aria-busy', 'false');
  await expect(line).toBeInViewport();

  await text.focus();
  await press(page, 'End');
  await expect(text.getByText('LAST')).toBeAttached();
});

test('images and audio play, and an SVG cannot reach the page even in its own tab', async ({ page, context, run }) => {
  const result = await run('media');
  await expect(result).toContainText('120 × 60');
  await expect(result).toContainText('priority 0.9');
  await expect(result).toContainText('the bytes are image/png');
  await expect(result.locator('audio')).toHaveJSProperty('duration', 0.25);

  const own = await context.newPage();
  await own.goto((await result.locator('img').first().getAttribute('src')) ?? '');
  expect(await own.evaluate(() => window.origin)).toBe('null');
  expect(await scriptRan(page)).toBeNull();
});

test('blobs download, and links open', async ({ page, run }) => {
  const result = await run('resources');
  await expect(result).toContainText('<script>');
  await expect(result.locator('img[src^="data:image/png"]')).toBeVisible();
  const [download] = await Promise.all([page.waitForEvent('download'), button(result, 'Download').last().click()]);
  expect([download.suggestedFilename(), ...(await readFile(await download.path()))]).toEqual([
    'data.bin',
    0,
    1,
    254,
    255,
  ]);
  expect(await scriptRan(page)).toBeNull();

  await button(result, 'notes://today').click();
  await expect(result.locator('em')).toHaveText('quiet');
});

test('malformed blocks and unknown fields are shown, and thousands of blocks come in pages', async ({ run }) => {
  const result = await run('malformed');
  for (const part of [
    '"hologram"',
    '"text": 42',
    'not base64!',
    'still readable',
    '"mauve"',
    '"high"',
    '"at the top"',
  ]) {
    await expect(result).toContainText(part);
  }
  await expect(result).toContainText('abc123');

  await run('many_blocks');
  await expect(result).toContainText('1–25 of 5,000 blocks');
  await result.getByRole('spinbutton', { name: 'Page' }).fill('200');
  await expect(result).toContainText('block 5000.');
});

test('results pass axe', async ({ page, run }) => {
  async function check(ready: Locator) {
    await expect(ready.first()).toBeVisible();
    await expectAccessible(page, '.content');
  }
  const result = await run('markdown');
  await check(result.getByRole('table'));
  await check((await run('media')).locator('audio'));
  await check((await run('resources')).getByText('today'));
  await check((await run('malformed')).getByText('hologram'));
  await (await run('rows')).getByText('"north"').click();
  await check(result.getByRole('treeitem', { selected: true }));
  await tab(result, 'Table').click();
  await check(result.getByRole('grid'));
});

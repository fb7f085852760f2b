import { readFile } from 'node:fs/promises';
import type { Locator } from '@playwright/test';
import { expectAccessible } from '../support/axe.ts';
import { type Bench, expect, ownServer, publishedServer, test, WIREBENCH } from './fixture.ts';

const NOISY = ['--', ...ownServer('traffic')];
const DIGITS = '{"big":9007199254740993,"price":1.10}';

const rows = (bench: Bench, hasText: string | RegExp) => bench.traffic.getByRole('row').filter({ hasText });
const selected = (bench: Bench) => bench.traffic.getByRole('row', { selected: true });
const detail = (bench: Bench) => bench.page.getByRole('region', { name: 'Row detail' });
const query = (bench: Bench) => bench.page.getByRole('combobox', { name: 'Traffic query' });
const tab = (scope: Locator, name: string) => scope.getByRole('tab', { name, exact: true }).click();

/** Replaces an editor's text by pasting, so that it closes no brackets of its own. */
async function paste({ page }: Bench, scope: Locator, text: string) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await scope.locator('.monaco-editor').click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.press('ControlOrMeta+v');
}

test('digits survive compose, replay and edit, and each replay links to its original', async ({ open, page }) => {
  const bench = await open(...NOISY);
  const compose = page.getByRole('region', { name: 'Compose' });
  const raw = detail(bench).getByRole('group', { name: 'Raw response' });
  await bench.choose('crash');
  await bench.button('Compose').click();
  await compose.getByRole('combobox', { name: 'Method' }).click();
  await expect(compose.getByRole('option', { name: 'ping' })).toBeVisible();
  await expect(compose.getByRole('option', { name: 'server/discover' })).toBeHidden();
  await compose.getByRole('option', { name: 'tools/call' }).click();
  await paste(bench, compose, `{"name":"mirror","arguments":${DIGITS}}`);
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(compose).toContainText('Sent · complete');
  await expect(rows(bench, 'tools/call')).toHaveText([/mirror/]);
  await page.reload();
  await expect(compose).toContainText('9007199254740993');

  await bench.button('Close', compose).click();
  await tab(detail(bench), 'Raw');
  await expect(raw).toContainText(DIGITS);
  await bench.button('Replay').click();
  await expect(selected(bench)).toContainText('replay');
  await expect(raw).toContainText(DIGITS);

  await bench.button('Edit and replay').click();
  await expect(detail(bench).locator('.monaco-editor')).toContainText(/9007199254740993,\s*"price":\s1\.10/);
  await paste(bench, detail(bench), '{"name":');
  await bench.button('Send').click();
  await expect(detail(bench).getByRole('alert')).toContainText('JSON');
  await paste(bench, detail(bench), `{"name":"mirror","arguments":{"edited":${DIGITS}}}`);
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(raw).toContainText(`{"edited":${DIGITS}}`);
  await expect(rows(bench, 'tools/call')).toHaveCount(3);
  await bench.button('Original').click();
  await expect(raw).toContainText(`"structuredContent":${DIGITS}`);
  await bench.button('Copy response').click();
  await expect.poll(() => bench.clipboard()).toBe(await raw.textContent());
});

test('a notification and bytes that are not JSON are sent, and replayed, as typed', async ({ open, page }) => {
  const bench = await open(...NOISY);
  const compose = page.getByRole('region', { name: 'Compose' });
  await expect(rows(bench, '4 tools')).toBeVisible();
  await bench.button('Compose').click();
  await tab(compose, 'Notification');
  await compose.getByRole('combobox', { name: 'Method' }).fill('my/own');
  await bench.button('Send').click();
  await expect(selected(bench)).toContainText('my/own');
  await tab(compose, 'Exact bytes');
  await compose.getByRole('textbox', { name: 'Bytes to send' }).fill('{"id": 1.10,');
  await bench.button('Send').click();
  await expect(selected(bench)).toContainText('not JSON');
  await expectAccessible(bench.page, '.traffic-panel');
  await bench.button('Show detail').click();
  await bench.button('Replay').click();
  await expect(rows(bench, 'stderr: could not read {"id": 1.10,')).toHaveCount(2);
});

test('noise, secrets and a crash are shown for what they are, and can be downloaded', async ({ open, page }) => {
  const bench = await open('--env', 'SHOP_TOKEN=correct-horse-battery', ...NOISY);
  await bench.run('noise');
  await expect(rows(bench, 'stderr: cache warmed')).toBeVisible();
  await expect(rows(bench, 'stdout: Listening <b>now</b>')).toBeVisible();
  await expect(rows(bench, 'reply to id "nobody"')).toContainText('unknown id');
  await expect(rows(bench, 'tools/call noise')).toContainText('masked');

  await bench.run('crash');
  await expect(rows(bench, /^[\d.]+·exited 7/)).toBeVisible();
  await rows(bench, 'tools/call crash').click();
  await expect(detail(bench).getByRole('note')).toContainText('Reported by Wirebench');
  await rows(bench, 'not UTF-8').click();
  await tab(detail(bench), 'Raw');
  await expect(detail(bench).getByRole('group', { name: 'Raw message' })).toHaveText('68 69 ff fe');

  await bench.button('Share').click();
  await page.getByRole('radio', { name: 'Recording' }).check();
  const [saved] = await Promise.all([page.waitForEvent('download'), bench.button('Download').click()]);
  const recording = await readFile(await saved.path(), 'utf8');
  expect(recording).toContain('cache warmed');
  expect(recording).not.toContain('correct-horse-battery');
});

test('a flood is followed, searched and walked, and the selection survives a reload', async ({ open, page }) => {
  const bench = await open(...NOISY);
  await bench.run('flood');
  await expect(rows(bench, 'line 100000.')).toBeInViewport();
  expect(await bench.traffic.getByRole('row').count()).toBeLessThan(60);

  await bench.traffic.hover();
  await page.mouse.wheel(0, -2000);
  const follow = page.getByRole('button', { name: 'Follow latest' });
  await expect(follow).toBeVisible();
  await expect(await bench.run('mirror')).toContainText('{}');
  await expect(rows(bench, 'mirror')).toBeHidden();
  await follow.click();
  await expect(rows(bench, 'mirror')).toBeInViewport();

  await query(bench).fill('level:info "line 54321."');
  await expect(page.getByText('1 matching row', { exact: true })).toBeVisible();
  await query(bench).blur();
  await rows(bench, 'line 54321.').click();
  await query(bench).clear();
  await bench.traffic.focus();
  for (const key of ['ArrowUp', 'ArrowDown', 'ArrowDown', 'ArrowDown']) await page.keyboard.press(key);
  await expect(detail(bench)).toContainText('line 54323.');
  await page.reload();
  await expect(selected(bench)).toContainText('line 54323.');
  await expect(selected(bench)).toBeInViewport();
  await bench.traffic.press('Home');
  await expect(selected(bench)).toContainText('started');
  await bench.button('Frames', bench.result).click();
  await expect(selected(bench)).toContainText('tools/call mirror');
  await expect(selected(bench)).toBeInViewport();
  await page.setViewportSize({ width: 1024, height: 640 });
  await expect(selected(bench)).toBeInViewport({ ratio: 0.9 });

  // A selection holds the list only until the next call.
  await bench.traffic.press('Home');
  await expect(selected(bench)).toContainText('started');
  await bench.button('Run').click();
  await expect(rows(bench, 'mirror')).toHaveCount(2);
  await expect(detail(bench)).toContainText('started');
});

test('a query completes, names its mistakes and stays right as calls end', async ({ open, page }) => {
  const bench = await open('--', ...publishedServer('everything'));
  await bench.run('echo', { message: 'Tromsø' });
  await query(bench).pressSequentially('na');
  for (const key of ['ArrowDown', 'Enter', 'e', 'c', 'h', 'ArrowDown', 'Tab']) await page.keyboard.press(key);
  await expect(query(bench)).toHaveValue('name:echo ');
  await expect(rows(bench, /^\d/)).toHaveText([/tools\/call echo/]);
  await query(bench).press('ArrowDown');
  await expectAccessible(bench.page, '.traffic-panel');
  await query(bench).fill('took:soon');
  await expect(query(bench)).toHaveAccessibleDescription(/“soon” does not fit: took takes/);

  await query(bench).fill('method:tools/call status:pending');
  await bench.run('trigger-long-running-operation', { duration: '600' });
  await expect(rows(bench, /^\d/)).toHaveText([/trigger-long.*pending/]);
  await bench.result.getByRole('button', { name: /Cancel|Stop/ }).click();
  await expect(page.getByText('No row matches the query.')).toBeVisible();
  await page.reload();
  await expect(query(bench)).toHaveValue('method:tools/call status:pending');
});

test('rounds stand under their call, and are drawn as a sequence', async ({ open, page }) => {
  await page.setViewportSize({ width: 1024, height: 900 });
  const bench = await open('--demo');
  await bench.run('order_book', { isbn: '9780000000019' });
  await bench.result.getByText(/^hardback$/i).click();
  await bench.button('Accept').click();
  await expect(rows(bench, 'order_book')).toContainText('2 rounds');
  await rows(bench, 'round 2 · Where should we send it?').click();
  await bench.button('Previous round').click();
  await expect(selected(bench)).toContainText('round 1 · Which edition?');
  await bench.traffic.press('ArrowLeft');
  await expect(rows(bench, /round \d/)).toHaveCount(0);
  await bench.traffic.press('ArrowRight');
  await expect(rows(bench, /round \d/)).toHaveCount(2);

  await bench.button('Sequence').click();
  await bench.button('Selected call').click();
  const diagram = page.getByRole('listbox', { name: 'Sequence diagram' });
  await diagram.getByRole('option', { name: 'You to Wirebench: accept {"edition":"hardback"}' }).click();
  await expect(detail(bench)).toContainText('Where should we send it?');
  await diagram.press('End');
  await expect(diagram.getByRole('option', { selected: true })).toHaveAccessibleName(/^Wirebench to You: Where/);
  await bench.button('Copy as Mermaid').click();
  await expect.poll(() => bench.clipboard()).toMatch(/Server\n {2}You->>Wirebench: Run order_book\n/);
  await expectAccessible(bench.page, '.traffic-panel');
});

test('an HTTP exchange shows its headers, and a destructive replay asks first', async ({ open, processes }) => {
  const bench = await open('--url', await processes.start([process.execPath, WIREBENCH, 'demo-server', '--port', '0']));
  await bench.run('cancel_order', { order_id: 'A-1003' });
  await bench.request.locator('.danger').click();
  await rows(bench, 'tool error').click();
  await tab(detail(bench), 'HTTP');
  await expect(detail(bench).getByRole('group', { name: 'HTTP request' })).toContainText(/mcp-name: cancel_order/i);
  await expect(detail(bench).getByRole('group', { name: 'HTTP response' })).toContainText('200 OK');

  await bench.button('Replay').click();
  await expect(detail(bench).getByRole('alert')).toContainText('cancel_order is marked destructive');
  await expectAccessible(bench.page, '.traffic-panel');
  await bench.button('Don’t send').click();
  await bench.button('Replay').click();
  await bench.button('Send it again').click();
  await expect(selected(bench)).toContainText('replay');
  await expect(rows(bench, 'cancel_order')).toHaveCount(2);

  await bench.choose('book_cover');
  await bench.button('Show result').click();
  await expect(bench.result).toContainText('shipped');
});

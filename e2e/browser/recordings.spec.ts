import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { isolatedEnvironment } from '../support/isolation.ts';
import { Bench, expect, ownServer, test, WIREBENCH } from './fixture.ts';

const ORDER = ['call', 'order_book', 'isbn=9780000000019', '--demo', '--answer={"edition":"hardback"}'];
const SENDING = /^(Run|Compose|Check|Restart|Replay|Edit and replay|Fork here|Stop the call|Accept|Read)$/;

const wirebench = (home: string, ...args: string[]) =>
  spawnSync(process.execPath, [WIREBENCH, ...args], { env: isolatedEnvironment(home) }).status;

const firstCall = (page: Page) => page.getByRole('region', { name: 'Calls' }).getByRole('button').first();

async function drop(page: Page, name: string, text: string): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.text], file.name));
      return transfer;
    },
    { name, text },
  );
  await page.getByRole('heading', { name: 'Wirebench' }).dispatchEvent('drop', { dataTransfer });
}

test('past recordings are opened, named, pinned, compared, dropped and deleted', async ({ open, page, processes }) => {
  const folder = join(processes.home, 'recordings');
  expect(wirebench(processes.home, ...ORDER, '--answer={"city":"Oslo"}')).toBe(0);
  const text = readFileSync(join(folder, readdirSync(folder)[0] ?? ''), 'utf8');
  const elsewhere = join(processes.home, 'elsewhere.jsonl');
  writeFileSync(elsewhere, text.replaceAll('Oslo', 'Rome'));
  const bench = await open(elsewhere);
  const rows = page.getByRole('list', { name: 'Past recordings' }).getByRole('listitem');

  await bench.page.getByRole('link', { name: 'Recordings' }).click();
  await expect(rows).toHaveText([/bookshop.*order_book.*kB/]);
  await bench.button('Rename').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('The Oslo order');
  await page.keyboard.press('Enter');
  await bench.button('Pin').click();
  await expect(rows).toHaveText([/The Oslo orderpinned/]);

  await bench.button('Open').click();
  await firstCall(page).click();
  await expect(bench.request).toContainText('9780000000019');
  await expect(bench.result.getByRole('listitem', { name: 'Round 2' })).toContainText('Oslo');
  await expect(bench.result).toContainText('is placed');
  await bench.button('Frames', bench.result).click();
  await expect(page.getByRole('tab', { name: 'Response' })).toBeVisible();
  await expect(page.getByRole('button', { name: SENDING })).toHaveCount(0);

  await drop(page, 'notes.txt', 'Buy milk');
  await expect(page.getByRole('alert')).toContainText('notes.txt was not opened. This is not a Wirebench recording');
  await drop(page, 'cut short.jsonl', text.slice(0, text.indexOf('Oslo')));
  await expect(page.getByText('The last line of this recording was cut short')).toBeVisible();
  await firstCall(page).click();
  await expect(bench.result.getByRole('listitem', { name: 'Round 2' })).toContainText('This was never answered.');
  await expect(page.getByRole('button', { name: SENDING })).toHaveCount(0);

  await bench.page.getByRole('link', { name: 'Recordings' }).click();
  await expect(rows).toHaveCount(2);
  for (const box of await rows.getByRole('checkbox').all()) await box.check();
  await bench.expectAccessible();
  await bench.button('Compare').click();
  await expect(page.getByRole('region', { name: 'Comparison of recordings' })).toContainText('order_book');
  await bench.button('‹ Recordings').click();
  await page.getByRole('list', { name: 'Open from other folders' }).getByRole('checkbox').check();
  await bench.button('Compare').click();
  await expect(page.getByRole('region', { name: 'Comparison of recordings' })).toContainText('order_book');
  await bench.button('‹ Recordings').click();
  await page.getByRole('searchbox', { name: 'Search recordings' }).fill('cut-short');
  await bench.button('Delete').click();
  await bench.button('Yes, delete it').click();
  await expect(page.getByText('None of 1 recording matches.')).toBeVisible();
  expect(readdirSync(folder).map((file) => readFileSync(join(folder, file), 'utf8'))).toEqual([text]);

  const sse = readFileSync(new URL('../../packages/wire/fixtures/recording-v1-http.jsonl', import.meta.url), 'utf8');
  await drop(page, 'sse.jsonl', sse);
  await expect(page.getByRole('region', { name: 'Overview' })).toContainText('HTTP+SSEhttp://localhost:3000/sse');
  await expect(page.getByText('This recording lists nothing.')).toBeVisible();
});

test('an HTML export opens from disk, asks for nothing and keeps a server’s text inert', async ({
  page,
  processes,
}) => {
  const [recording = '', out = ''] = ['run.jsonl', 'run.html'].map((name) => join(processes.home, name));
  const markup = '</script><!--<script>document.title="ran"</script>\u2028<img src="pixel.png"> ![a](pixel.png)';
  const call = ['call', 'echo', `text=${markup}`, '--record', recording, '--', ...ownServer('unruly')];
  expect(wirebench(processes.home, ...call)).toBe(0);
  expect(wirebench(processes.home, 'export', recording, '--format', 'html', '--out', out)).toBe(0);
  expect(statSync(out).size).toBeLessThan(1.5e6);

  const heard: string[] = [];
  page.on('request', (request) => !request.url().startsWith('data:') && heard.push(request.url()));
  page.on('pageerror', ({ message }) => heard.push(message));
  page.on('console', (message) => heard.push(message.text()));
  const link = pathToFileURL(out).href;
  await page.goto(link);
  const bench = new Bench(page);
  await expect(page.getByRole('region', { name: 'Findings' })).toContainText(/\d (error|warning|note)/);
  await bench.choose('echo');
  await expect(bench.request).toContainText('</script><!--<script>');
  await expect(bench.result).toContainText('</script><!--<script>');
  await page.getByRole('region', { name: 'Request' }).getByRole('tab', { name: 'Schema' }).click();
  await page.getByPlaceholder(/method:/).fill('pixel.png');
  await expect(bench.traffic.getByRole('row', { name: /tools\// })).toHaveText([/tools\/call/]);
  await bench.button('Sequence').click();
  await expect(bench.button('Copy as Mermaid')).toBeVisible();
  await expect(page.getByRole('button', { name: /^(Recordings|Share|Run|Compose|Close .*)$/ })).toHaveCount(0);
  await expect(page).toHaveTitle('Wirebench');
  expect(heard).toEqual([link]);
  await bench.expectAccessible();

  writeFileSync(out, readFileSync(out).subarray(0, -200));
  await page.goto(link);
  await expect(page.getByRole('alert')).toContainText('cut short or changed');
});

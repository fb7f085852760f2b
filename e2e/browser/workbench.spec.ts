import { Bench, expect, ownServer, test, WIREBENCH } from './fixture.ts';

const PLAYGROUND = ['--', ...ownServer('playground')];
const ISBN = '9780000000019';

test('the start screen opens the demo in one click, and its tools, resources and prompt all work', async ({
  open,
  page,
}) => {
  const bench = await open();
  await expect(bench.button('Open the demo server')).toBeVisible();
  await bench.expectAccessible();
  await bench.button('Open the demo server').click();
  await expect(page.getByRole('navigation', { name: 'Servers' })).toContainText('bookshop 2026-07-28 · stdio');

  await expect(await bench.run('search_titles', { query: 'lighthouse' })).toContainText(ISBN);
  await expect((await bench.run('book_cover', { isbn: ISBN })).getByRole('img')).toBeVisible();
  await expect(await bench.run('schema://inventory')).toContainText('"isbn"');
  await expect(await bench.run('book://{isbn}', { isbn: ISBN })).toContainText('The Lighthouse Ledger');
  await expect(await bench.run('shelf_talk', { isbn: ISBN })).toContainText('The Lighthouse Ledger');
  await bench.expectAccessible();
});

test('one field takes a command line or a URL, and several servers work side by side', async ({
  open,
  page,
  processes,
}) => {
  const url = await processes.start([process.execPath, WIREBENCH, 'demo-server', '--port', '0']);
  const bench = await open();
  const field = page.getByRole('textbox', { name: 'Command line or URL' });
  await field.fill('node "unclosed');
  await field.press('Enter');
  await expect(page.getByRole('alert')).toContainText('never closed');
  await field.fill(
    ownServer('playground')
      .map((word) => `"${word}"`)
      .join(' '),
  );
  await field.press('Enter');
  await expect(await bench.run('raw_echo', { text: 'first' })).toContainText('"first"');

  await bench.button('+ Add server').click();
  await field.fill(url);
  await field.press('Enter');
  await expect(await bench.run('search_titles', { query: 'lighthouse' })).toContainText(ISBN);
  await expect(page.getByRole('navigation', { name: 'Servers' })).toContainText('2026-07-28 · http');

  await page.getByRole('button', { name: /^playground/ }).click();
  await expect(bench.result).toContainText('"first"');
  await bench.button('Close playground').click();
  await expect(bench.result).toContainText(ISBN);
});

test('digits survive both directions, and a reload or a second tab shows the same', async ({ open, page, context }) => {
  const bench = await open(...PLAYGROUND);
  await bench.choose('raw_echo');
  await page.getByRole('textbox', { name: 'id', exact: true }).fill('9007199254740993');
  await page.getByRole('textbox', { name: 'price', exact: true }).fill('1.10');
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(bench.result).toContainText('"id": 9007199254740993');
  await bench.button('Frames').click();
  expect(page.url()).not.toContain('token');

  await page.reload();
  const second = await context.newPage();
  await second.goto(new URL(page.url()).origin);
  for (const tab of [bench, new Bench(second)]) {
    await expect(tab.result).toContainText('"price": 1.10');
    await expect(tab.request.getByRole('textbox', { name: 'price', exact: true })).toHaveValue('1.10');
    await expect(tab.traffic.getByRole('row', { selected: true })).toContainText('tools/call raw_echo');
    await expect(tab.traffic).toContainText('Listening on stdio');
  }
});

test('a crash is reported on the call that it hit, the traffic stays, and Restart is one click', async ({
  open,
  page,
}) => {
  const bench = await open(...PLAYGROUND);
  const result = await bench.run('crash', { text: 'kept' });
  for (const words of ['Reported by Wirebench', 'exited with code 7', 'ledger is corrupt'])
    await expect(result).toContainText(words);
  await expect(page.getByRole('navigation', { name: 'Servers' })).toContainText('exited 7');
  await bench.expectAccessible();

  await bench.button('Restart').click();
  await expect(page.getByRole('navigation', { name: 'Servers' })).toContainText('2026-07-28');
  await expect(bench.request.getByRole('textbox', { name: 'text', exact: true })).toHaveValue('kept');
  await expect(await bench.run('raw_echo', { text: 'alive' })).toContainText('"alive"');
  await expect(bench.traffic).toContainText('exited 7');
});

test('a missing command is named, and a slow start shows its stderr', async ({ open, page }) => {
  await open('--', 'no-such-command-anywhere');
  await expect(page.getByRole('alert')).toContainText('no-such-command-anywhere was not found on PATH');
  await open(...PLAYGROUND, '--hold');
  await expect(page.getByRole('figure', { name: 'Last stderr' })).toContainText('warming the cache');
});

test('a call shows progress and can be stopped; silence times it out', async ({ open }) => {
  const bench = await open(...PLAYGROUND);
  await expect(await bench.run('stall')).toContainText('1 of 4 · counting stock');
  await bench.button('Stop the call').click();
  await expect(bench.result).toContainText('You cancelled the call.');
  await expect(bench.traffic).toContainText('notifications/cancelled');

  await open('--timeout', '2', ...PLAYGROUND);
  await expect(await bench.run('stall')).toContainText('timed out');
});

test('a tool error and a JSON-RPC error look different, and an invalid tool hides nothing', async ({ open, page }) => {
  const bench = await open(...PLAYGROUND);
  await expect(await bench.run('tool_error')).toContainText('The tool ran and reported an error');
  await bench.expectAccessible();
  await expect(await bench.run('rpc_error')).toContainText('The server returned JSON-RPC error -32602');
  await expect(bench.result).toContainText('Invalid params');
  await expect(bench.result).toContainText('"shelf": 12');
  await bench.expectAccessible();
  await bench.choose('no_schema');
  await expect(
    page.getByRole('option', { name: 'no_schema' }).getByRole('img', { name: 'Finding: error' }),
  ).toBeVisible();
  await expect(bench.request).toContainText('inputSchema is missing');
});

test('a page without the token gets nothing, and says what to do', async ({ page, processes }) => {
  await page.goto(new URL(await processes.bridge('--demo')).origin);
  await expect(page.getByRole('alert')).toContainText('no valid launch token');
  await expect(page.getByRole('option')).toHaveCount(0);
});

test('nothing can be run before the server has listed it', async ({ open, page }) => {
  const bench = await open(...PLAYGROUND, '--hold');
  await expect(page).toHaveURL(/server=/);
  await page.goto(`${page.url()}&kind=tools&item=crash`);
  await expect(bench.request).toContainText('Waiting for the server’s list');
  await expect(bench.button('Run')).toBeHidden();
});

test('stopping Wirebench leaves the page as it was', async ({ open, page, processes }) => {
  const bench = await open(...PLAYGROUND);
  await expect(await bench.run('raw_echo', { text: 'kept' })).toContainText('"kept"');
  await processes.end();
  await expect(page.getByRole('alert').first()).toContainText('lost its connection');
  await expect(bench.result).toContainText('"kept"');
  await expect(bench.traffic).toContainText('tools/call raw_echo');
});

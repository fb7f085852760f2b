import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { type Bench, expect, ownServer, test, WIREBENCH } from './fixture.ts';

const PLAYGROUND = ['--', ...ownServer('playground')];
const ERAS = ['2026-07-28', '2025-11-25'];

async function copyAs(bench: Bench, form: string): Promise<string> {
  await bench.button('Copy as…').click();
  await bench.button(form).click();
  await expect(bench.button('Copied')).toBeVisible();
  await bench.page.keyboard.press('Escape');
  return bench.clipboard();
}

async function paste(line: string, env: NodeJS.ProcessEnv): Promise<string> {
  const script = `wirebench() { "${process.execPath}" "${WIREBENCH}" "$@"; }; ${line}`;
  return (await promisify(execFile)('bash', ['--norc', '-c', script], { env: { PATH: process.env.PATH, ...env } }))
    .stdout;
}

test('the overview says what the server is and costs, and the catalog searches descriptions and arguments', async ({
  open,
  page,
}) => {
  const bench = await open('--demo');
  const overview = page.getByRole('region', { name: 'Overview' });
  for (const words of ['2026-07-28', '7 tools', 'resources: subscribe', 'fresh for', 'A small bookshop', 'An estimate'])
    await expect(overview).toContainText(words);
  await expect(overview.getByRole('list', { name: 'Largest tools' }).getByRole('listitem').first()).toContainText(
    'order_book',
  );
  await bench.expectAccessible();

  const tools = page.getByRole('listbox', { name: 'Tools' }).getByRole('option');
  await page.keyboard.press('/');
  await page.keyboard.type('gift_note');
  await expect(tools).toHaveText([/order_book/]);
  await page.getByRole('searchbox', { name: 'Filter' }).fill('has not shipped');
  await expect(tools).toHaveText([/cancel_order.*destructive/]);
  await page.keyboard.press('Enter');
  await expect(bench.request.getByRole('heading', { name: 'cancel_order' })).toBeVisible();
});

test('a destructive tool asks once, showing the arguments', async ({ open, page }) => {
  const bench = await open('--demo');
  await bench.run('cancel_order', { order_id: 'A-1001' });
  await expect(page.getByRole('group', { name: 'Confirm a destructive call' })).toContainText('"A-1001"');
  await bench.expectAccessible();
  await bench.button('No').click();
  await bench.button('Run').click();
  await bench.button('Yes, call it').click();
  await expect(bench.result).toContainText('complete');
  await expect(bench.traffic.getByRole('row').filter({ hasText: 'tools/call' })).toHaveCount(1);
});

test('invalid input needs Send anyway, broken text is never sent, and each tool keeps its runs', async ({
  open,
  page,
}) => {
  const bench = await open(...PLAYGROUND);
  await expect(await bench.run('raw_echo', { price: '5' })).toContainText('"price": 5');
  await bench.run('raw_echo', { price: '1e' });
  await expect(page.getByRole('alert')).toContainText('Nothing was sent');
  await bench.run('raw_echo', { price: '500' });
  await bench.button('Send anyway').click();
  await expect(bench.result).toContainText('"price": 500');
  await expect(bench.result).toContainText('Run 2 of 2');

  await bench.button('Compare').click();
  await expect(page.getByRole('table', { name: 'Comparison' }).getByRole('cell')).toHaveText(['5', '500', '5', '500']);
  await bench.expectAccessible();
  await bench.button('Earlier result').click();
  await expect(bench.result).toContainText('Run 1 of 2');
  await expect(bench.result).not.toContainText('500');

  await page.setViewportSize({ width: 1024, height: 768 });
  await bench.button('Later result').click();
  await expect(bench.result.locator('.pane-head')).toHaveCSS('height', '42px');
});

test('the schema is shown as sent, and extra _meta goes with the call', async ({ open, page }) => {
  const bench = await open(...PLAYGROUND);
  await bench.choose('show_meta');
  await page.getByRole('tab', { name: 'Schema' }).click();
  await expect(bench.request).toContainText('"maximum": 100');
  await page.getByRole('tab', { name: 'Metadata' }).click();
  await bench.request.locator('.monaco-editor').click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText('{"com.example/tenant":"north"}');
  await bench.button('Run').click();
  await expect(bench.result).toContainText('"com.example/tenant": "north"');
  await expect(bench.result).toContainText('io.modelcontextprotocol/protocolVersion');
});

test('Copy as gives a frame and a command that runs in a shell, without secrets', async ({ open, processes }) => {
  const bench = await open('--env', 'SHOP_TOKEN=planted-secret-1', ...PLAYGROUND);
  const text = `it's $(echo no) \`x\` "planted-secret-1"`;
  await expect(await bench.run('raw_echo', { text, id: '9007199254740993' })).toContainText('[masked SHOP_TOKEN]');
  expect(await copyAs(bench, 'JSON-RPC frame')).toMatch(/^\{"jsonrpc":"2.0".*"id":9007199254740993.*protocolVersion/);
  const command = await copyAs(bench, 'wirebench command');
  expect(command).not.toContain('planted-secret');
  const printed = await paste(command, { SHOP_TOKEN: 'another-secret-2', WIREBENCH_HOME: processes.home });
  expect(printed).toContain(JSON.stringify(text.replace('planted-secret-1', 'another-secret-2')));
  expect(printed).toContain('9007199254740993');
});

for (const revision of ERAS) {
  test(`Copy as curl runs against a ${revision} server`, async ({ open, processes }) => {
    const url = await processes.start([process.execPath, WIREBENCH, 'demo-server', '--port', '0']);
    const bench = await open(
      '--protocol',
      revision,
      '--url',
      url,
      '--header',
      'Authorization: Bearer planted-secret-1',
    );
    await expect(await bench.run('search_titles', { query: 'lighthouse' })).toContainText('complete');
    const curl = await copyAs(bench, 'curl');
    expect(curl).toContain(`'Authorization: Bearer '"$AUTHORIZATION"`);
    expect(await paste(curl, { AUTHORIZATION: 'x' })).toContain('The Lighthouse Ledger');
  });

  test(`a ${revision} catalog stays current and marks what changed, also after a restart`, async ({ open, page }) => {
    const bench = await open('--protocol', revision, ...PLAYGROUND);
    const filter = page.getByRole('searchbox', { name: 'Filter' });
    for (const _ of ['before', 'after']) {
      await bench.run('grow');
      await filter.fill('extra');
      await expect(page.getByRole('option')).toHaveText([/extra.*new/]);
      await filter.fill('stall');
      await expect(page.getByRole('option')).toHaveText([/stall.*changed/]);
      await bench.button('Overview').click();
      await expect(page.getByRole('region', { name: 'Overview' })).toContainText('No longer in tools/list: doomed');
      await bench.button('Restart').click();
      await expect(page.getByRole('region', { name: 'Overview' })).toContainText('No longer in tools/list: extra');
    }
  });

  test(`a watched ${revision} resource is read again when it changes, also after a restart`, async ({ open, page }) => {
    const bench = await open('--protocol', revision, '--demo');
    const subscribed = bench.traffic
      .getByRole('row')
      .filter({ hasText: /subscriptions\/acknowledged|resources\/subscribe.*complete/ });
    await expect(await bench.run('shop://orders')).toContainText('unpaid');
    await bench.button('Watch').click();
    await expect(subscribed).toHaveCount(1);
    await bench.button('Overview').click();
    await page.getByRole('combobox', { name: 'Traffic query' }).fill('subscri');
    await bench.button('Restart').click();
    await expect(subscribed).toHaveCount(2);

    await bench.run('cancel_order', { order_id: 'A-1001' });
    await bench.button('Yes, call it').click();
    await bench.choose('shop://orders');
    await expect(page.getByRole('option', { name: 'shop://orders' })).toContainText('updated ×1');
    await expect(bench.result).toContainText('cancelled');
  });

  test(`the ${revision} log follows the level control`, async ({ open, page }) => {
    const bench = await open('--protocol', revision, '--demo');
    await bench.button('Show the log').click();
    await bench.run('search_titles', { query: 'lighthouse' });
    await expect(bench.traffic).toContainText('titles match');
    await bench.button('Overview').click();
    await page.getByRole('combobox', { name: 'Log level' }).selectOption('error');
    await expect(await bench.run('search_titles', { query: 'soup' })).toContainText('Soup');
    await expect(bench.traffic.getByRole('row').filter({ hasText: 'titles match' })).toHaveCount(1);
  });
}

test('a template variable completes from the server', async ({ open, page }) => {
  const bench = await open('--demo');
  await bench.choose('book://{isbn}');
  await page.getByRole('textbox', { name: 'isbn' }).pressSequentially('978000000001');
  await page.getByRole('option', { name: '9780000000019' }).click();
  await expect(bench.request).toContainText('Reads book://9780000000019');
});

test('the palette reaches every server, item and action, and ? lists the shortcuts', async ({ open, page }) => {
  const bench = await open(...PLAYGROUND);
  const jump = async (words: string, first: RegExp) => {
    await page.keyboard.press('ControlOrMeta+k');
    await page.keyboard.type(words);
    await expect(page.getByRole('option', { selected: true }).first()).toHaveText(first);
    await page.keyboard.press('Enter');
  };
  await expect(page.getByRole('option').first()).toBeVisible();
  await jump('open the demo', /Open the demo server/);
  await expect(page.getByRole('option', { name: 'search_titles' })).toBeVisible();
  await jump('raw_e', /raw_echo.*playground/);
  await expect(bench.button('Run')).toBeVisible();
  await jump('run', /^Run/);
  await expect(bench.result).toContainText('"got"');

  await page.keyboard.press('?');
  await expect(page.getByRole('region', { name: 'Keyboard shortcuts' })).toContainText('Search the catalog');
  await bench.expectAccessible();
  await page.keyboard.press('ControlOrMeta+k');
  await bench.expectAccessible();
});

import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, test, WIREBENCH } from './fixture.ts';

const SECRET = 'a-key-of-the-bookshop';
const META = {
  'io.modelcontextprotocol/protocolVersion': '2026-07-28',
  'io.modelcontextprotocol/clientCapabilities': {},
};
const search = (query: string) => ({ name: 'search_titles', arguments: { query } });

async function startHost(command: string, args: string[], env: Record<string, string>): Promise<Client> {
  const host = new Client(
    { name: 'Quill Editor', version: '3.1' },
    { capabilities: { elicitation: { form: {} } }, versionNegotiation: { mode: 'auto' } },
  );
  host.setRequestHandler('elicitation/create', ({ params }) => ({
    action: 'accept',
    content: (JSON.stringify(params).includes('edition') ? { edition: 'hardback' } : { city: 'Tromsø' }) as Record<
      string,
      string
    >,
  }));
  await host.connect(new StdioClientTransport({ command, args, env, stderr: 'ignore' }));
  await host.listTools();
  return host;
}

test('a host’s server is tapped from its config, watched, paused, edited and tried again', async ({
  page,
  open,
  processes,
}) => {
  const { home } = processes;
  const shop = { command: process.execPath, args: [WIREBENCH, 'demo-server'], env: { SHOP_TOKEN: SECRET } };
  await mkdir(join(home, '.cursor'));
  await writeFile(join(home, '.cursor/mcp.json'), JSON.stringify({ mcpServers: { shop } }));
  const bench = await open();
  await bench.button('Tap this shop').click();
  const snippet = await page.getByRole('group', { name: 'The snippet' }).innerText();
  expect(snippet).not.toContain(SECRET);
  await bench.expectAccessible();

  // A desktop app passes on none of the shell's variables, so the snippet must be enough to find the bridge's home.
  const { command, args } = JSON.parse(`{${snippet}}`) as typeof shop;
  const host = await startHost(command, args, { ...shop.env, HOME: home, PATH: '' });
  // The host starts the server twice, and the tab of the process that only asked for the era makes way.
  const tabs = page.getByRole('button', { name: /^Quill Editor → / });
  await expect(tabs).toHaveText([/bookshop.*tapping/]);
  const tap = page.getByRole('region', { name: 'Tap', exact: true });
  await expect(tap).toContainText('Tapping Quill Editor');
  await expect(page.getByRole('region', { name: 'What the host declared' })).toContainText(
    /Quill Editor 3.1.*elicitation: form/,
  );
  await host.callTool({ name: 'order_book', arguments: { isbn: '9780000000019' } });
  await host.transport?.send({ jsonrpc: '2.0', id: 'nobody', result: {} });
  await expect(page.getByRole('group', { name: 'The host’s' })).toContainText('which no request has');
  await expect(bench.traffic).toContainText('2 rounds');
  await bench.expectAccessible();

  await bench.button('Breakpoints', tap).click();
  const query = page.getByRole('combobox', { name: 'Breakpoint query' });
  await query.fill('nmae:search');
  await expect(bench.button('Add')).toBeDisabled();
  await query.fill('name:search');
  await bench.button('Add').click();
  await expect(bench.button('Breakpoints (1)')).toBeVisible();
  const edited = host.callTool(search('no such book'));
  const held = page.getByRole('group', { name: 'Held: tools/call search_titles' });
  await expect(held).toContainText('no such book');
  await expect(bench.button('1 held')).toBeVisible();
  await bench.expectAccessible();
  const id = /id\W+(\d+)/.exec(await held.innerText())?.[1];
  await bench.button('Edit', held).click();
  await held.locator('.view-lines').click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.evaluate(
    (text) => navigator.clipboard.writeText(text),
    JSON.stringify({
      jsonrpc: '2.0',
      id: Number(id),
      method: 'tools/call',
      params: { ...search('lighthouse'), _meta: META },
    }),
  );
  await page.keyboard.press('ControlOrMeta+v');
  await expect(held).toContainText('lighthouse');
  await bench.button('Forward as edited').click();
  expect(JSON.stringify(await edited)).toContain('Lighthouse Ledger');
  await bench.traffic.getByRole('row').filter({ hasText: 'edited' }).click();
  await expect(page.getByRole('tabpanel', { name: 'Original' })).toContainText('no such book');
  await page.getByRole('tab', { name: 'Sent instead' }).click();
  await expect(page.getByRole('tabpanel', { name: 'Sent instead' })).toContainText('lighthouse');

  const abandoned = host.callTool(search('ledger'));
  await expect(held).toBeVisible();
  const link = page.url();
  await page.goto('about:blank');
  expect(JSON.stringify(await abandoned)).toContain('Lighthouse Ledger');
  await host.close();
  await page.goto(link);
  await expect(tap).toContainText('This tap has ended: the server exited 0.');

  await page.getByRole('option').getByText('order_book', { exact: true }).click();
  await expect(bench.result).toContainText('Tromsø');
  await bench.button('Try in the workbench').click();
  const trial = page.getByRole('region', { name: 'Try in the workbench' });
  await expect(trial).toContainText(/demo-server.*SHOP_TOKEN=\[masked\].*“shop” of Cursor/);
  await bench.expectAccessible();
  await bench.button('Connect', trial).click();
  await expect(bench.request.getByRole('textbox', { name: 'isbn', exact: true })).toHaveValue('9780000000019');
  await expect(bench.result).toContainText('Nothing yet');
});

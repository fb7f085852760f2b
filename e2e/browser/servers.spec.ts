import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, ownServer, test } from './fixture.ts';

const [command, script] = ownServer('leaky');

test('a server in a host’s config is found, asked for, edited and saved', async ({ open, page, processes }) => {
  const { home } = processes;
  const many = Array.from({ length: 200 }, (_, index): [string, object] => [
    `filler-${index}`,
    { command: 'never-started' },
  ]);
  const notes = { command, args: [script], env: { API_KEY: '${input:key}' } };
  const config = JSON.stringify({
    inputs: [{ id: 'key', password: true }],
    servers: { bad: {}, ...Object.fromEntries(many), notes },
  });
  mkdirSync(join(home, '.cursor'));
  writeFileSync(join(home, '.cursor/mcp.json'), '{\n"mcpServers": oops }');
  mkdirSync(join(home, '.codex'));
  writeFileSync(
    join(home, '.codex/config.toml'),
    '[mcp_servers.found]\ncommand = "never-started"\nargs = ["--token", "planted-flag"]',
  );
  const path = join(home, 'team.json');
  writeFileSync(path, config);

  const bench = await open('--config', path);
  const group = (name: string) => page.getByRole('group', { name, exact: true });
  const box = (name: string) => page.getByRole('textbox', { name, exact: true });
  await expect(group('Codex')).toContainText("never-started --token '[masked]'");
  await expect(group('Cursor')).toContainText('line 2');
  await expect(group('Opened').getByRole('listitem')).toHaveCount(6);
  await page.getByRole('searchbox', { name: 'Find a server' }).fill('notes');
  await bench.button('Connect to notes').click();
  await expect(page.getByLabel('key', { exact: true })).toHaveAttribute('type', 'password');
  await bench.expectAccessible();
  expect(readdirSync(home)).not.toContain('recordings');
  await page.getByLabel('key', { exact: true }).fill('planted-key');
  await page.keyboard.press('Enter');

  await bench.button('Edit or save…').click();
  await expect(box('Value of variable 1')).toHaveValue('[masked key]');
  await expect(bench.traffic).toBeVisible();
  await bench.button('Add argument').click();
  await page.keyboard.type('added word');
  await bench.expectAccessible();
  await bench.button('Connect with changes').click();
  await expect(await bench.run('tell')).toContainText(/added word.*\[masked/s);
  await expect(page.getByRole('button', { name: /^Close notes/ })).toHaveCount(1);
  expect(readdirSync(join(home, 'recordings'))).toHaveLength(2);

  await bench.button('Overview').click();
  await bench.button('Edit or save…').click();
  await bench.button('Save').click();
  await expect(bench.button('Edit or save…')).toBeFocused();
  await bench.button('+ Add server').click();
  await bench.button('Duplicate notes').click();
  await bench.button('Edit notes copy').click();
  await box('Name').fill('second');
  await bench.button('Save').click();
  await bench.button('Remove notes', group('Saved')).click();
  await bench.button('Remove for good').click();
  await expect(group('Saved').getByRole('listitem')).toHaveText([/^second.*'added word'/]);
  expect(readFileSync(join(home, 'servers.json'), 'utf8')).not.toMatch(/planted|capabilities|logLevel/);
  expect(readFileSync(join(home, 'credentials.json'), 'utf8')).toContain('planted-key');
  expect(readFileSync(path, 'utf8')).toBe(config);
});

test('a pasted snippet starts, once it is clear whose it is, and a dropped file is listed', async ({ open, page }) => {
  const bench = await open();
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['[mcp_servers.dropped]\nurl = "http://localhost/mcp"'], 'config.toml'));
    return transfer;
  });
  await page.getByRole('heading', { name: 'Connect to an MCP server' }).dispatchEvent('drop', { dataTransfer });
  await expect(bench.button('Connect to dropped')).toBeVisible();

  const field = page.getByRole('textbox', { name: 'Command line or URL' });
  await field.fill(
    `// From a README\n"pasted": ${JSON.stringify({ command, args: [script, '${AS_WRITTEN}'] }, null, 2)}`,
  );
  await field.press('Enter');
  await expect(bench.button('Connect to pasted')).toBeDisabled();
  await page.getByRole('button', { name: /^Claude Desktop/ }).click();
  await bench.button('Connect to pasted').click();
  await expect(await bench.run('tell')).toContainText('${AS_WRITTEN}');

  await bench.button('+ Add server').click();
  await field.fill(JSON.stringify({ mcpServers: { direct: { command, args: [script] } } }));
  await field.press('Enter');
  await expect(bench.button('Close direct')).toBeVisible();
});

import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isolatedEnvironment } from '../support/isolation.ts';
import { expect, ownServer, test, WIREBENCH } from './fixture.ts';

const CHANGING = ['--', ...ownServer('changing')];

const BY_HAND = `{
  // Kept in the repository.
  "wirebench": 1,
  "calls": [
    { "name": "risky", "method": "tools/call", "params": { "name": "fragile" } },
    {
      "name": "key",
      "method": "tools/call",
      "params": { "name": "unlock", "arguments": { "key": "[masked API_KEY]" } },
      "expect": { "equals": { ".result.content[0].text": "ajar" } }
    }
  ]
}
`;

test('calls are saved to a chosen file, run, settled, edited, deleted and repeated', async ({
  open,
  page,
  processes,
}) => {
  const path = join(processes.home, 'calls.json');
  const written = () => readFileSync(path, 'utf8');
  writeFileSync(path, BY_HAND);
  const bench = await open('--env', 'API_KEY=a-long-secret', ...CHANGING);
  const press = (name: string, scope = page.locator('body')) => bench.button(name, scope).click();
  const pane = page.getByRole('region', { name: 'Saved calls' });
  const row = (name: string) => pane.getByRole('listitem', { name, exact: true });

  await press('Saved calls');
  await expect(pane).toContainText(join(processes.home, 'saved-calls'));
  await press('Use another file');
  await page.keyboard.insertText(path);
  await page.keyboard.press('Enter');
  await expect(row('risky')).toContainText('destructive');

  await bench.run('price');
  await press('Save');
  await press('Pick values instead');
  await page.getByRole('checkbox', { name: '.result.structuredContent.id' }).check();
  await page.getByRole('checkbox', { name: '.result.structuredContent.pid' }).check();
  await bench.button('Use a pattern').last().click();
  await page.keyboard.insertText('^\\d+$');
  await press('Repeat…');
  await bench.expectAccessible();
  await press('Save call');
  await expect(bench.button('Show it')).toBeFocused();
  expect(written()).toContain('".result.structuredContent.id": 12345678901234567890');

  await page.getByRole('spinbutton', { name: 'How many' }).fill('40');
  await page.keyboard.press('Enter');
  await expect(bench.request).toContainText(/40 calls in .*, 0 errors/);
  await expect(bench.request.getByRole('img', { name: /^Latency/ })).toBeVisible();

  await page.getByRole('searchbox', { name: 'Filter', exact: true }).clear();
  await press('Saved calls · 3');
  await press('Run all');
  await expect(bench.traffic).not.toContainText('fragile');
  await press('Yes, run');
  await expect(pane.getByRole('status')).toHaveText('2 passed, 1 failed');
  await expect(row('key').getByRole('table')).toContainText('"ajar""open"');
  await press('key', row('key'));
  await bench.expectAccessible();
  await press('Accept the new result');
  await expect(pane.getByRole('status')).toHaveText('3 passed');

  await press('Edit');
  await pane.locator('.monaco-editor').click();
  await page.keyboard.press('ControlOrMeta+A');
  await page.keyboard.insertText(
    '{"name":"typed","method":"tools/call","params":{"name":"echo","arguments":{"k":"a-long-secret"}}}',
  );
  await press('Save changes');
  await press('Run', row('typed'));
  await expect(row('typed')).toContainText('passed');
  await press('risky', row('risky'));
  await press('Delete');
  await press('Yes, delete it');
  await expect(row('risky')).toHaveCount(0);
  expect(written()).toMatch(/Kept in the repository.*"k":"\[masked API_KEY\]"/s);
  expect(written()).not.toMatch(/a-long-secret|risky/);
});

test('an open recording shows its calls, and sends them to the chosen server', async ({ open, page, processes }) => {
  const [calls, recording] = [join(processes.home, 'calls.json'), join(processes.home, 'run.jsonl')];
  const answers = [{ city: 'Oslo' }, { day: 'Mon' }, { seat: '4A' }].map((content) => ({
    answer: { action: 'accept', content },
  }));
  const call = (name: string) => ({
    name,
    method: 'tools/call',
    params: { name },
    answers: name === 'book' ? answers : [],
  });
  writeFileSync(calls, JSON.stringify({ wirebench: 1, calls: ['book', 'price', 'fragile'].map(call) }));
  const env = isolatedEnvironment(processes.home);
  execFileSync(process.execPath, [WIREBENCH, 'replay', calls, '--record', recording, ...CHANGING], { env });

  const bench = await open(recording, '--protocol', '2025-11-25', '--env', 'CHANGE=price,crash', ...CHANGING);
  await page.getByRole('banner').getByRole('listitem').first().getByRole('button').first().click();
  await page.getByRole('button', { name: /^Replay/ }).click();
  const pane = page.getByRole('region', { name: 'Replay' });
  await expect(pane.getByRole('listitem', { name: 'book' })).toContainText('{"seat":"4A"}');
  await expect(pane.getByRole('listitem', { name: 'fragile' })).toContainText('destructive');
  await bench.button('Send 2 calls').click();
  await expect(pane.getByRole('status')).toHaveText('1 passed, 1 failed');
  await expect(pane.getByRole('table')).toContainText('.result.structuredContent.price1.101.1');
  await bench.expectAccessible();
  await bench.button('Show the run').first().click();
  await expect(bench.result).toContainText('Booked Oslo Mon 4A');
});

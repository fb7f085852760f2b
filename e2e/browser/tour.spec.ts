import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readMessage, type WireEvent } from '@wirebench/wire';
import { expect, test } from './fixture.ts';

test.use({ viewport: { width: 1280, height: 720 } });

async function recordings(home: string): Promise<WireEvent[][]> {
  const folder = join(home, 'recordings');
  const files = (await readdir(folder)).filter((name) => name.endsWith('.jsonl'));
  const texts = await Promise.all(files.map((name) => readFile(join(folder, name), 'utf8')));
  return texts.map((text) =>
    text
      .split('\n')
      .slice(1, -1)
      .map((line) => JSON.parse(line) as WireEvent),
  );
}

const methodsIn = (events: WireEvent[]) =>
  events.flatMap((event) => {
    const message = event.type === 'frame' ? readMessage(event.text) : undefined;
    return message && 'method' in message ? message.method : [];
  });

test('the tour runs each feature for real, follows a person who strays, and ends in both eras', async ({
  open,
  page,
  processes,
}) => {
  const bench = await open();
  const tour = page.getByRole('region', { name: 'Tour', exact: true });
  const marked = page.getByRole('region', { name: 'Row detail' }).locator('[aria-description="Pointed out"]');
  async function next(says: string | RegExp) {
    await bench.button('Next', tour).click();
    await expect(tour).toContainText(says);
  }

  await bench.button('Take the tour').click();
  await expect(tour).toContainText('bookshop speaks 2026-07-28 and offers tools, resources and prompts');
  await expect(marked.first()).toContainText('supportedVersions');
  await expect(bench.button('Next', tour)).toBeFocused();
  await page.keyboard.press('ArrowRight');
  const tools = await page.getByRole('listbox', { name: 'Tools' }).getByRole('option').count();
  await expect(tour).toContainText(`tools/list brought ${tools} tools`);
  await next('found 1 book: The Lighthouse Ledger');
  await expect(bench.request.getByRole('textbox', { name: 'query' })).toHaveValue('lighthouse');
  await expect(marked.first()).toContainText('"method": "tools/call"');

  // A closed server is opened again, and given the search that the next step builds on.
  await bench.button('Close bookshop').click();
  await expect(tour).toContainText('The bookshop is closed');
  await next('found 1 book');
  await next(/book:\/\/9780000000019.*application\/json/);
  await next('filled in shelf_talk and gave 1 message');
  await bench.button('Back', tour).click();
  await expect(bench.result).toContainText('Maren Oskeld');
  await next('shelf_talk');

  await next('input_required, with the question “Which edition?”');
  await bench.result.getByRole('radio', { name: 'paperback' }).check();
  await bench.button('Accept').click();
  await expect(tour).toContainText(/with the answer paperback.*Where should we send it/);
  await bench.expectAccessible();
  await page.getByRole('option').getByText('pay_order', { exact: true }).click();
  await page.reload();
  await expect(bench.request).toContainText('pay_order');
  await bench.button('Show this step').click();
  await bench.button('Decline').click();
  await expect(tour).toContainText('After the answer decline the server said “The question was declined');
  await next(/state of round 2 again, now with Tromsø.*paperback, to Tromsø/);
  await expect(bench.result.getByRole('list', { name: 'Branches' })).toContainText('Branch 2');

  await next('Which supplier should send them?');
  await next(/after \d+ polls it had the result, “Northern Bindery is sending/);
  await next(/ui:\/\/bookshop\/sales-chart.*The app said ui\/initialize/);
  await page.frameLocator('iframe').frameLocator('iframe').getByRole('combobox').selectOption('fiction');
  await expect(tour).toContainText('The app asked its host for sales_chart');

  await next('one in each era');
  const row = (name: string) => page.getByRole('row').filter({ has: page.getByRole('rowheader', { name }) });
  await expect(row('Question 1').getByRole('cell')).toContainText([
    /input_required.*requestState/,
    'elicitation/create',
  ]);
  await expect(row('Answer 2').getByRole('mark')).toContainText(['tools/call', 'inputResponses', 'requestState']);
  await expect(row('Handshake frames').getByRole('cell')).toHaveText(['0', '3']);
  await expect(row('pushed by the server').getByRole('cell')).toHaveText(['0', '2']);
  await expect(row('with resultType').getByRole('cell')).toHaveText(['4 of 4', '0 of 2']);
  await bench.button('The result').click();
  await expect(row('The result').getByRole('tree')).toContainText([/is placed/, /is placed/]);
  await bench.expectAccessible();

  await bench.button('Finish').click();
  await expect(tour).toBeHidden();
  await expect(page.getByRole('button', { name: /^Close / })).toHaveCount(1);
  await expect(bench.traffic).toBeVisible();

  const all = await recordings(processes.home);
  const running = all.filter((events) => !events.some(({ type }) => type === 'exit'));
  expect([all.length, running.length]).toEqual([4, 1]);
  // Going back and reloading sent nothing twice: a search, three rounds and a fork, a task, and an app's two.
  const sent = methodsIn(running[0] ?? []);
  expect(sent.filter((method) => /call|prompts\/get/.test(method))).toEqual([
    'tools/call',
    'prompts/get',
    ...Array.from({ length: 7 }, () => 'tools/call'),
  ]);
  expect(all.map(methodsIn)).toContainEqual(['server/discover', 'tools/call', 'tools/call', 'tools/call']);
  expect(all.map(methodsIn)).toContainEqual([
    'initialize',
    'notifications/initialized',
    'tools/call',
    'elicitation/create',
    'elicitation/create',
  ]);
});

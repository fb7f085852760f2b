import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pickModel } from '../support/providers/pick-model.ts';
import { standIn } from '../support/providers/stand-in.ts';
import { expect, ownServer, test } from './fixture.ts';

test('two servers with a clashing name: one call is denied and never arrives, the other is edited and routed', async ({
  open,
  page,
  processes,
}) => {
  const ledger = (name: string) => join(processes.home, name);
  const bench = await open('--', ...ownServer('hosted', 'desk', ledger('desk')));
  await bench.button('+ Add server').click();
  await page
    .getByRole('textbox')
    .first()
    .fill(
      ownServer('hosted', 'shelf', ledger('shelf'))
        .map((word) => JSON.stringify(word))
        .join(' '),
    );
  await page.keyboard.press('Enter');
  await expect(page.getByRole('option', { name: /shelf\.readFile/ })).toBeVisible();
  await page.getByRole('link', { name: 'Host view' }).click();

  const toolbox = page.getByRole('region', { name: 'Toolbox' });
  const seen = page.getByRole('region', { name: 'What the model sees' });
  await expect(seen).toContainText('desk__note, desk_readFile, shelf__note, shelf_readFile');
  await expect(toolbox.getByText('Left out: it is for the server’s app')).toHaveCount(2);
  await toolbox.getByRole('checkbox', { name: 'desk__note' }).focus();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Space');
  await expect(toolbox.getByRole('status')).toContainText('3 tools');
  await expect(seen).toContainText('desk__note, shelf__note');

  await page.getByRole('textbox', { name: 'Message' }).fill('Leave two notes.');
  await page.keyboard.press('Enter');
  await expect(page.getByText('You are playing the model')).toBeVisible();
  await bench.button('Call a tool').click();
  for (const [tool, action] of [
    ['desk__note', 'Add another call'],
    ['shelf__note', 'Propose the call'],
  ] as const) {
    await page.getByRole('searchbox', { name: 'Find tools' }).fill(tool);
    await page.keyboard.press('Enter');
    await page.getByRole('textbox', { name: 'id', exact: true }).fill('9007199254740993');
    await (action === 'Add another call' ? bench.button(action).click() : page.keyboard.press('ControlOrMeta+Enter'));
  }
  const calls = page.getByRole('listitem', { name: 'Model proposes a tool call' });
  await expect(calls.last()).toContainText('routed to shelf as note');
  await page.reload();
  await bench.button('Show what waits').click();
  await expect(calls.first().locator('.host-card')).toBeFocused();
  await calls.first().getByRole('textbox', { name: 'Reason for denying' }).fill('Not on the desk.');
  await bench.button('Deny', calls.first()).click();
  await bench.button('Edit', calls.last()).click();
  await page.getByRole('textbox', { name: 'text', exact: true }).fill('mine');
  await bench.button('Allow as edited').click();
  await expect(calls.last()).toContainText('Noted by shelf.');
  await expect(seen).toContainText('Their reason: Not on the desk.');
  expect(['desk', 'shelf'].map((name) => readFileSync(ledger(name), 'utf8'))).toEqual([
    '',
    'note {"text":"mine","id":9007199254740993}\n',
  ]);

  await bench.button('Traffic', calls.first()).click();
  await expect(bench.traffic.getByRole('row', { selected: true })).toContainText('the person denied desk__note');
  await expect(bench.traffic).not.toContainText('tools/call');
  await bench.button('Frames', calls.last()).click();
  await expect(bench.traffic.getByRole('row', { selected: true })).toContainText('tools/call note');
  await bench.button('What it saw').click();
  await expect(seen).not.toContainText('Noted');
  await bench.expectAccessible();
  await bench.button('Show result').click();
  await expect(bench.result).toContainText('Noted by shelf.');
  await page.goBack();

  await bench.button('New conversation').click();
  await bench.button('Earlier').click();
  await bench.button('Leave two notes.').click();
  await expect(calls.first()).toContainText('denied');
  await bench.button('Continue it').click();
  await expect(page.getByRole('textbox', { name: 'Message' })).toBeVisible();
  await expect(calls.last()).toContainText('Noted by shelf.');
  await bench.button('New conversation').click();
  await bench.button('Earlier').click();
  await bench.button('Delete').click();
  await bench.button('Delete it').click();
  await expect(page.getByText('None yet.')).toBeVisible();
});

test('a real model finds a tool and calls it, and the server’s question is answered in place', async ({
  open,
  page,
}) => {
  const model = await standIn('openai');
  const bench = await open();
  await page.getByRole('link', { name: 'Host view' }).click();
  await bench.button('Open the demo server').click();
  const total = page.getByRole('region', { name: 'Toolbox' }).getByRole('status');
  await expect(total).toContainText('7 tools');
  const [cost] = /about \d+ tokens/.exec(await total.innerText()) ?? [];
  await page.getByRole('button', { name: /^bookshop/ }).click();
  await expect(page.getByRole('heading', { name: `Cost to a model: ${cost}` })).toBeVisible();
  await page.goBack();
  await page.getByRole('checkbox', { name: 'Progressive discovery' }).check();
  await expect(page.getByText(/^Saves about \d+ tokens a turn/)).toBeVisible();
  await pickModel(page, model);

  await bench.button('Attach a resource').click();
  await page
    .getByRole('button', { name: /\{isbn\}/ })
    .first()
    .click();
  await page.getByRole('option', { name: '9780000000019' }).click();
  await bench.button('Attach').click();
  await expect(page.getByRole('listitem', { name: 'Application attaches a resource' })).toContainText(
    'Given to the model',
  );
  expect(model.requests).toEqual([]);

  model.will(
    { refuse: 'rate-limit' },
    { calls: [{ name: 'search_tools', arguments: '{"query":"order a book"}' }] },
    { text: 'Ordering it.', calls: [{ name: 'order_book', arguments: '{"isbn":"9780000000019"}' }] },
    { text: 'You changed your mind', hold: true },
  );
  await bench.button('Send').click();
  await expect(page.getByRole('alert')).toContainText(/rate limit/i);
  await bench.button('Retry').click();
  await bench.button('Allow', page.getByRole('group', { name: 'Approve search_tools' })).click();
  await bench.button('Show the wire').click();
  await bench.button('Allow', page.getByRole('group', { name: 'Approve order_book' })).click();
  await expect(page.getByRole('tabpanel', { name: 'Request' })).toContainText('9780000000019');
  const conversation = page.getByRole('region', { name: 'Conversation' });
  await expect(conversation).toContainText('Which edition?');
  await expect(conversation).toContainText('A server has a question for you.');
  await bench.expectAccessible();
  await bench.button('Decline').click();
  await expect(conversation).toContainText('You changed your mind');
  await bench.button('Stop').click();
  await expect(page.getByRole('textbox', { name: 'Message' })).toBeFocused();
  await expect(page.getByText(/^In all: [\d,]+ tokens in/)).toBeVisible();

  model.will({ calls: [{ name: 'sales_chart', arguments: '{}' }] }, { text: 'There it is.' });
  await page.getByRole('checkbox', { name: 'Progressive discovery' }).uncheck();
  await page.getByRole('textbox', { name: 'Message' }).fill('Chart the sales.');
  await bench.button('Send').click();
  await bench.button('Allow').click();
  await expect(conversation.locator('iframe')).toBeVisible();
  await expect(conversation).toContainText('There it is.');
  await model.close();
});

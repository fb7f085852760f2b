import { expect, ownServer, test } from './fixture.ts';

const PLANTED = ['--', ...ownServer('planted')];

test('findings lead from the overview to the field, stand beside a result, and can be muted', async ({
  open,
  page,
}) => {
  const bench = await open(...PLANTED);
  const list = page.getByRole('region', { name: 'Findings' });
  const detail = page.getByRole('region', { name: 'Row detail' });
  const twice = list.getByRole('listitem').filter({ hasText: 'tool-name-duplicate' });
  await bench.button('Show frame', twice).click();
  await expect(detail.getByRole('treeitem', { selected: true })).toHaveText(/"name": "twice"/);
  await expect(detail.getByRole('treeitem', { selected: true })).toBeInViewport();

  await bench.button('Check').click();
  await expect(list).toContainText('No tool was called.');
  await expect(list).toContainText('an unknown method');
  await page.getByRole('combobox', { name: 'Traffic query' }).fill('has:finding method:no-such');
  const probe = bench.traffic.getByRole('row').filter({ hasText: 'probe' });
  await expect(probe).toHaveCount(1);
  await expect(probe.getByRole('img', { name: 'Finding: error' })).toBeVisible();
  await list.getByText('Which hosts take which tools').click();
  await list
    .getByRole('row', { name: /^no_items/ })
    .getByRole('button', { name: 'refused' })
    .first()
    .click();
  await expect(list.getByRole('table')).toContainText('OpenAI refuses it, since inputSchema.properties.a is an array');
  await bench.expectAccessible();

  await bench.button('Mute probe-unknown-method', list).click();
  await expect(probe).toHaveCount(0);
  await expect(list).not.toContainText('an unknown method');

  await bench.run('wrong_output');
  await expect(bench.result.getByRole('group', { name: 'Findings' })).toContainText('outputSchema');
  await expect(bench.result.locator('[role="treeitem"][data-mark="error"]')).toHaveText('"total": "twelve"');

  await open(...PLANTED);
  await bench.button('Unmute probe-unknown-method').click();
  await expect(list).not.toContainText('Muted');
});

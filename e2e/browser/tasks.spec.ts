import { type Bench, expect, publishedServer, test } from './fixture.ts';

const task = (bench: Bench) => bench.result.getByRole('region', { name: 'Task', exact: true });

test('a task outlives a restart of the server and of Wirebench, and asks once', async ({ open, page, processes }) => {
  const bench = await open('--demo');
  await bench.run('restock', { isbn: '9780000000019' });
  await expect(task(bench)).toContainText(/input required.*Two suppliers have it.*expires in \d+ min/);
  await page.reload();
  await expect(bench.result.getByRole('radio', { name: 'Northern Bindery' })).toBeVisible();
  const heading = bench.traffic.getByRole('row').filter({ hasText: /task · \d+ polls/ });
  await expect(heading.getByRole('button', { name: 'Rounds' })).toHaveAttribute('aria-expanded', 'false');
  await heading.getByRole('button', { name: 'Rounds' }).click();
  await expect(bench.traffic).toContainText('tasks/get');
  await bench.expectAccessible();

  await page.goto('about:blank');
  await processes.end();
  await open('--demo');
  await expect(page.getByRole('textbox', { name: 'Task id' })).toBeVisible();
  await expect(bench.button('Forget')).toHaveCount(1);
  await bench.button('Pick up', page.getByRole('region', { name: 'Open tasks' })).click();
  await expect(task(bench)).toContainText('input required');
  await bench.button('Restart').click();
  await expect(bench.traffic).toContainText(/exited|killed/);
  await expect(task(bench)).not.toContainText('not connected');
  await bench.result.getByRole('radio', { name: 'Northern Bindery' }).check();
  await bench.button('Accept').click();
  await expect(bench.result).toContainText('Northern Bindery is sending 10 × The Lighthouse Ledger.');
  await expect(bench.result.getByRole('list', { name: 'Rounds' }).getByRole('listitem')).toHaveCount(1);
  await expect(page.getByRole('region', { name: 'Tasks', exact: true }).getByRole('listitem')).toHaveCount(0);

  await page.getByRole('textbox', { name: 'Task id' }).fill(' "no-such-task",');
  await page.keyboard.press('Enter');
  await expect(task(bench)).toContainText('The server does not know this task');
  await expect(task(bench).getByText('no-such-task', { exact: true })).toBeVisible();
});

test('server-everything’s research task shows its stages, and can be cancelled', async ({ open }) => {
  const bench = await open('--', ...publishedServer('everything'));
  await bench.run('simulate-research-query', { topic: 'ferns' });
  await expect(task(bench)).toContainText(/working.*(Gathering|Analyzing|Synthesizing|Generating)/);
  await bench.button('Cancel the task').click();
  await expect(task(bench)).toContainText(/cancelled.*acknowledged the cancellation/);

  await bench.button('Copy as…').click();
  await bench.button('JSON-RPC frame').click();
  await expect(bench.button('Copied')).toBeVisible();
  expect(JSON.parse(await bench.clipboard())).toHaveProperty('params.task', {});
});

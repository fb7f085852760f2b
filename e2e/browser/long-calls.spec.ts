import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { isolatedEnvironment } from '../support/isolation.ts';
import { expect, ownServer, test } from './fixture.ts';

test('a long chain of forks is drawn a page at a time, and turned from the keyboard', async ({
  open,
  page,
  processes,
}) => {
  const path = join(processes.home, 'chain.jsonl');
  const [node = '', ...forker] = ownServer('forker');
  execFileSync(node, [...forker, path, '204', ...ownServer('interviewer')], {
    env: isolatedEnvironment(processes.home),
  });
  const bench = await open(path);
  const items = (name: string) => bench.result.getByRole('list', { name }).getByRole('listitem');
  const pager = (noun: string) => page.getByRole('group', { name: `Pages of ${noun}` });

  await page.getByRole('region', { name: 'Calls' }).getByRole('button').first().click();
  await expect(items('Branches')).toHaveCount(10);
  await pager('branches').getByLabel('Page').fill('21');
  await page.getByRole('button', { name: /^Branch 205/ }).click();
  await expect(bench.result).toContainText('Declined question 205.');
  await expect(pager('rounds')).toContainText('201–205 of 205 rounds');

  await bench.button('Previous', pager('rounds')).press('Enter');
  await expect(items('Rounds').first()).toContainText('Question 181?');
  await page.keyboard.press('Enter');
  await expect(items('Rounds').first()).toContainText('Question 161?');
  await expect(items('Rounds')).toHaveCount(20);
  await bench.expectAccessible();

  await bench.button('Compare with branch 204').click();
  await expect(page.getByRole('table', { name: 'Comparison' })).toContainText('.rounds[203].answer.action');
});

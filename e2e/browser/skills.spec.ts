import { expect, ownServer, test } from './fixture.ts';

test('skills are listed, read on demand, verified, and opened by URI', async ({ open, page }) => {
  const bench = await open('--', ...ownServer('skilled'));
  const { result } = bench;
  const skills = page.getByRole('listbox', { name: 'Skills' });
  const skill = page.getByRole('region', { name: 'Skill', exact: true });
  const file = (name: string) => skill.getByRole('treeitem').filter({ hasText: name });
  await expect(skills.getByRole('option')).toHaveText([/^billing\/refunds/, /^support\/refunds/, /^daily.*dynamic/]);

  await skills.getByText('billing/refunds').click();
  await expect(result).toContainText('Not read yet');
  await expect(bench.traffic).not.toContainText('resources/read');
  await bench.button('Read SKILL.md').click();
  await expect(file('SKILL.md').getByText('verified', { exact: true })).toBeVisible();
  await expect(result).toContainText('others (../../support/refunds/SKILL.md) and [image not loaded');
  await bench.button('the guide', result).click();
  await expect(result.getByRole('alert')).toContainText('This file has 33 bytes, but the manifest says 30.');
  await expect(result).toContainText('Refund [everything](../SKILL.md).');
  await expect(file('guide.md')).toContainText('unverified');
  await expect(skills.getByRole('option').first().getByRole('img', { name: 'Finding: error' })).toBeVisible();
  await bench.expectAccessible();

  await skills.getByText('daily', { exact: true }).click();
  await bench.button('Read the directory').click();
  await file('days/').click();
  await expect(file('today.md')).toBeVisible();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(result).toContainText(/no digest.*Quiet\./);

  await bench.button('Open a skill by URI…').click();
  await page.getByRole('textbox', { name: 'Skill URI' }).fill('skill://hidden');
  await page.keyboard.press('Enter');
  await expect(skill).toContainText('not listed');
  await file('SKILL.md').click();
  await expect(result).toContainText('Found by its URI.');

  await bench.button('Overview').click();
  await bench.button('Verify skills too').click();
  await expect(page.getByRole('region', { name: 'Findings' })).toContainText('5 skill files');
  await page.getByRole('checkbox', { name: /skills/i }).click();
  await expect(skills).toBeHidden();
});

import { expect, type Page } from '@playwright/test';
import axeCore, { type RunOptions } from 'axe-core';

declare const axe: typeof axeCore;

const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

/** Runs axe in dark for what colour can change, and then in light for everything. */
export async function expectAccessible(page: Page, within = 'html'): Promise<void> {
  // Axe is large, so each document loads it once.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axeCore.source);
  const faults: string[] = [];
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    // The only frames are apps, which are their servers' own.
    const options: RunOptions = { resultTypes: ['violations'], iframes: false };
    if (colorScheme === 'dark') options.runOnly = COLOUR_RULES;
    const violations = await page.evaluate(async (asked) => (await axe.run(...asked)).violations, [
      within,
      options,
    ] as const);
    for (const { id, nodes } of violations)
      faults.push(`${colorScheme} ${id}: ${nodes.map(({ html }) => html.slice(0, 200)).join(' | ')}`);
  }
  expect(faults).toEqual([]);
}

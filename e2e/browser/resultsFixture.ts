import type { Locator } from '@playwright/test';
import { test as base, ownServer } from './fixture.ts';

export { expect } from './fixture.ts';

export const test = base.extend<{ run: (tool: string) => Promise<Locator> }>({
  run: async ({ open }, use) => {
    const bench = await open('--', ...ownServer('contents'));
    await use((tool) => bench.run(tool));
  },
});

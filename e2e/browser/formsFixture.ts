import { Bench, test as base, ownServer, Processes } from './fixture.ts';
import { FormDriver } from './formsDriver.ts';

/** The tests of one worker share a bridge. Each has a browser context, and so drafts, of its own. */
export const test = base.extend<{ openForm: (tool: string) => Promise<FormDriver> }, { schemasLink: string }>({
  schemasLink: [
    ({}, use) => Processes.provide(async (processes) => use(await processes.bridge('--', ...ownServer('schemas')))),
    { scope: 'worker' },
  ],
  openForm: ({ page, schemasLink }, use) =>
    use(async (tool) => {
      await page.goto(schemasLink);
      await new Bench(page).choose(tool);
      return new FormDriver(page);
    }),
});

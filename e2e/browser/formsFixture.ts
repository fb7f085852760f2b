import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { test as base } from '@playwright/test';
import { FormDriver } from './formsDriver.ts';

const built = (path: string) => fileURLToPath(new URL(path, import.meta.url));

async function linkIn(output: NodeJS.ReadableStream): Promise<string> {
  for await (const line of createInterface({ input: output })) {
    const link = /http:\/\/\S+/.exec(line)?.[0];
    if (link) return link;
  }
  throw new Error('The bridge ended without printing its link.');
}

/** The tests of one worker share a bridge. Each has a browser context, and so drafts, of its own. */
export const test = base.extend<{ openForm: (tool: string) => Promise<FormDriver> }, { schemasLink: string }>({
  schemasLink: [
    async ({}, use) => {
      const home = await mkdtemp(join(tmpdir(), 'wirebench-forms-'));
      const server = [process.execPath, built('../.build/servers/schemas.js')];
      const bridge = spawn(
        process.execPath,
        [built('../../dist/wirebench.js'), '--port', '0', '--no-open', '--', ...server],
        {
          env: { ...process.env, WIREBENCH_HOME: home },
          stdio: ['ignore', 'pipe', 'inherit'],
        },
      );
      const exited = once(bridge, 'exit');
      await use(await linkIn(bridge.stdout));
      bridge.kill();
      await exited;
      await rm(home, { recursive: true });
    },
    { scope: 'worker' },
  ],
  openForm: ({ page, schemasLink }, use) =>
    use(async (tool) => {
      await page.goto(schemasLink);
      await page.getByRole('searchbox', { name: 'Filter', exact: true }).fill(tool);
      await page.getByRole('listbox', { name: 'Tools' }).getByText(tool, { exact: true }).click();
      return new FormDriver(page);
    }),
});

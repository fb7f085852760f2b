import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { installPublished } from '../installs.ts';
import type { Driver } from './driver.ts';

/** Keeps it away from the system's keychain. */
const env = { MCP_INSPECTOR_SECRET_STORE: 'memory' };

/** Clicks in the first frame that has the control, so that automation adds no waiting. */
async function clickAtOnce(page: Page, selector: string): Promise<void> {
  await page.waitForFunction((css) => {
    const control = document.querySelector<HTMLElement>(css);
    control?.click();
    return control !== null;
  }, selector);
}

export function inspector(): Driver {
  const installed = installPublished('@modelcontextprotocol/inspector', '2.19.0');
  const bin = join(installed.packageDir, 'clients/launcher/build/index.js');
  return {
    name: 'Inspector',
    installed,
    selectors: {
      toolRow: 'button.list-item',
      result: '[data-testid="tools-stacked-column"]',
      question: '[role="dialog"]',
    },
    launch: ({ server, era, port }) => ({
      args: [bin, '--web', '--protocol-era', era, '--', ...server],
      env: {
        ...env,
        HOST: '127.0.0.1',
        MCP_AUTO_OPEN_ENABLED: 'false',
        CLIENT_PORT: String(port),
        MCP_SANDBOX_PORT: String(port + 1),
        MCP_APP_ORIGIN_PORT: String(port + 2),
      },
    }),
    call({ server, era }, tool, json) {
      const request = ['--method', 'tools/call', '--tool-name', tool, '--tool-args-json', json];
      return { args: [bin, '--cli', ...server, '--', '--protocol-era', era, ...request], env };
    },
    async connect(page) {
      await clickAtOnce(page, 'input[aria-label^="Connect or disconnect"]');
      await clickAtOnce(page, 'input[type="radio"][value="Tools"]');
    },
    showTraffic: (page) => clickAtOnce(page, 'input[type="radio"][value="Protocol"]'),
    async downloadTraffic(page) {
      await page.getByRole('button', { name: 'More actions' }).click();
      await page.getByRole('menuitem', { name: 'Export' }).click();
    },
    filter: (page) => page.locator('input[placeholder="Search tools..."]'),
    runButton: (page) => page.locator('button', { hasText: 'Execute Tool' }),
    acceptButton: (page) => page.getByRole('dialog').getByRole('button', { name: 'Submit' }),
  };
}

import { join } from 'node:path';
import { installCheckout } from '../installs.ts';
import type { Driver, Target } from './driver.ts';

const REVISIONS = { legacy: '2025-11-25', modern: '2026-07-28' };
const RESULT = '[aria-label="Result"]';

const targetArgs = ({ server, era }: Target) => ['--protocol', REVISIONS[era], '--', ...server];

/** This checkout, packed and installed as a user would get it. */
export function wirebench(): Driver {
  const installed = installCheckout();
  const bin = join(installed.packageDir, 'dist/wirebench.js');
  return {
    name: 'Wirebench',
    installed,
    selectors: { toolRow: '[role="listbox"][aria-label="Tools"] [role="option"]', result: RESULT, question: RESULT },
    launch: (target) => ({ args: [bin, '--port', String(target.port), '--no-open', ...targetArgs(target)] }),
    call: (target, tool, json) => ({ args: [bin, 'call', tool, '--args', json, ...targetArgs(target)] }),
    reopen: (target, path) => ({ args: [bin, path, '--port', String(target.port), '--no-open'] }),
    check: (target) => ({ args: [bin, 'check', '--json', ...targetArgs(target)] }),
    async downloadTraffic(page) {
      await page.getByRole('button', { name: 'Share', exact: true }).click();
      await page.getByRole('radio', { name: 'Recording', exact: true }).check();
      await page.getByRole('button', { name: 'Download', exact: true }).click();
    },
    filter: (page) => page.getByRole('searchbox', { name: 'Filter', exact: true }),
    runButton: (page) => page.getByRole('button', { name: 'Run', exact: true }),
    acceptButton: (page) => page.locator(RESULT).getByRole('button', { name: 'Accept', exact: true }),
  };
}

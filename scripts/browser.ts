import { existsSync } from 'node:fs';
import { findChromium } from '../e2e/support/chromium.ts';
import { PNPM, sh } from './shell.mjs';

/** Installs a Chromium for the browser tests and the benchmark, unless the machine has one. */
export function ensureBrowser(): void {
  if (findChromium()) return;
  if (process.getuid?.() === 0 && existsSync('/usr/bin/apt-get')) {
    sh(
      'apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends chromium-headless-shell',
    );
  } else {
    sh(`${PNPM} --filter @wirebench/e2e exec playwright install chromium`);
  }
}

// Installs and builds the workspace. Like every script here, it expects to run in the root, as npm arranges.
import { readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { PNPM, sh } from './shell.mjs';

/** Written last, so its age is that of the last complete build. */
export const NOTICES = 'dist/THIRD-PARTY-NOTICES.txt';
const SOURCES = ['apps', 'packages', 'package.json', 'pnpm-lock.yaml'];

/**
 * The stdin and stdout of `npm start` and `npm pack` belong to the product, so tools get only stderr.
 * @type {import('node:child_process').StdioOptions}
 */
const stdio = ['ignore', 2, 2];

export function install() {
  const env = { ...process.env, WIREBENCH_INSTALLING: '1' };
  sh(`${PNPM} install --frozen-lockfile --config.confirm-modules-purge=false`, { stdio, env });
}

export function build({ quiet = false } = {}) {
  rmSync('dist', { recursive: true, force: true });
  sh(`${PNPM} --recursive build`, { stdio: quiet ? ['ignore', 'pipe', 2] : stdio });
  sh('node scripts/run-ts.mjs scripts/notices.ts', { stdio });
}

/**
 * @param {string} path
 * @returns {number}
 */
function lastChange(path) {
  const stat = statSync(path);
  const entries = stat.isDirectory() ? readdirSync(path).filter((name) => name !== 'node_modules') : [];
  return Math.max(stat.mtimeMs, ...entries.map((name) => lastChange(join(path, name))));
}

export function buildIfStale() {
  const built = statSync(NOTICES, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (SOURCES.every((path) => lastChange(path) < built)) return;
  install();
  console.error('Building Wirebench …');
  build({ quiet: true });
}

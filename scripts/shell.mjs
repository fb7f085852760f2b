import { spawnSync } from 'node:child_process';

/** The pinned pnpm, by way of npx: a fresh machine has only npm. In a global install from git, npx would inherit `--global`. */
export const PNPM = 'npx --yes --global=false pnpm@12.31.0';

/**
 * Runs a command line, and ends this process if it fails, showing any output that was held back.
 * @param {string} command
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function sh(command, options) {
  const { status, stdout } = spawnSync(command, { shell: true, stdio: 'inherit', ...options });
  if (status === 0) return;
  if (stdout) process.stderr.write(stdout);
  console.error(`Failed: ${command}`);
  process.exit(status ?? 1);
}

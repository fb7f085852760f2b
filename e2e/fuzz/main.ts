// Runs the suite's own property tests for longer, and with seeds that they have not seen.
import { spawnSync } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';

const USAGE = `Usage: npm run fuzz -- [--minutes N] [--seed N] [PATH...]

  --minutes N   start new rounds for this long (5)
  --seed N      replay the round of this seed
  PATH          only the test files whose path holds this`;

function refuse(problem: string): never {
  console.error(`${problem}\n\n${USAGE}`);
  process.exit(2);
}

function parseFlags() {
  try {
    const options = { minutes: { type: 'string', default: '5' }, seed: { type: 'string' } } as const;
    return parseArgs({ allowPositionals: true, options });
  } catch (error) {
    return refuse((error as Error).message);
  }
}

const testsIn = (folder: string): string[] =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return entry.name === 'node_modules' ? [] : testsIn(path);
    return entry.name.endsWith('.test.ts') && readFileSync(path, 'utf8').includes('fc.assert(') ? [path] : [];
  });

const { values: flags, positionals: wanted } = parseFlags();
if (!(Number(flags.minutes) >= 0 && /^\d*$/.test(flags.seed ?? ''))) refuse('--minutes and --seed take numbers.');
const files = ['apps', 'packages', 'e2e/fuzz']
  .flatMap(testsIn)
  .filter((path) => wanted.length === 0 || wanted.some((part) => path.includes(part)));
if (files.length === 0) refuse('No property test has such a path.');

const deadline = Date.now() + Number(flags.minutes) * 60_000;
do {
  const seed = flags.seed ?? String(randomInt(2 ** 31));
  console.log(`Seed ${seed}, ${files.length} files`);
  const vitest = ['node_modules/vitest/vitest.mjs', 'run', '--config', 'e2e/fuzz/vitest.config.ts', ...files];
  const { status } = spawnSync(process.execPath, vitest, {
    stdio: 'inherit',
    env: { ...process.env, FUZZ_SEED: seed },
  });
  if (status !== 0) {
    console.error(`Seed ${seed} failed. To replay it: npm run fuzz -- --seed ${seed} [the file's path]`);
    process.exit(1);
  }
} while (flags.seed === undefined && Date.now() < deadline);

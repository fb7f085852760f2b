import { availableParallelism } from 'node:os';
import { defaultExclude, defineConfig } from 'vitest/config';

/** These folders touch no file, socket or process, so their tests can share a worker and what it has loaded. */
const PURE = ['{packages/wire,packages/rules,apps/web}/**/*.test.ts'];

export default defineConfig({
  test: {
    // Many tests wait on a process, so the default of one worker on two cores would leave them idle.
    maxWorkers: availableParallelism() + 1,
    // Generous, because the machine may be busy.
    testTimeout: 60_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
    projects: [
      {
        extends: true,
        test: { name: 'pure', include: PURE, isolate: false, setupFiles: 'e2e/support/shared-worker.ts' },
      },
      {
        extends: true,
        test: { name: 'node', include: ['{apps,packages,e2e}/**/*.test.ts'], exclude: [...defaultExclude, ...PURE] },
      },
    ],
  },
});

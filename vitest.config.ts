import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Many tests wait on a process, so the default of one worker on two cores would leave them idle.
  test: {
    maxWorkers: availableParallelism() + 1,
    include: ['{apps,packages,e2e}/**/*.test.ts'],
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});

import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{apps,packages,e2e}/**/*.test.ts'],
    setupFiles: ['e2e/fuzz/reseed.ts'],
    reporters: ['dot'],
    testTimeout: 600_000,
  },
});

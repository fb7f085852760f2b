// Undoes what a test file may set for itself, before the next one runs in the same worker.
import fc from 'fast-check';
import { afterAll, vi } from 'vitest';

afterAll(() => {
  vi.useRealTimers().unstubAllEnvs().unstubAllGlobals();
  fc.resetConfigureGlobal();
});

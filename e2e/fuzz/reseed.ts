// Gives every property the round's seed and more runs, whatever its test asks for.
import type FastCheck from 'fast-check';
import { vi } from 'vitest';

vi.mock('fast-check', async (original) => {
  const TIMES = 10;
  const actual = await original<{ default: typeof FastCheck }>();
  const fc = actual.default;
  const assert = (property: FastCheck.IRawProperty<unknown>, asked: FastCheck.Parameters<unknown> = {}) => {
    const numRuns = (asked.numRuns ?? fc.readConfigureGlobal().numRuns ?? 100) * TIMES;
    return fc.assert(property, { ...asked, numRuns, seed: Number(process.env.FUZZ_SEED) });
  };
  return { ...actual, default: { ...fc, assert } };
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { jsonString } from '../../../../packages/wire/src/json/arbitrary.ts';
import { decodeString } from './decode.ts';
import { finish } from './finish.ts';

test('a string decodes as JSON.parse has it, wherever the steps fall, and shows its beginning meanwhile', () => {
  fc.assert(
    fc.property(jsonString, fc.integer({ min: 1, max: 20 }), (string, step) => {
      const decode = () => decodeString(`["\\\\",${string}]`, { start: 6, end: 6 + string.length }, step);
      const value = String(JSON.parse(string));
      expect(finish(decode())).toBe(value);
      for (const head of decode()) expect(value.slice(0, head.length)).toBe(head);
    }),
    { seed: 1, numRuns: 3000 },
  );
});

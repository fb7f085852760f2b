import { expect, test } from 'vitest';
import { demoTarget } from '../cli/target.ts';
import { serverKey } from './server-key.ts';

test('a command is another server in another folder, and the demo is not', () => {
  const keysOf = (args: string[]) =>
    new Set(['/a', '/b'].map((cwd) => serverKey(undefined, { ...demoTarget(), args, cwd })));
  expect([keysOf(['shop.js']).size, keysOf(demoTarget().args).size]).toEqual([2, 1]);
});

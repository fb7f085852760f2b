import { kindOf, namedParams } from '@wirebench/wire';
import { UsageError } from './exit.ts';
import { jsonFlag } from './flags.ts';
import { parsePairs, withPairs } from './pairs.ts';
import type { Session } from './session.ts';

/** Checks `name=value` words and `--args` at once, and gives what makes a call's params once the server is there. */
export function toolParams(tool: string, words: string[], args?: string): (session: Session) => Promise<string> {
  const pairs = parsePairs(words);
  const written = jsonFlag('--args', args) ?? '{}';
  if (pairs.size > 0 && kindOf(written) !== 'object')
    throw new UsageError('--args must be an object to be combined with name=value.');
  return async (session) =>
    namedParams(tool, pairs.size > 0 ? withPairs(written, pairs, await session.inputSchema(tool)) : written);
}

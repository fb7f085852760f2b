import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { ServerSpec, Target } from '@wirebench/wire';
import { demoTarget } from '../cli/target.ts';

/**
 * What a server's muted rules and saved calls are kept under: a saved server's name, or else a digest of where it is.
 * `target` has its secrets masked.
 */
export function serverKey(spec: ServerSpec | undefined, target: Target): string {
  if (spec?.saved !== undefined) return `saved ${spec.saved}`;
  // The demo is the same server in any folder, and wherever Wirebench is installed.
  if (target.transport === 'stdio' && isDeepStrictEqual(target.args, demoTarget().args)) return 'demo';
  const place =
    target.transport === 'http' ? [target.url] : [target.cwd ?? process.cwd(), target.command, ...target.args];
  return createHash('sha256').update(JSON.stringify(place)).digest('hex').slice(0, 32);
}

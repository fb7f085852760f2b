import type { Call } from '@wirebench/wire';

/** Opens a recorded call on a connection of our own. */
export function TryInWorkbench(_: { call: Call }) {
  return null;
}

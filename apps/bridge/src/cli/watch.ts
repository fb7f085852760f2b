import type { Workbench } from '../server/workbench.ts';

export const WATCH_FLAGS = {} as const;

export const WATCH_HELP = '';

/** Acts on the watch flags for the server that the command line opened, if it opened one. */
export async function startWatching(
  _workbench: Workbench,
  _server: string | undefined,
  _flags: object,
): Promise<void> {}

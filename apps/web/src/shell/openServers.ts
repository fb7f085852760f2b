import type { ServerState } from '@wirebench/wire';
import { servers } from '../source/live.ts';
import { select } from '../source/selection.ts';

export const stateOf = (id: string | undefined) => servers.get()?.find((server) => server.id === id);

/** A part of any server's state, which is undefined unless it is open. `pick` must return an existing value. */
export const useStateOf = <Part>(id: string | undefined, pick: (server: ServerState | undefined) => Part): Part =>
  servers.use(() => pick(stateOf(id)));

export const useIsOpen = (id: string | undefined): boolean => useStateOf(id, Boolean);

/** Opens a server's tab as soon as the page knows of it. */
export async function showServer(id: string): Promise<void> {
  await servers.until(() => stateOf(id) !== undefined);
  select({ server: id });
}

// The servers that this page showed when it lost its bridge. A restarted bridge knows nothing of them.
import { isLiveTab } from '@wirebench/wire';
import { link, servers, source } from '../source/live.ts';
import { currentSelection, type Selection, select } from '../source/selection.ts';
import { createStore } from '../ui/store.ts';
import { stateOf } from './openServers.ts';

// The session's storage outlasts the opening of a new launch link in this tab, and reaches no other.
const KEY = 'wirebench.leftBehind';

export interface LeftServer {
  id: string;
  name: string;
  target: string;
  path: string;
  /** Set on the one that was on show. */
  selection?: Selection;
}

export const leftBehind = createStore<LeftServer[]>(
  source.offline ? [] : (JSON.parse(sessionStorage.getItem(KEY) ?? '[]') as LeftServer[]),
);

export function keepLeft(which: (server: LeftServer) => boolean, more: LeftServer[] = []): void {
  const kept = [...leftBehind.get().filter(which), ...more];
  if (kept.length + leftBehind.get().length === 0) return;
  leftBehind.set(kept);
  sessionStorage.setItem(KEY, JSON.stringify(kept));
}

function remember(): void {
  const selection = currentSelection();
  const shown = (servers.get() ?? []).filter(isLiveTab).map(({ id, name, target, recording: { path } }) => ({
    id,
    name,
    target: JSON.stringify(target),
    path,
    selection: selection.server === id ? selection : undefined,
  }));
  if (shown.length > 0) keepLeft(() => false, shown);
}

link.watch(() => link.get() !== 'open' && remember());
// Where only the socket had dropped, they are still there.
servers.watch(() => keepLeft(({ id }) => !stateOf(id)));

/** Opens a server's tab at the item that was on show before the restart, if that was the same server's. */
export function resume(id: string): void {
  const target = JSON.stringify(stateOf(id)?.target);
  const { kind, item } = leftBehind.get().find((left) => left.target === target)?.selection ?? {};
  select({ server: id, ...(kind && { kind, item }) }, 'replace');
}

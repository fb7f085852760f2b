import { asObject, type JsonObject } from '@wirebench/wire';
import type { Watcher } from '../group.ts';
import { perSession, type Session } from '../session.ts';

/** Keeps the part of each listed tool that `pick` gives, for as long as the listing can be trusted. */
export function knownTools<T>(pick: (tool: JsonObject) => T | undefined) {
  const toolsOf = perSession(() => new Map<string, T>());
  const hooks = {
    entry: ({ item, name, value }, { session }) => {
      if (item.kind !== 'tools') return;
      // Of two tools with one name, nothing says which is called.
      const picked = item.key === name ? pick(asObject(value)) : undefined;
      if (picked === undefined) toolsOf(session).delete(name);
      else toolsOf(session).set(name, picked);
    },
    notices: (method) => method === 'notifications/tools/list_changed',
    notification: ({ session }) => toolsOf(session).clear(),
  } satisfies Watcher;
  return { hooks, get: (session: Session, name: string | undefined) => toolsOf(session).get(name ?? '') };
}

import type { Report, Watcher } from '../group.ts';
import { perSession } from '../session.ts';
import { quote } from '../words.ts';
import { R } from './rules.ts';

/** Compares each listing of tools with the one before it. After a restart, the author may have moved them. */
export function watchOrder(report: Report): Watcher {
  const lastOf = perSession((): { keys: string[] } => ({ keys: [] }));
  return {
    list({ kind, entries }, { session }) {
      if (kind !== 'tools') return;
      const last = lastOf(session);
      const before = last.keys;
      last.keys = entries.map(({ item }) => item.key);
      const index = last.keys.findIndex((key, at) => key !== before[at]);
      const moved = entries[index];
      if (!moved || before.length !== entries.length || new Set([...before, ...last.keys]).size > before.length) return;
      const message = `tools/list gave the same tools in a different order: ${quote(moved.name)} is now where ${quote(before[index])} was.`;
      report(R['list-order'], message, { seq: moved.seq, path: moved.path, key: 'order' });
    },
  };
}

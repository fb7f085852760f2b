// The page's one source, and the state and query cache that follow it.
import { notifyManager, QueryClient, replaceEqualDeep } from '@tanstack/react-query';
import type { Queries, ServerState } from '@wirebench/wire';
import { source } from '#source';
import { createStore } from '../ui/store.ts';
import type { Link } from './source.ts';

export { source };
export const link = createStore<Link>('connecting');
export const servers = createStore<ServerState[] | undefined>(undefined);

// The default, a timer, would often cost a frame between a result and its paint.
notifyManager.setScheduler(queueMicrotask);

export const queries = new QueryClient({
  defaultOptions: {
    queries: { staleTime: Infinity, gcTime: 10_000, retry: false, networkMode: 'always' },
    mutations: { networkMode: 'always' },
  },
});

/** The version that each view follows, where that is not `seq`. */
const FOLLOWS: Partial<Record<keyof Queries, keyof ServerState['versions']>> = {
  catalogStart: 'catalog',
  catalog: 'catalog',
  definition: 'catalog',
  story: 'calls',
  calls: 'calls',
  hostTable: 'catalog',
  findings: 'findings',
  findingsOn: 'findings',
  itemMarks: 'findings',
};
export const viewKey = (server: string, name: keyof Queries, input: object) => [
  server,
  FOLLOWS[name] ?? 'seq',
  name,
  input,
];

source.subscribe({
  link(next) {
    link.set(next);
    if (next === 'open') void queries.invalidateQueries({ predicate: (query) => query.state.status === 'error' });
  },
  async state(next) {
    const before = servers.get();
    const refreshed = next.flatMap(({ id, versions }) => {
      const old = before?.find((server) => server.id === id)?.versions;
      const differs = (version: keyof typeof versions) => old && old[version] !== versions[version];
      // Rows carry the marks of findings.
      const changed = (['calls', 'catalog', 'findings', 'seq'] as const).filter(
        (version) => differs(version) || (version === 'seq' && differs('findings')),
      );
      return changed.map((version) => queries.invalidateQueries({ queryKey: [id, version] }));
    });
    // A new server's catalog is on its way while the page draws everything else.
    for (const { id } of next) {
      if (before?.some((server) => server.id === id)) continue;
      // In this order they are also refreshed, so the start never waits behind the whole.
      for (const name of ['catalogStart', 'catalog'] as const)
        void queries.prefetchQuery({
          queryKey: viewKey(id, name, {}),
          queryFn: () => source.ask(name, { server: id }),
        });
    }
    servers.set(replaceEqualDeep(before, next));
    await Promise.all(refreshed);
  },
});

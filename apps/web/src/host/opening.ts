// What the top bar needs of the host view before its code is loaded.
import { queryOptions } from '@tanstack/react-query';
import type { ServerState } from '@wirebench/wire';
import { queries, servers, source } from '../source/live.ts';
import { deferred } from '../ui/deferred.tsx';

export const HostView = deferred(async () => (await import('./HostView.tsx')).HostView);

/** Differs whenever a server comes, goes or lists anew. */
export const catalogsVersion = (all: ServerState[] | undefined) =>
  all?.map(({ id, connection, versions }) => [id, connection.status, versions.catalog]).join();

export const toolboxQuery = (version: string | undefined) =>
  queryOptions({
    queryKey: ['host', 'toolbox', version],
    queryFn: () => source.ask('toolbox', {}),
    structuralSharing: false,
  });

/** Gets the code and the toolbox while the pointer is still on its way to a click. */
export function prepareHostView(): void {
  HostView.preload();
  void queries.prefetchQuery(toolboxQuery(catalogsVersion(servers.get())));
}

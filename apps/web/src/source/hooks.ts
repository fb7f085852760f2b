import { useMutation, useQuery } from '@tanstack/react-query';
import type { Api, EventRef, InputOf, OutputOf, Queries, ServerState, WireEvent } from '@wirebench/wire';
import { createContext, useContext } from 'react';
import { queries, servers, source, viewKey } from './live.ts';

/** The server whose tab is open, as it was when the tab opened. */
export const ServerContext = createContext<ServerState | undefined>(undefined);

/** A part of the open server's state. `pick` must return an existing value, not build one. */
export function useServer<Part>(pick: (server: ServerState) => Part): Part {
  const opened = useContext(ServerContext);
  if (!opened) throw new Error('No server is open.');
  return servers.use((all) => pick(all?.find(({ id }) => id === opened.id) ?? opened));
}

export const useServerId = () => useServer(({ id }) => id);

/** Whether the open tab only reads a recording, so that nothing can be sent. */
export const useRecorded = () => useServer(({ connection }) => connection.status === 'recorded');

/** Whether the open tab's recording is over and all read, so that what is unanswered in it never will be. */
export const useEnded = () =>
  useServer(
    ({ connection, recording }) =>
      connection.status === 'recorded' && !recording.following && recording.progress === undefined,
  );

type Input<Name extends keyof Api> = Omit<InputOf<Name>, 'server'>;

export function ask<Name extends keyof Api>(server: string, name: Name, input: Input<Name>): Promise<OutputOf<Name>> {
  return source.ask(name, { ...input, server } as InputOf<Name>);
}

export const viewQuery = <Name extends keyof Queries>(server: string, name: Name, input: Input<Name>) => ({
  queryKey: viewKey(server, name, input),
  queryFn: () => ask(server, name, input),
});

/** A view of the open server's recording, kept current. With `keep`, the last answer stays while a new input loads. */
export function useView<Name extends keyof Queries>(
  name: Name,
  input: Input<Name>,
  { enabled = true, keep = false } = {},
) {
  return useQuery<OutputOf<Name>>({
    ...viewQuery(useServerId(), name, input),
    enabled,
    placeholderData: keep ? (last) => last : undefined,
  });
}

const eventQuery = (server: string, seq: number) => ({
  queryKey: [server, 'event', seq],
  queryFn: () => source.event(server, seq),
  structuralSharing: false,
  gcTime: 1000,
});

/** The event that a view mentions, fetched if it was too large to come with the view. */
export function useEvent(ref: EventRef | undefined): WireEvent | undefined {
  const { data } = useQuery({ ...eventQuery(useServerId(), ref?.seq ?? 0), enabled: ref !== undefined && !ref.event });
  return ref?.event ?? data;
}

export const loadEvent = async (server: string, ref: EventRef): Promise<WireEvent> =>
  ref.event ?? queries.fetchQuery(eventQuery(server, ref.seq));

/** A command to the open server. Its `error` is Wirebench's refusal, to be shown in place. */
export function useCommand<Name extends keyof Api>(name: Name) {
  const server = useServerId();
  const status = useServer(({ connection }) => connection.status);
  const command = useMutation({ mutationFn: (input: Input<Name>) => ask(server, name, input), onMutate: () => status });
  // A refusal such as "not connected" is out of date once the connection has changed.
  return { ...command, error: command.context === status ? command.error : null };
}

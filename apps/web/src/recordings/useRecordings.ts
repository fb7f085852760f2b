import { useMutation, useQuery } from '@tanstack/react-query';
import type { InputOf, RecordingCommands } from '@wirebench/wire';
import { queries, source } from '../source/live.ts';

const queryKey = ['recordings'];
const SUMMARIZING_MS = 300;
const IDLE_MS = 3000;

/** Other processes write recordings too, so the list is asked for again for as long as it shows. */
export const useRecordings = () =>
  useQuery({
    queryKey,
    queryFn: () => source.ask('listRecordings', {}),
    staleTime: 0,
    refetchInterval: ({ state: { data } }) =>
      !data?.problem && data?.recordings.some(({ pending, summary }) => pending && !summary) ? SUMMARIZING_MS : IDLE_MS,
  });

/** A command that changes the list. It is over when the list shows the change. */
export const useListCommand = <Name extends keyof RecordingCommands>(name: Name) =>
  useMutation({
    mutationFn: (input: InputOf<Name>) => source.ask(name, input),
    onSettled: () => queries.invalidateQueries({ queryKey }),
  });

import { useMutation, useQuery } from '@tanstack/react-query';
import type { InputOf, SavedCallCommands } from '@wirebench/wire';
import { ask } from '../source/hooks.ts';
import { queries } from '../source/live.ts';

/** A longer suite costs more to ask for, and takes longer to run. */
const whileRunning = (calls: number) => Math.min(150, 40 + calls / 10);
/** The person may change the file in an editor beside the page. */
const IN_VIEW_MS = 2000;

/** A server's saved calls, or a recording's calls as they would be sent to it. */
export const useSuite = (server: string, { recording, inView }: { recording?: string; inView?: boolean } = {}) =>
  useQuery({
    queryKey: [server, 'suite', recording],
    queryFn: () => ask(server, 'suite', { recording }),
    staleTime: 0,
    refetchInterval: ({ state: { data } }) =>
      data?.running !== undefined ? whileRunning(data.calls.length) : inView ? IN_VIEW_MS : false,
  });

/** A command that changes a suite. It is pending until the page has the suite as it is then. */
export const useSuiteCommand = <Name extends keyof SavedCallCommands>(server: string, name: Name) =>
  useMutation({
    mutationFn: (input: Omit<InputOf<Name>, 'server'>) => ask(server, name, input),
    onSettled: () => queries.invalidateQueries({ queryKey: [server, 'suite'] }),
  });

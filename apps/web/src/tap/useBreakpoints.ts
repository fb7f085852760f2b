import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { BreakpointState } from '@wirebench/wire';
import { ask, useServer, useServerId } from '../source/hooks.ts';

const NONE: BreakpointState = { breakpoints: [], held: [] };

export const useTapRunning = () => useServer(({ tap, recording }) => tap !== undefined && recording.following === true);

/** The tap's own word on its breakpoints. It records each change, which is the sign to ask again. */
export function useBreakpoints(): BreakpointState & { error: Error | null } {
  const server = useServerId();
  const running = useTapRunning();
  const { data, error } = useQuery({
    queryKey: [server, 'breakpoints', useServer(({ tap }) => tap?.version)],
    queryFn: () => ask(server, 'breakpoints', {}),
    enabled: running,
    placeholderData: keepPreviousData,
  });
  return { ...((running && data) || NONE), error };
}

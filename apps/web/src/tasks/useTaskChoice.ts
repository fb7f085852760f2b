import { taskSupportOf } from '@wirebench/wire';
import { useServer, useView } from '../source/hooks.ts';
import { useStored } from '../ui/useStored.ts';

/** Whether to run a tool as a task, where that is up to the client: in 2025-11-25, for a tool that allows both ways. */
export function useTaskChoice(place: string, definition: string) {
  const capabilities = useView('catalog', {}).data?.identity?.capabilities ?? {};
  const usable = useServer(
    ({ connection, settings }) =>
      connection.status === 'ready' && connection.era === 'legacy' && settings.features.includes('tasks'),
  );
  const [on = false, set] = useStored<boolean>(`task.${place}`);
  return usable && taskSupportOf(capabilities, definition) === 'optional' ? { on, set } : undefined;
}

// What is always on the page of tasks. The rest loads for a server that has them.
import { offersTasks } from '@wirebench/wire';
import { useServer, useView } from '../source/hooks.ts';
import { deferred } from '../ui/deferred.tsx';

const LeftTasks = deferred(async () => (await import('./OpenTasks.tsx')).LeftTasks);
const OpenTasks = deferred(async () => (await import('./OpenTasks.tsx')).OpenTasks);

const useUsable = () =>
  useServer(({ connection, settings }) => connection.status === 'ready' && settings.features.includes('tasks'));

export function TaskNotice() {
  const left = useServer(({ tasks }) => tasks?.some(({ call }) => call === undefined));
  return useUsable() && left && <LeftTasks />;
}

export function TaskOverview() {
  const offered = offersTasks(useView('catalog', {}).data?.identity?.capabilities ?? {});
  const any = useServer(({ tasks }) => Boolean(tasks?.length));
  return useUsable() && (offered || any) && <OpenTasks />;
}

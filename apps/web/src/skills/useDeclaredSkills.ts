import { declaredExtension, type JsonObject } from '@wirebench/wire';
import { useServer, useView } from '../source/hooks.ts';

/** The server's settings for skills, if it can be asked about them now. */
export function useDeclaredSkills(): JsonObject | undefined {
  const capabilities = useView('catalog', {}).data?.identity?.capabilities;
  const on = useServer(
    ({ connection, settings }) => connection.status === 'ready' && settings.features.includes('skills'),
  );
  return on && capabilities ? declaredExtension(capabilities, 'skills') : undefined;
}

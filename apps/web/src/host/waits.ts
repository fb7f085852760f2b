import type { Errand, ServerState } from '@wirebench/wire';

/** Whether its server has put a question to the person. */
export const asks = ({ state, server, request }: Errand, servers: ServerState[] = []): boolean =>
  state === 'running' &&
  servers.some(({ id, waiting }) => id === server?.id && waiting.some(({ call }) => call === request));

/** Goes to the first card that waits for the person. */
export function showWaiting(): void {
  const card = document.querySelector<HTMLElement>('.host-card[data-waits="true"]');
  card?.scrollIntoView({ block: 'nearest' });
  card?.focus();
}

import { once } from 'node:events';
import { createServer } from 'node:net';
import { onLoopback } from './loopback.ts';

/** server-everything does not say which port it got, so it cannot be given port 0. */
export async function freePort(): Promise<number> {
  const server = createServer();
  const { port } = new URL(await onLoopback(server));
  await once(server.close(), 'close');
  return Number(port);
}

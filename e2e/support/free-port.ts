import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';

/** server-everything does not say which port it got, so it cannot be given port 0. */
export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

import { once } from 'node:events';
import { type AddressInfo, type Server } from 'node:net';

/** Has a server listen on a free port of loopback, and gives its origin. */
export async function onLoopback(server: Server): Promise<string> {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { localhostHostValidation, localhostOriginValidation, toNodeHandler } from '@modelcontextprotocol/node';

export interface Listener {
  url: string;
  close(): Promise<void>;
}

/** Serves on loopback, refusing a foreign Host or Origin so that no web site can reach the shop through a browser. */
export async function listenOnLoopback(
  port: number,
  fetch: (request: Request) => Promise<Response>,
): Promise<Listener> {
  const guards = [localhostHostValidation(), localhostOriginValidation()];
  const handle = toNodeHandler({ fetch });
  const server = createServer((request, response) => {
    if (!guards.every((admits) => admits(request, response))) return;
    void handle(request, {
      // Node holds the head back until there is a body, and an event stream may start with a long silence.
      writeHead: (status, headers) => response.writeHead(status, headers).flushHeaders(),
      write: (chunk) => response.write(chunk),
      end: (chunk) => response.end(chunk),
      on: (event, listener) => response.on(event, listener),
      get destroyed() {
        return response.destroyed;
      },
    });
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async close() {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}

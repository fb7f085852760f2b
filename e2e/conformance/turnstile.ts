// The suite starts every scenario's client at once. On a small machine they would starve its servers past their
// timeouts, so each client waits here for a turn, and holds it until it exits.
import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { availableParallelism } from 'node:os';

/** Gives the port to wait at. */
export async function openTurnstile(): Promise<number> {
  let inLine: Socket[] = [];
  const admit = () => inLine.slice(0, availableParallelism() + 1).forEach((client) => client.write('.'));
  const server = createServer((client) => {
    inLine.push(client.resume());
    client
      .on('error', () => {})
      .on('close', () => {
        inLine = inLine.filter((each) => each !== client);
        admit();
      });
    admit();
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return (server.address() as AddressInfo).port;
}

export async function awaitTurn(port: number): Promise<void> {
  const socket = connect(port, '127.0.0.1');
  await once(socket, 'data');
  socket.unref();
}

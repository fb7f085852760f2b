import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { messageOf } from '@wirebench/wire';
import { UsageError } from '../cli/exit.ts';

const DEFAULT_PORT = 6280;
const PORTS_TO_TRY = 100;

/** Listens on loopback, and gives the port. With none wanted, a busy one moves on to the next. */
export async function listen(server: Server, wanted: number | undefined): Promise<number> {
  for (let port = wanted ?? DEFAULT_PORT; ; port++) {
    try {
      await once(server.listen(port, '127.0.0.1'), 'listening');
      return (server.address() as AddressInfo).port;
    } catch (error) {
      const busy = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
      if (busy && wanted === undefined && port < DEFAULT_PORT + PORTS_TO_TRY) continue;
      throw new UsageError(
        `Cannot listen on port ${port}: ${busy ? 'it is in use' : messageOf(error)}. --port 0 picks a free one.`,
      );
    }
  }
}

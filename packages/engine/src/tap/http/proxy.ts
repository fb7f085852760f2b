import { BoundedMap } from '@wirebench/wire';
import type { Tap } from '../tap.ts';
import type { OpenRequest } from '../witness.ts';
import type { Connections } from './connections.ts';
import type { EventRelay } from './event-relay.ts';
import type { Upstream } from './upstream.ts';

/** What the exchanges of one HTTP tap share. */
export interface Proxy {
  tap: Tap;
  upstream: Upstream;
  connections: Connections;
  /** Requests that the host is expected to send again, by what they said. */
  turnedBack: BoundedMap<string, OpenRequest>;
  /** The open streams that the host asked for with GET, by connection. */
  streams: Map<number, EventRelay>;
  /** Gives the `WWW-Authenticate` value that leads a host to sign in through the tap at `origin`. */
  challenge(value: string, origin: string): string;
}

import type { Header } from '@wirebench/wire';
import type { Trouble } from '../transports/transport.ts';

/** A 401 or 403 from the MCP server. */
export interface Challenge {
  url: URL;
  status: number;
  headers: Headers;
  /** What `Authorizer.headers` gave for the request that was refused. */
  sent: Header[];
  /** How often this request has been challenged, this time included. */
  tries: number;
  /** Aborted when the request is cancelled or its connection closes. */
  signal: AbortSignal;
}

/** What the HTTP transports need of a sign-in. It is not asked where the target has an Authorization header. */
export interface Authorizer {
  /** Credentials for a request to the server's own origin. A promise delays the request; it must not reject. */
  headers(method: string, url: URL): Header[] | Promise<Header[]>;
  /** Hears the head of every response from the server's own origin, which may hold a DPoP nonce. */
  responded(url: URL, headers: Headers): void;
  /** Whether a 403 with these headers is one that signing in may mend. Every 401 is. */
  mends(headers: Headers): boolean;
  /** Gives nothing if the request should be sent again, and else the reason why it failed. */
  challenged(challenge: Challenge): Promise<Trouble | undefined>;
  /** While this is true, no request times out. */
  readonly waiting: boolean;
}

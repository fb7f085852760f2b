import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { BoundedMap, type HttpTarget, messageOf, type TlsFiles } from '@wirebench/wire';
import { Network } from '../../http/network.ts';
import { Masker } from '../../recording/masker.ts';
import { Refusal } from '../../refusal.ts';
import { Tap, type TapOptions } from '../tap.ts';
import { Connections } from './connections.ts';
import type { Proxy } from './proxy.ts';
import { plainReply } from './response-relay.ts';
import { isBrowsersStep, SignInFront } from './sign-in-front.ts';
import { Trip } from './trip.ts';
import { Upstream } from './upstream.ts';

export interface HttpTapOptions extends TapOptions {
  port: number;
  tls?: TlsFiles;
  /** Gives the reason to turn a caller away. */
  refuse: (request: IncomingMessage) => { status: number; message: string } | undefined;
}

export interface HttpTap {
  /** What the host is to connect to. */
  url: string;
  recording: string;
  close(): void;
}

// A host would lose a request that it sent just as the tap dropped an idle socket.
const IDLE_MS = 3_600_000;

/**
 * A page's images, frames and links send no `Origin`, and would be served with the tap's own credentials.
 * Only browsers send `Sec-Fetch-Site`; a host that is built on one says `none`, and never navigates.
 */
function refusePage(request: IncomingMessage): ReturnType<HttpTapOptions['refuse']> {
  const { 'sec-fetch-site': site = 'none', 'sec-fetch-mode': mode } = request.headers;
  if ((site === 'none' && mode !== 'navigate') || isBrowsersStep(request)) return undefined;
  return {
    status: 403,
    message: 'Refused: a browser sent this (Sec-Fetch-Site). Give this URL to an MCP host instead.',
  };
}

/** A reverse proxy on loopback to one server. Rejects with a `Refusal` if it cannot listen. */
export async function tapHttp(target: HttpTarget, options: HttpTapOptions): Promise<HttpTap> {
  const server = createServer({ keepAliveTimeout: IDLE_MS, requestTimeout: 0, maxHeaderSize: 2 ** 16 });
  await once(server.listen(options.port, '127.0.0.1'), 'listening').catch((error: unknown) => {
    const busy = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    throw new Refusal(
      `Cannot listen on port ${options.port}: ${busy ? 'it is in use. Name another with --port.' : messageOf(error)}`,
    );
  });
  const { port } = server.address() as AddressInfo;
  const { pathname, origin } = new URL(target.url);
  const url = `http://127.0.0.1:${port}${pathname}`;
  if (origin === `http://127.0.0.1:${port}` || origin === `http://localhost:${port}`) {
    server.close();
    throw new Refusal(
      `The tap would lead to itself. --port is where the tap listens, and must differ from the server’s.`,
    );
  }
  const masker = new Masker(target, options.secrets);
  const tap = new Tap(masker, masker.url(url), options);
  const network = new Network({ masker, record: (body) => ({ event: { seq: tap.log.record(body) } }) }, options.tls);
  const upstream = new Upstream(target, network);
  const front = new SignInFront(upstream, tap.log);
  const proxy: Proxy = {
    tap,
    upstream,
    connections: new Connections(tap.witness),
    turnedBack: new BoundedMap(100),
    streams: new Map(),
    challenge: (value, own) => front.challenge(value, own),
  };

  server.on('request', (request: IncomingMessage, response: ServerResponse) => {
    const refused = request.url?.startsWith('/')
      ? (options.refuse(request) ?? refusePage(request))
      : { status: 400, message: 'Refused: this leads to one server, and is not a forward proxy.' };
    if (refused) {
      tap.log.record({ type: 'note', text: refused.message });
      plainReply(response, refused.status, refused.message);
    } else if (!front.takes(request, response)) new Trip(proxy, request, response).start();
  });
  const stop = (message: string) => {
    tap.breakpoints.clear();
    tap.witness.failAll({ kind: 'stopped', message });
    tap.log.record({ type: 'note', text: message });
    tap.close();
    server.close().closeAllConnections();
  };
  // A fault in the certificate files or proxy variables is told now, and not to the host.
  await network.route(upstream.url, true).catch((error: unknown) => {
    const { message } = upstream.trouble(error);
    stop(message);
    throw new Refusal(masker.text(message));
  });
  return { url, recording: tap.log.file.path, close: () => stop('The tap was stopped.') };
}

// One HTTP request and its response, recorded. Every header is set here, so that the recorded ones are all that were sent.
import type { ClientRequest, IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import type { Header, HttpLinks } from '@wirebench/wire';
import type { Trouble } from '../transports/transport.ts';
import type { Network } from './network.ts';
import { lookup, type Route } from './route.ts';
import { CONNECT_MS, networkTrouble, staleTrouble } from './trouble.ts';

export interface HttpRequest extends HttpLinks {
  conn: number;
  method: string;
  url: URL;
  /** Of two with one name, the later is sent. */
  headers: Header[];
  body?: string;
  /** Whether this host may see the client certificate. */
  identify: boolean;
  signal?: AbortSignal;
  refuse?: (address: string) => string | undefined;
  /** Called once the request's head is recorded, with its `seq`. */
  recorded?(http: number): void;
}

/** Takes a response's body. */
export interface Sink {
  /** Gives the reason if it will take no more. */
  push(chunk: Buffer): Trouble | undefined;
  end(complete: boolean): void;
}

/** With `broke`, the response is missing or incomplete. */
export type Ending = { response: IncomingMessage; broke?: undefined } | { response?: IncomingMessage; broke: Trouble };

export const ABORTED: Trouble = { kind: 'stopped', message: 'Wirebench closed the stream.' };

export const headersOf = ({ rawHeaders }: IncomingMessage): Header[] =>
  rawHeaders.flatMap((name, index): Header[] => (index % 2 === 0 ? [[name, rawHeaders[index + 1] ?? '']] : []));

function allHeaders({ url, headers, body }: HttpRequest): Header[] {
  const all: Header[] = [
    ['Host', url.host],
    ['Connection', 'keep-alive'],
    ['User-Agent', 'wirebench'],
    ...(body === undefined ? [] : [['Content-Length', String(Buffer.byteLength(body))] satisfies Header]),
    ...headers,
  ];
  return [...new Map(all.map((header) => [header[0].toLowerCase(), header])).values()];
}

/** Notes how far a new socket has got, and limits that wait: the system would allow minutes. */
function watchConnecting(network: Network, request: ClientRequest, socket: Socket): void {
  const secure = 'encrypted' in socket;
  if (request.reusedSocket || !(secure || socket.connecting)) return;
  const timer = setTimeout(() => {
    const code = socket.connecting ? 'ETIMEDOUT' : 'ERR_TLS_HANDSHAKE_TIMEOUT';
    request.destroy(Object.assign(new Error(`no answer in ${CONNECT_MS / 1000} s.`), { code }));
  }, CONNECT_MS);
  network.unanswered = socket.connecting ? 'TCP' : 'TLS';
  if (secure) socket.once('connect', () => (network.unanswered = 'TLS'));
  socket.once('close', () => clearTimeout(timer));
  socket.once(secure ? 'secureConnect' : 'connect', () => {
    network.unanswered = undefined;
    clearTimeout(timer);
  });
}

export function exchange(
  network: Network,
  request: HttpRequest,
  sinkFor: (response: IncomingMessage, http: number) => Sink,
): Promise<Ending> {
  const { recorder } = network;
  const { conn, method, url, body, purpose, carries, signal } = request;
  const headers = allHeaders(request);
  const http = recorder.record({ type: 'http-request', conn, method, url: url.href, headers, purpose, carries }).event
    .seq;
  request.recorded?.(http);

  return new Promise((resolve) => {
    let [sent, response, sink, proxy]: [ClientRequest?, IncomingMessage?, Sink?, URL?] = [];
    let over = false;
    const end = (ending: Ending) => {
      if (over) return;
      over = true;
      untrack();
      signal?.removeEventListener('abort', abort);
      const { broke } = ending;
      sink?.end(!broke);
      if (broke) sent?.destroy();
      recorder.record({ type: 'http-end', http, error: broke === ABORTED ? 'closed by Wirebench' : broke?.message });
      resolve(ending);
    };
    const abort = () => end({ response, broke: ABORTED });
    const fail = (error: unknown) => end({ response, broke: networkTrouble(url, error, proxy) });
    const untrack = network.track(abort);
    if (signal?.aborted) return abort();
    signal?.addEventListener('abort', abort);

    const receive = (head: IncomingMessage) => {
      const { statusCode: status = 0, statusMessage: statusText = '' } = head;
      response = head;
      recorder.record({ type: 'http-response', http, status, statusText, headers: headersOf(head) });
      sink = sinkFor(head, http);
      head
        .on('error', fail)
        .on('end', () => end({ response: head }))
        .on('data', (chunk: Buffer) => {
          const broke = over ? undefined : sink?.push(chunk);
          if (broke) end({ response, broke });
        });
    };
    const send = (route: Route) => {
      if (over) return;
      proxy = route.proxy;
      const options = { method, agent: route.agent, headers: Object.fromEntries(headers) };
      const outgoing = route.request(url, { ...options, lookup: lookup(request.refuse) });
      sent = outgoing;
      outgoing
        .on('socket', (socket) => watchConnecting(network, outgoing, socket))
        .on('proxyConnect', ({ statusCode = 200 }: { statusCode?: number }) => {
          // Else the proxy's refusal would pass for the server's response.
          if (statusCode !== 200) fail(Object.assign(new Error(`HTTP ${statusCode}`), { code: 'tunnel' }));
        })
        .on('response', receive)
        .on('error', (error) => {
          const broke = networkTrouble(url, error, proxy);
          const stale = !over && broke.cause === 'cut' && outgoing.reusedSocket && !response;
          // The other kept sockets are likely to be as dead.
          if (stale) route.dropUnused();
          end({ response, broke: stale ? staleTrouble(url) : broke });
        })
        .end(body === undefined ? undefined : Buffer.from(body));
    };
    network.route(url, request.identify).then(send).catch(fail);
  });
}

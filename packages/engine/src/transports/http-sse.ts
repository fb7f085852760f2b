// The deprecated HTTP+SSE transport: all that the server sends comes on one GET, whose first event says where to POST.
import type { Header, HttpTarget } from '@wirebench/wire';
import { isEventStream } from '../http/body.ts';
import { Endpoint, type HttpPeer } from '../http/endpoint.ts';
import { Aborts } from './aborts.ts';
import type { Outgoing, Transport, Trouble } from './transport.ts';

const ENDPOINT_MS = 5000;

const notSse = (message: string): Trouble => ({ kind: 'transport', cause: 'not-sse', message });

export class HttpSse implements Transport {
  private readonly endpoint: Endpoint;
  private readonly aborts = new Aborts();
  private readonly inbox: Promise<URL>;

  constructor(
    target: HttpTarget,
    private readonly peer: HttpPeer,
  ) {
    this.endpoint = new Endpoint(target, peer);
    this.inbox = new Promise((found) => this.aborts.run((signal) => this.listenFor(found, signal)));
  }

  send(frame: Outgoing): () => void {
    frame.record();
    const headers = (): Header[] => [['Content-Type', 'application/json'], ...frame.headers()];
    const control = this.aborts.run(async (signal) => {
      const url = await this.inbox;
      const trouble = await this.endpoint.travel({
        method: 'POST',
        url,
        headers,
        frame,
        signal,
        stream: { cursor: {} },
      });
      // The reply to a request that was accepted comes on the stream.
      if (!frame.wanted() || (trouble.httpStatus ?? 500) >= 300) frame.ended(trouble);
    });
    return () => control.abort();
  }

  async close(): Promise<void> {
    this.aborts.close();
  }

  private async listenFor(found: (inbox: URL) => void, signal: AbortSignal): Promise<void> {
    const { peer } = this;
    let from = this.endpoint.url;
    let [streaming, named] = [false, false];
    let timer: NodeJS.Timeout | undefined;
    const trouble = await this.endpoint.travel({
      method: 'GET',
      purpose: 'HTTP+SSE stream',
      shared: peer,
      headers: () => [['Accept', 'text/event-stream']],
      signal,
      head(response, url) {
        from = url;
        streaming = response.statusCode === 200 && isEventStream(response);
        const silent = notSse('The server opened an event stream, but sent no "endpoint" event on it.');
        if (streaming) timer = setTimeout(() => peer.closed(silent), ENDPOINT_MS);
      },
      stream: {
        cursor: {},
        oversize: (head) => peer.oversize(head),
        endpoint(uri) {
          clearTimeout(timer);
          const inbox = URL.parse(uri, from.href);
          if (inbox?.origin !== from.origin) {
            const message = `The server’s "endpoint" event names ${uri}, which is not on its own origin, ${from.origin}. Nothing was sent there.`;
            return { kind: 'transport', cause: 'foreign-endpoint', message };
          }
          named = true;
          found(inbox);
          return undefined;
        },
      },
    });
    clearTimeout(timer);
    const ended = trouble.cause === 'cut' ? 'was cut' : 'ended';
    if (named && trouble.kind === 'transport')
      peer.closed({ kind: 'transport', message: `The server’s event stream ${ended}, and the session with it.` });
    else if (trouble.kind === 'transport' && trouble.httpStatus !== undefined && trouble.httpStatus !== 403)
      peer.closed({ ...trouble, ...notSse(`No HTTP+SSE stream could be opened. ${trouble.message}`) });
    else peer.closed(trouble);
  }
}

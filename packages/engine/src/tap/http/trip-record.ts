import type { IncomingMessage } from 'node:http';
import { type Failure, type Header, headerIn } from '@wirebench/wire';
import { eventStream, isEventStream, wholeBody } from '../../http/body.ts';
import { headersOf, type Sink } from '../../http/exchange.ts';
import { statusTrouble } from '../../http/trouble.ts';
import { hideInTarget } from '../../recording/target-secrets.ts';
import { isSecretHeader } from '../../recording/secret-names.ts';
import {
  deliver,
  PIECE_BYTES,
  payloadOf,
  type Read,
  readFrame,
  recordNoise,
  type Trouble,
} from '../../transports/transport.ts';
import { fingerprint } from '../fingerprint.ts';
import type { OpenRequest } from '../witness.ts';
import type { Proxy } from './proxy.ts';
import type { RequestHead } from './upstream.ts';

/** After these, a host sends the same frame again: once it has signed in, or to where it was redirected. */
const AGAIN = new Set([307, 308, 401, 403]);
const HOST_LEFT: Failure = { kind: 'cancelled', message: 'The host closed the request’s stream.' };
const TOO_LARGE = 'An HTTP body past the limit of 256 MiB was passed on, but not recorded.';

/** Records one HTTP exchange that passes through a tap. */
export class TripRecord {
  /** 0 for a request that is no part of MCP. */
  conn = 0;
  private http = 0;
  private frame?: Read;
  /** The requests that it carries. */
  private requests: OpenRequest[] = [];
  /** The frame's earlier trip, which was turned back. */
  private earlier?: OpenRequest;
  /** Whether it belongs to the deprecated transport, whose replies come on another exchange. */
  sse?: true;
  private placed = false;
  begun = false;
  private response?: IncomingMessage;
  private sink?: Sink;
  /** The start of a response that was not a frame. */
  private refusal = '';

  constructor(
    private readonly proxy: Proxy,
    readonly head: RequestHead,
  ) {}

  /** Finds the connection, from the request's head and its whole body. */
  place(body: Buffer): void {
    if (this.placed) return;
    this.placed = true;
    const { connections, upstream, turnedBack, tap } = this.proxy;
    const { method, path, headers } = this.head;
    const [session, agent = ''] = [headerIn(headers, 'mcp-session-id'), headerIn(headers, 'user-agent')];
    const inbox = connections.find(upstream.url.origin + path);
    const atEndpoint = bare(path) === bare(upstream.url.pathname);
    const frame = method === 'POST' && body.length > 0 ? readFrame(body) : undefined;
    if (!(atEndpoint || inbox || session || frame?.text.includes('"jsonrpc"'))) return;
    this.frame = frame;
    const earlier = frame && turnedBack.size > 0 ? turnedBack.get(this.signature()) : undefined;
    if (earlier && tap.witness.isWaiting(earlier)) this.earlier = earlier;
    if (inbox) this.sse = true;
    // Only the deprecated transport begins with a GET, and so sends no revision with it.
    const opens = method === 'GET' && headerIn(headers, 'mcp-protocol-version') === undefined;
    this.conn =
      this.earlier?.conn ??
      inbox ??
      (session === undefined ? undefined : connections.ofSession(session)) ??
      (frame ? connections.ofFrame(agent, frame) : opens ? undefined : connections.latestOf(agent)) ??
      connections.open();
  }

  /** The request has gone to the server. A body that was answered or cut off while `unfinished` is not read as a frame. */
  sent(body: Buffer, how?: 'edited' | 'unfinished'): void {
    if (this.begun) return;
    this.begun = true;
    this.place(how === 'unfinished' ? Buffer.alloc(0) : body);
    const edited = how === 'edited' || undefined;
    const { log, witness } = this.proxy.tap;
    const { conn, earlier, frame } = this;
    const { method, path, headers } = this.head;
    this.learn(headers, path);
    const purpose = earlier ? 'sent again' : frame || method !== 'POST' ? undefined : 'no frame';
    const url = this.proxy.upstream.url.origin + path;
    const http = log.record({ type: 'http-request', conn, method, url, headers, purpose, carries: earlier?.seq });
    this.http = http;
    if (earlier) {
      this.requests = [earlier];
      this.proxy.turnedBack.delete(this.signature());
    } else if (frame) this.requests = witness.fromHost(conn, edited ? readFrame(body) : frame, { http, exact: edited });
    else if (body.length > 0) this.plainBody('client', body);
  }

  heard(response: IncomingMessage): void {
    const { connections, tap } = this.proxy;
    const { conn, http } = this;
    const { statusCode: status = 0, statusMessage: statusText = '', headers } = response;
    this.response = response;
    const all = headersOf(response);
    this.learn(all);
    tap.log.record({ type: 'http-response', http, status, statusText, headers: all });
    const session = headers['mcp-session-id'];
    if (conn > 0 && typeof session === 'string') connections.bind(session, conn);
    const reader = tap.witness.reader(conn, () => this.sse);
    const arrival = { seq: http, status };
    const endpoint = this.head.method === 'GET' ? (uri: string) => this.named(uri) : undefined;
    const listener = { cursor: {}, endpoint, oversize: () => this.tooLarge() };
    if (conn > 0 && isEventStream(response)) this.sink = eventStream(reader, arrival, listener);
    else
      this.sink = wholeBody(
        reader,
        http,
        () => {},
        (bytes) => {
          if (bytes.length === 0 || (conn > 0 && !AGAIN.has(status) && deliver(reader, readFrame(bytes), arrival)))
            return;
          this.refusal = bytes.toString('utf8', 0, 300);
          if (this.requests.length > 0 && !this.sse && !AGAIN.has(status)) recordNoise(reader, bytes, http);
          else this.plainBody('server', bytes);
        },
      );
  }

  /** The next part of the response's body, decoded. */
  push(chunk: Buffer): void {
    if (!this.sink?.push(chunk)) return;
    this.sink.end(false);
    this.sink = undefined;
    this.tooLarge();
  }

  tooLarge(): void {
    this.proxy.tap.log.record({ type: 'failure', kind: 'limit', message: TOO_LARGE, gap: true });
  }

  /** `broke` says who cut the exchange short, if anyone did. */
  end(broke?: Trouble | 'host'): void {
    const { tap, turnedBack } = this.proxy;
    const { response, requests, conn } = this;
    const status = response?.statusCode ?? 0;
    this.sink?.end(!broke);
    this.sink = undefined;
    tap.log.record({
      type: 'http-end',
      http: this.http,
      error: broke === 'host' ? 'closed by the host' : broke?.message,
    });
    const [first] = requests;
    if (first && requests.length === 1 && AGAIN.has(status)) return void turnedBack.set(this.signature(), first);
    if (this.sse && this.head.method === 'GET')
      return tap.witness.failAll(
        { kind: 'stopped', message: 'The event stream ended, and the session with it.' },
        conn,
      );
    // In the legacy revisions the end of a stream cancels nothing, and the reply may still come on another.
    const mayFollow = response && status < 300 && (this.sse || isEventStream(response));
    const failure = broke === 'host' ? HOST_LEFT : (broke ?? (response && statusTrouble(response, this.refusal)));
    for (const request of requests)
      if (failure && !(mayFollow && request.revision === undefined)) tap.witness.fail(request, failure);
  }

  private named(uri: string): undefined {
    const base = this.proxy.upstream.url.origin + this.head.path;
    this.sse = true;
    if (URL.canParse(uri, base)) this.proxy.connections.bind(new URL(uri, base).href, this.conn);
  }

  private signature(): string {
    return fingerprint(
      `${headerIn(this.head.headers, 'mcp-session-id')} ${this.sse && this.head.path} ${this.frame?.text}`,
    );
  }

  private plainBody(from: 'client' | 'server', bytes: Buffer): void {
    this.proxy.tap.log.record({
      type: 'http-body',
      http: this.http,
      from,
      ...payloadOf(bytes.subarray(0, PIECE_BYTES)),
    });
  }

  /** A server may repeat a credential in a payload, where its name does not give it away. */
  private learn(all: Header[], url = ''): void {
    const headers = all
      .filter(([name]) => isSecretHeader(name))
      .map(([name, value]): Header => [name, /^set-cookie$/i.test(name) ? value.replace(/;.*/s, '') : value]);
    hideInTarget({ transport: 'http', url, headers }, this.proxy.tap.log.masker.noteCredential, (text) => text);
  }
}

const bare = (path: string) => path.replace(/\/?(\?.*)?$/s, '');

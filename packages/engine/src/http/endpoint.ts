// Takes one request to an MCP server through redirects and sign-in challenges, and reads what comes back.
import type { IncomingMessage } from 'node:http';
import { type Header, type HttpLinks, type HttpTarget, webUrl } from '@wirebench/wire';
import {
  deliver,
  type Outgoing,
  type Peer,
  payloadOf,
  readFrame,
  recordNoise,
  type Trouble,
} from '../transports/transport.ts';
import { refusedAddress } from './address-check.ts';
import type { Authorizer } from './authorizer.ts';
import { basicAuthOf } from './basic-auth.ts';
import { eventStream, isEventStream, type StreamListener, wholeBody } from './body.ts';
import { ABORTED, exchange, headersOf, type Sink } from './exchange.ts';
import type { Network } from './network.ts';
import { isLasting, isRedirect, nextHop } from './redirects.ts';
import { statusTrouble } from './trouble.ts';

export interface HttpPeer extends Peer {
  readonly network: Network;
  readonly authorizer?: Authorizer;
  /** The headers of a request that carries no frame. */
  streamHeaders(): Header[];
  /** Hears whether the server could be reached. */
  reached(trouble: Trouble | undefined): void;
  /** The server has ended the session. Opens a new one, or gives the reason why not. */
  renew(): Promise<Trouble | undefined>;
}

export interface Trip extends HttpLinks {
  method: string;
  /** In place of the endpoint's own. */
  url?: URL;
  headers(url: URL): Header[];
  frame?: Outgoing;
  signal?: AbortSignal;
  stream: StreamListener;
  /** For a stream that all replies share. */
  shared?: Pick<Peer, 'arriving'>;
  head?(response: IncomingMessage, url: URL): void;
  /** Whether this refusal means that the session is gone. */
  expired?(status: number, body: string): boolean;
}

type Reaction = 'redirect' | 'challenge' | 'expired';

const UNREACHABLE: Trouble['cause'][] = ['name', 'refused', 'no-route', 'proxy'];

export class Endpoint {
  url: URL;
  /** The one origin that gets the configured headers, tokens and the client certificate. */
  private readonly origin: string;
  private readonly hostname: string;
  private readonly configured: Header[];
  private readonly authorizer?: Authorizer;

  constructor(
    target: HttpTarget,
    private readonly peer: HttpPeer,
  ) {
    const url = webUrl(target.url);
    if (!url) throw new Error(`${target.url} is not an http or https URL.`);
    this.configured = [...target.headers];
    const basic = basicAuthOf(url);
    if (basic) {
      peer.recorder.masker.learn({ ...target, headers: [basic] });
      this.configured.unshift(basic);
      url.username = url.password = '';
    }
    url.hash = '';
    this.url = url;
    this.origin = url.origin;
    this.hostname = url.hostname;
    if (!this.configured.some(([name]) => /^authorization$/i.test(name))) this.authorizer = peer.authorizer;
  }

  /** Gives what it means for a frame that is still unanswered at the end. The first request is recorded at once. */
  async travel(trip: Trip): Promise<Trouble> {
    const { method, frame, signal = new AbortController().signal } = trip;
    let { url = this.url, purpose } = trip;
    let repeatable = frame?.repeatable ?? true;
    for (let [hops, tries] = [0, 0]; ; ) {
      const own = url.origin === this.origin;
      let sent = (own && this.authorizer?.headers(method, url)) || [];
      if (sent instanceof Promise) {
        frame?.record();
        sent = await sent;
      }
      if (signal.aborted) return ABORTED;
      const { response, reaction, trouble } = await this.once({ ...trip, purpose }, url, sent);
      if (trouble.cause === 'stale' && repeatable) {
        [repeatable, purpose] = [false, 'again, on a new socket'];
        continue;
      }
      if (!response || !reaction || signal.aborted) return trouble;
      const status = response.statusCode ?? 0;
      if (reaction === 'expired') return { ...trouble, cause: 'expired' };
      if (reaction === 'challenge') {
        const headers = new Headers(headersOf(response));
        const failure = await this.authorizer?.challenged({ url, status, headers, sent, tries: ++tries, signal });
        if (failure) return failure;
        // The server's time starts again after a sign-in.
        frame?.heard();
        purpose = 'again, with credentials';
        continue;
      }
      const next = nextHop(method, url, response, ++hops);
      if (!(next instanceof URL)) return next;
      if (url === this.url && isLasting(status, url, next)) this.url = next;
      purpose = next.origin === this.origin ? 'redirected' : 'redirected to another origin, without credentials';
      url = next;
    }
  }

  private async once(trip: Trip, url: URL, credentials: Header[]) {
    const { peer } = this;
    const { method, frame, signal, purpose } = trip;
    const own = url.origin === this.origin;
    const overrides = frame?.overrides ?? [];
    const headers = [...trip.headers(url), ...(own ? this.configured : []), ...credentials, ...overrides].filter(
      ([name]) => !overrides.some(([other, value]) => value === '' && other.toLowerCase() === name.toLowerCase()),
    );
    let reaction: Reaction | undefined;
    let excerpt = '';
    const arriving = (bytes: number) => (frame ?? trip.shared)?.arriving(bytes);
    const unfinished = () => (excerpt = 'its stream ended inside an event, before the blank line that completes one.');
    const sinkFor = (response: IncomingMessage, seq: number): Sink => {
      const http = { seq, status: response.statusCode ?? 0 };
      peer.reached(undefined);
      frame?.heard();
      if (own) this.authorizer?.responded(url, new Headers(headersOf(response)));
      trip.head?.(response, url);
      if (isEventStream(response) && http.status !== 401)
        return eventStream(peer, http, { ...trip.stream, unfinished }, arriving);
      return wholeBody(peer, seq, arriving, (bytes) => {
        const start = http.status < 300 ? '' : bytes.toString('utf8', 0, 16_384);
        reaction = this.reactionTo(trip, response, own, start);
        if (bytes.length === 0) return;
        // A refusal that is acted on, or one of a GET or DELETE, answers no frame.
        const aside = reaction !== undefined || !frame;
        if (!aside && deliver(peer, readFrame(bytes), http)) return;
        if (aside || http.status === 202)
          peer.recorder.record({ type: 'http-body', http: seq, from: 'server', ...payloadOf(bytes) });
        else recordNoise(peer, bytes, seq);
        excerpt = peer.recorder.masker.text(bytes.toString('utf8', 0, 16_384)).slice(0, 300);
      });
    };
    const carries = frame?.seq ?? trip.carries;
    const recorded = (http: number) => frame?.record(http);
    // The host that the person chose may resolve to anything; one that a redirect named may not.
    const refuse = url.hostname === this.hostname ? undefined : refusedAddress;
    const request = { conn: peer.conn, method, url, headers, body: frame?.text, identify: own, signal, refuse };
    const { response, broke } = await exchange(peer.network, { ...request, purpose, carries, recorded }, sinkFor);
    if (broke && UNREACHABLE.includes(broke.cause)) peer.reached(broke);
    const trouble = broke ?? statusTrouble(response, excerpt);
    if (own || trouble.kind !== 'sign-in') return { response, reaction, trouble };
    const message = `The server redirected to ${url.href}, which wants credentials. They never follow a redirect to another origin.`;
    const elsewhere: Trouble = { ...trouble, kind: 'transport', message, cause: 'redirect', elsewhere: url.href };
    return { trouble: elsewhere };
  }

  private reactionTo(trip: Trip, response: IncomingMessage, own: boolean, body: string): Reaction | undefined {
    const status = response.statusCode ?? 0;
    if (isRedirect(response)) return 'redirect';
    if (trip.expired?.(status, body)) return 'expired';
    // Nobody should be asked to sign in only to say goodbye.
    if (!own || !this.authorizer || trip.method === 'DELETE') return undefined;
    const mendable = status === 401 || (status === 403 && this.authorizer.mends(new Headers(headersOf(response))));
    return mendable ? 'challenge' : undefined;
  }
}

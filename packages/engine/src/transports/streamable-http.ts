// Streamable HTTP: a POST for each frame. Legacy revisions add sessions, a GET stream and resumption.
import { setTimeout as sleep } from 'node:timers/promises';
import { type Header, type HttpTarget, LONGEST_TIMER_MS } from '@wirebench/wire';
import { within } from '../deadline.ts';
import { type Cursor, isEventStream } from '../http/body.ts';
import { Endpoint, type HttpPeer, type Trip } from '../http/endpoint.ts';
import { ABORTED } from '../http/exchange.ts';
import { Aborts } from './aborts.ts';
import type { Outgoing, Transport, Trouble } from './transport.ts';

const GOODBYE_MS = 1000;
const RETRY_MS = 1000;
const SHORTEST_RETRY_MS = 50;
const RESUME_TRIES = 3;
const LISTEN_TRIES = 6;

const OLD_TRANSPORT: Trouble = {
  kind: 'transport',
  cause: 'old-transport',
  answered: true,
  message: 'The server answered with the first event of the HTTP+SSE transport.',
};

const pause = (ms: number, signal: AbortSignal, ref = true) =>
  sleep(Math.min(Math.max(ms, SHORTEST_RETRY_MS), LONGEST_TIMER_MS), undefined, { signal, ref }).catch(() => {});

/** The specification asks for 404, and many servers that have restarted answer 400 in words. */
const sessionIsGone = (status: number, body: string) => status === 404 || (status === 400 && /session/i.test(body));

/** Its id is sent only to the origin that issued it. */
interface Session {
  id: string;
  origin: string;
}

export class StreamableHttp implements Transport {
  private readonly endpoint: Endpoint;
  private readonly aborts = new Aborts();
  private session?: Session;
  /** Set from the end of one session until the next is open. */
  private renewal?: { under?: Promise<Trouble | undefined> };
  private listening?: AbortController;

  constructor(
    target: HttpTarget,
    private readonly peer: HttpPeer,
  ) {
    this.endpoint = new Endpoint(target, peer);
  }

  send(frame: Outgoing): () => void {
    const control = this.aborts.run(async (signal) => frame.ended(await this.carry(frame, signal)));
    return () => control.abort();
  }

  listen(): void {
    this.listening?.abort();
    this.listening = this.aborts.run((signal) => this.keepListening(signal));
  }

  async close(): Promise<void> {
    this.aborts.close();
    if (!this.session) return;
    const goodbye = new AbortController();
    const headers = () => this.peer.streamHeaders();
    await within(
      GOODBYE_MS,
      this.travel({ method: 'DELETE', headers, signal: goodbye.signal, stream: { cursor: {} } }),
    );
    goodbye.abort();
  }

  private async carry(frame: Outgoing, signal: AbortSignal): Promise<Trouble> {
    const cursor: Cursor = {};
    const headers = (): Header[] => [
      ['Content-Type', 'application/json'],
      ['Accept', 'application/json, text/event-stream'],
      ...frame.headers(),
    ];
    const stream = { cursor, endpoint: () => OLD_TRANSPORT };
    const post = (purpose?: string) => this.travel({ method: 'POST', headers, frame, signal, stream, purpose });
    if (this.renewal && !frame.opening) {
      frame.record();
      const failure = await this.renew();
      if (failure) return failure;
    }
    const { session } = this;
    let trouble = await post();
    // The server has said that it did not act on the request, so it may be sent again.
    if (trouble.cause === 'expired' && !frame.opening)
      trouble = (await this.renew(session)) ?? (frame.wanted() ? await post('again, in the new session') : trouble);
    return frame.resumable && trouble.kind === 'transport' ? this.resume(frame, cursor, signal, trouble) : trouble;
  }

  /** A server may close a request's stream at any time, and go on with it when asked. */
  private async resume(frame: Outgoing, cursor: Cursor, signal: AbortSignal, cut: Trouble): Promise<Trouble> {
    let last = cut;
    for (let failures = 0; cursor.lastId !== undefined && frame.wanted() && failures < RESUME_TRIES; ) {
      await pause(cursor.retryMs ?? RETRY_MS, signal);
      if (signal.aborted) return ABORTED;
      if (!frame.wanted()) break;
      const stream = new AbortController();
      const leave = () => stream.abort();
      // Some servers keep a resumed stream open after its reply.
      void frame.settled.then(() => setTimeout(leave, SHORTEST_RETRY_MS).unref());
      signal.addEventListener('abort', leave);
      const { trouble, opened } = await this.stream(cursor, stream.signal, frame.seq);
      signal.removeEventListener('abort', leave);
      failures = opened ? 0 : failures + 1;
      last = { ...trouble, message: `The stream ended before the reply, and could not be resumed. ${trouble.message}` };
      if (trouble.kind !== 'transport' || (!opened && (trouble.httpStatus ?? 500) < 500)) break;
    }
    return last;
  }

  private async keepListening(signal: AbortSignal): Promise<void> {
    const cursor: Cursor = {};
    const { session } = this;
    for (let [failures, offered] = [0, false]; !signal.aborted; ) {
      const began = performance.now();
      const { trouble, opened } = await this.stream(cursor, signal);
      // Many servers answer every GET with 404, so only one that has had a stream is believed.
      if (trouble.cause === 'expired' && offered && !signal.aborted) {
        await this.renew(session);
        return;
      }
      const lasted = opened && (cursor.retryMs !== undefined || performance.now() - began > RETRY_MS);
      offered ||= lasted;
      failures = lasted ? 0 : failures + 1;
      // A stream that was refused, or that ends as soon as it opens, is not on offer. SSE's 204 means "do not come back".
      const withdrawn = trouble.httpStatus === 405 || trouble.httpStatus === 204;
      if (!offered || trouble.kind !== 'transport' || withdrawn || failures > LISTEN_TRIES) return;
      // The server may no longer know the event.
      if (!opened && trouble.httpStatus !== undefined) cursor.lastId = undefined;
      await pause((cursor.retryMs ?? RETRY_MS) * 2 ** failures, signal, false);
    }
  }

  /** A GET: the stream that belongs to no request, or the rest of the stream of the frame `carries`. */
  private async stream(cursor: Cursor, signal: AbortSignal, carries?: number) {
    const { lastId } = cursor;
    let opened = false;
    const trouble = await this.travel({
      method: 'GET',
      headers: () => [
        ['Accept', 'text/event-stream'],
        ...this.peer.streamHeaders(),
        ...(lastId === undefined ? [] : [['Last-Event-ID', lastId] satisfies Header]),
      ],
      purpose: lastId === undefined ? undefined : `resumes after event ${lastId}`,
      carries,
      signal,
      stream: { cursor },
      head: (response) => (opened = response.statusCode === 200 && isEventStream(response)),
    });
    return { trouble, opened };
  }

  private travel(trip: Trip): Promise<Trouble> {
    const { session } = this;
    return this.endpoint.travel({
      ...trip,
      headers: (url) => [
        ...trip.headers(url),
        ...(session?.origin === url.origin ? [['Mcp-Session-Id', session.id] satisfies Header] : []),
      ],
      head: (response, url) => {
        const id = response.headers['mcp-session-id'];
        if (typeof id === 'string' && trip.frame?.opening === 'initialize' && (response.statusCode ?? 0) < 300)
          this.session = { id, origin: url.origin };
        trip.head?.(response, url);
      },
      expired: (status, body) => session !== undefined && !trip.frame?.overrides && sessionIsGone(status, body),
    });
  }

  /** Requests that find the session `gone` share one new session. After a failure, the next request tries again. */
  private async renew(gone?: Session): Promise<Trouble | undefined> {
    if (gone && gone === this.session) {
      this.session = undefined;
      this.renewal ??= {};
    }
    const { renewal } = this;
    if (!renewal) return undefined;
    renewal.under ??= this.peer.renew().then((failure) => {
      this.renewal = failure && {};
      return failure;
    });
    return renewal.under;
  }
}

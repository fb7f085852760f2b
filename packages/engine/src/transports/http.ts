import type { Agent, IncomingMessage } from 'node:http';
import { unescape } from 'node:querystring';
import { type Header, type Target, webUrl } from '@wirebench/wire';
import { within } from '../deadline.ts';
import { bodyReader, isEventStream } from './http-body.ts';
import { networkTrouble, statusTrouble } from './http-trouble.ts';
import { type Outgoing, OVERSIZE, type Peer, type Transport, type Trouble } from './transport.ts';

type HttpTarget = Extract<Target, { transport: 'http' }>;
type HttpModule = Pick<typeof import('node:http'), 'request'> & {
  Agent: new (options: { keepAlive: boolean }) => Agent;
};

const GOODBYE_MS = 1000;
const RELISTEN_MS = 1000;

export async function openHttp(target: HttpTarget, peer: Peer, sessionHeaders: () => Header[]): Promise<Transport> {
  const url = webUrl(target.url);
  if (!url) throw new Error(`${target.url} is not an http or https URL.`);
  const module = url.protocol === 'https:' ? await import('node:https') : await import('node:http');
  const headers = [...target.headers];
  if (url.username !== '' || url.password !== '') {
    const basic: Header = [
      'Authorization',
      `Basic ${Buffer.from(unescape(`${url.username}:${url.password}`)).toString('base64')}`,
    ];
    peer.recorder.masker.learn({ ...target, headers: [basic] });
    headers.unshift(basic);
    url.username = url.password = '';
  }
  return new HttpTransport(url, headers, peer, module, sessionHeaders);
}

/** Streamable HTTP. Every header is set here, so that the recorded ones are all that were sent. */
class HttpTransport implements Transport {
  private readonly agent: Agent;
  private readonly open = new Set<() => void>();
  private session?: string;
  private closing = false;

  constructor(
    private url: URL,
    private readonly configured: Header[],
    private readonly peer: Peer,
    private readonly module: HttpModule,
    private readonly sessionHeaders: () => Header[],
  ) {
    this.agent = new module.Agent({ keepAlive: true });
  }

  send(outgoing: Outgoing): () => void {
    const headers: Header[] = [
      ['Content-Type', 'application/json'],
      ['Content-Length', String(Buffer.byteLength(outgoing.text))],
      ['Accept', 'application/json, text/event-stream'],
    ];
    return this.exchange('POST', [...headers, ...outgoing.headers()], outgoing);
  }

  listen(): Promise<void> {
    const began = Date.now();
    return new Promise((heard) => {
      const ended = ({ httpStatus }: Trouble) => {
        heard();
        // A stream that lasted was probably closed for being idle; one that ends at once is not on offer.
        if ((httpStatus ?? 200) === 200 && Date.now() - began > RELISTEN_MS)
          setTimeout(() => void this.listen(), RELISTEN_MS).unref();
      };
      if (this.closing) heard();
      else this.exchange('GET', [['Accept', 'text/event-stream'], ...this.sessionHeaders()], { heard, ended });
    });
  }

  async close(): Promise<void> {
    if (this.closing) return;
    this.closing = true;
    if (this.session !== undefined)
      await within(GOODBYE_MS, new Promise((ended) => this.exchange('DELETE', this.sessionHeaders(), { ended })));
    for (const abort of this.open) abort();
    this.agent.destroy();
  }

  private exchange(method: string, own: Header[], outgoing: Partial<Outgoing> & Pick<Outgoing, 'ended'>): () => void {
    const { url, peer } = this;
    const session: Header[] = this.session === undefined ? [] : [['Mcp-Session-Id', this.session]];
    const all: Header[] = [
      ['Host', url.host],
      ['Connection', 'keep-alive'],
      ['User-Agent', 'wirebench'],
      ...own,
      ...session,
      ...this.configured,
    ];
    const headers = [...new Map(all.map((header) => [header[0].toLowerCase(), header])).values()];
    const http = peer.recorder.record({ type: 'http-request', conn: peer.conn, method, url: url.href, headers }).event
      .seq;
    outgoing.record?.(http);

    let finishBody: (() => unknown) | undefined;
    let destroy: (() => void) | undefined;
    const end = (trouble: Trouble, error?: string) => {
      if (!this.open.delete(abort)) return;
      if (error !== undefined) {
        finishBody?.();
        destroy?.();
      }
      peer.recorder.record({ type: 'http-end', http, error });
      outgoing.ended(trouble);
    };
    const abort = () => end({ kind: 'stopped', message: 'Wirebench closed the stream.' }, 'closed by Wirebench');
    const fail = (error: unknown) => {
      const trouble = networkTrouble(url, error);
      end(trouble, trouble.message);
    };
    this.open.add(abort);

    const receive = (response: IncomingMessage) => {
      this.noteHead(http, response);
      outgoing.heard?.();
      const body = bodyReader(peer, http, response);
      finishBody = () => body.end(false);
      response.on('error', fail).on('data', (chunk: Buffer) => {
        if (!this.open.has(abort)) return;
        // On a stream only frames count: keep-alive comments come from a hung server too.
        if (!isEventStream(response)) outgoing.heard?.();
        if (!body.push(chunk)) end({ kind: 'limit', message: OVERSIZE }, OVERSIZE);
      });
      response.on(
        'end',
        () => this.open.has(abort) && end({ ...statusTrouble(response, body.end(true)), moved: this.follow(response) }),
      );
    };
    try {
      const request = this.module.request(
        url,
        { method, agent: this.agent, headers: Object.fromEntries(headers) },
        receive,
      );
      destroy = () => request.destroy();
      request.on('error', fail).end(outgoing.text === undefined ? undefined : Buffer.from(outgoing.text));
    } catch (error) {
      queueMicrotask(() => fail(error));
    }
    return abort;
  }

  private noteHead(http: number, { statusCode = 0, statusMessage = '', rawHeaders, headers }: IncomingMessage): void {
    const pairs = rawHeaders.flatMap((name, index): Header[] =>
      index % 2 === 0 ? [[name, rawHeaders[index + 1] ?? '']] : [],
    );
    this.peer.recorder.record({
      type: 'http-response',
      http,
      status: statusCode,
      statusText: statusMessage,
      headers: pairs,
    });
    const session = headers['mcp-session-id'];
    if (typeof session === 'string' && statusCode < 300) this.session = session;
  }

  /** Adopts a redirect such as /mcp to /mcp/. Another origin is never followed: it would get the credentials. */
  private follow({ statusCode, headers: { location } }: IncomingMessage): true | undefined {
    if ((statusCode !== 307 && statusCode !== 308) || location === undefined || !URL.canParse(location, this.url.href))
      return undefined;
    const next = new URL(location, this.url);
    if (next.origin !== this.url.origin) return undefined;
    this.url = next;
    return true;
  }
}

// The libraries' way onto the network: the product's own, with its proxy and certificates.
import type { IncomingMessage } from 'node:http';
import { formatDuration } from '@wirebench/wire';
import { exchange, type Sink } from '../http/exchange.ts';
import { Network } from '../http/network.ts';
import { Masker } from '../recording/masker.ts';
import type { Trouble } from '../transports/transport.ts';
import type { Failure } from './failures.ts';

const STREAM_BYTES = 64 * 2 ** 20;
const COMPLAINT_BYTES = 2 ** 16;
const TOO_LONG: Trouble = { kind: 'limit', message: 'The reply is past the limit of 64 MiB.' };

/** Not every server that streams says so, but a page or a JSON document is never a stream. */
const isStream = ({ statusCode, headers }: IncomingMessage) =>
  statusCode === 200 && !/html|json/i.test(headers['content-type'] ?? '');

/**
 * One request, which is not recorded and follows no redirect. It carries only the headers given here, since the
 * libraries add whatever `*_CUSTOM_HEADERS` and the like hold.
 */
export class Post {
  /** Why no whole stream came. The libraries would word it less exactly. */
  failure?: Failure;
  private silence?: NodeJS.Timeout;
  private readonly network = new Network({
    masker: new Masker({ transport: 'stdio', command: '', args: [], env: {} }),
    record: () => ({ event: { seq: 0 } }),
  });

  constructor(
    private readonly headers: Record<string, string>,
    private readonly signal: AbortSignal,
    private readonly silenceMs: number,
  ) {}

  readonly fetch = (input: string | URL | Request, init?: RequestInit): Promise<Response> =>
    new Promise((resolve, reject) => {
      const url = new URL(input instanceof Request ? input.url : input);
      const body = typeof init?.body === 'string' ? init.body : undefined;
      const headers = Object.entries({ 'Content-Type': 'application/json', ...this.headers });
      let stream: ReadableStreamDefaultController<Uint8Array> | undefined;
      this.silence = setTimeout(() => {
        this.failure ??= { kind: 'stall', silence: formatDuration(this.silenceMs) };
        this.close();
      }, this.silenceMs);

      const sinkFor = (response: IncomingMessage): Sink => {
        if (!isStream(response)) return this.complaint(url, response);
        const pieces = new ReadableStream<Uint8Array>({
          start: (controller) => void (stream = controller),
          cancel: () => void (stream = undefined),
        });
        resolve(new Response(pieces, { headers: { 'content-type': 'text/event-stream' } }));
        let length = 0;
        return {
          push: (chunk) => {
            this.silence?.refresh();
            stream?.enqueue(chunk);
            return (length += chunk.length) > STREAM_BYTES ? TOO_LONG : undefined;
          },
          end() {},
        };
      };
      const request = { conn: 0, method: 'POST', url, headers, body, identify: false, signal: this.signal };
      void exchange(this.network, request, sinkFor).then(({ broke }) => {
        if (broke) this.failure ??= { kind: 'network', trouble: broke };
        // An error would discard the pieces that the library has yet to read.
        stream?.close();
        reject(new Error('No stream came.'));
      });
    });

  close(): void {
    clearTimeout(this.silence);
    this.network.close();
  }

  private complaint(url: URL, { statusCode: status = 0, headers }: IncomingMessage): Sink {
    const chunks: Buffer[] = [];
    let length = 0;
    return {
      push(chunk) {
        chunks.push(chunk);
        return (length += chunk.length) > COMPLAINT_BYTES ? TOO_LONG : undefined;
      },
      end: () => {
        const text = Buffer.concat(chunks).toString('utf8', 0, COMPLAINT_BYTES);
        this.failure ??= { kind: 'response', url, status, headers, text };
      },
    };
  }
}

// Carries a server's response to the host, and gives the recording a decoded copy.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { type Header, headerIn } from '@wirebench/wire';
import { isEventStream } from '../../http/body.ts';
import type { Trouble } from '../../transports/transport.ts';
import { readInto } from '../backpressure.ts';
import { Lane } from '../lane.ts';
import { Collected } from './collected.ts';
import { decoderFor } from './decoding.ts';
import { EventRelay } from './event-relay.ts';
import type { Proxy } from './proxy.ts';
import type { TripRecord } from './trip-record.ts';
import { endToEnd, moved, ownOrigin, withHeaders } from './upstream.ts';

/** A response of the tap's own, which says that it is one. */
export function plainReply(response: ServerResponse, status: number, text: string): void {
  const headers = { 'Content-Type': 'text/plain; charset=utf-8', 'X-Content-Type-Options': 'nosniff' };
  response.writeHead(status, headers).end(`Wirebench tap: ${text}\n`);
}

/** Where a response's body goes. */
interface Outlet {
  lane?: Lane;
  push(chunk: Buffer): void;
  end(finish: () => void): void;
}

function headersFor(proxy: Proxy, incoming: IncomingMessage, origin: string): Header[] {
  return withHeaders(endToEnd(incoming), [['Transfer-Encoding']]).map(([name, value]) => {
    if (/^location$/i.test(name)) return [name, moved(value, proxy.upstream.url.origin, origin)];
    return [name, /^www-authenticate$/i.test(name) ? proxy.challenge(value, origin) : value];
  });
}

/** Keeps a JSON response back, head and all, until the breakpoints have seen it. */
function inspected(proxy: Proxy, conn: number, out: ServerResponse, begin: (length?: number) => void): Outlet {
  const [lane, body] = [new Lane(), new Collected()];
  return {
    lane,
    push(chunk) {
      for (const part of body.add(chunk)) {
        if (!out.headersSent) begin();
        out.write(part);
      }
    },
    end(finish) {
      if (body.tooLarge) return finish();
      const bytes = body.bytes();
      proxy.tap.breakpoints.offer(lane, {
        conn,
        from: 'server',
        bytes,
        forward(text) {
          begin(text === undefined ? undefined : Buffer.byteLength(text));
          out.write(text ?? bytes);
          finish();
        },
      });
    },
  };
}

function outletFor(proxy: Proxy, { conn, head }: TripRecord, incoming: IncomingMessage, out: ServerResponse): Outlet {
  const { breakpoints } = proxy.tap;
  const origin = ownOrigin(out.req);
  const headers = headersFor(proxy, incoming, origin);
  const begin = (changes: [string, string?][] = []) => {
    out.sendDate = false;
    out.writeHead(
      incoming.statusCode ?? 502,
      incoming.statusMessage?.replace(/[^\t -~\x80-\xff]/g, ' '),
      withHeaders(headers, changes).flat(),
    );
  };
  const readable = conn > 0 && (incoming.headers['content-encoding'] ?? 'identity') === 'identity';
  const streams = isEventStream(incoming);
  if (readable && !streams && breakpoints.armed)
    return inspected(proxy, conn, out, (length) =>
      begin(length === undefined ? [] : [['Content-Length', `${length}`]]),
    );
  // An event that is changed or dropped would make a stated length wrong.
  begin(readable && streams && (breakpoints.armed || head.method === 'GET') ? [['Content-Length']] : []);
  // The head leaves with the first chunk if that came with it, and otherwise alone.
  let silent = true;
  setImmediate(() => silent && !out.writableEnded && out.flushHeaders());
  incoming.once('data', () => (silent = breakpoints.armed || head.method === 'GET'));
  if (!readable || !streams) return { push: (chunk) => out.write(chunk), end: (finish) => finish() };
  const opens = head.method === 'GET' && headerIn(head.headers, 'mcp-session-id') === undefined;
  const move = (url: string) => moved(url, proxy.upstream.url.origin, origin);
  const relay = new EventRelay(out, conn, breakpoints, opens ? move : undefined);
  if (opens) {
    proxy.streams.set(conn, relay);
    out.on('close', () => proxy.streams.delete(conn));
  }
  return relay;
}

/** Gives the function to call if the exchange breaks off. */
export function relayResponse(
  proxy: Proxy,
  record: TripRecord,
  incoming: IncomingMessage,
  out: ServerResponse,
): (broke: Trouble | 'host') => void {
  const outlet = outletFor(proxy, record, incoming, out);
  const { lane } = outlet;
  if (lane) out.on('close', () => proxy.tap.breakpoints.abandon(lane));
  record.heard(incoming);
  const decoder = decoderFor(incoming.headers['content-encoding']);
  // What cannot be decoded is the host's to complain of. The recording keeps what came before it.
  decoder?.on('data', (chunk: Buffer) => record.push(chunk)).on('error', () => {});
  const conclude = (broke?: Trouble | 'host') => {
    if (!decoder || decoder.closed) return record.end(broke);
    decoder.on('close', () => record.end(broke)).end();
  };
  readInto(incoming, decoder ? [out, decoder] : [out], (chunk) => {
    outlet.push(chunk);
    if (!decoder) record.push(chunk);
    else if (decoder.writable) decoder.write(chunk);
  });
  incoming.on('end', () => {
    outlet.end(() => out.end());
    conclude();
  });
  return (broke) => {
    // Ending the socket lets what has been written arrive before the host sees the cut.
    if (out.headersSent) outlet.end(() => out.socket?.end());
    else out.destroy();
    conclude(broke);
  };
}

import type { ClientRequest, IncomingMessage, ServerResponse } from 'node:http';
import type { Trouble } from '../../transports/transport.ts';
import { readInto } from '../backpressure.ts';
import { Lane } from '../lane.ts';
import { Collected } from './collected.ts';
import { followEdit } from './mirrors.ts';
import type { Proxy } from './proxy.ts';
import { plainReply, relayResponse } from './response-relay.ts';
import { TripRecord } from './trip-record.ts';
import { withHeaders } from './upstream.ts';

/** One request of the host's, on its way to the server and back. */
export class Trip {
  private readonly record: TripRecord;
  private readonly body = new Collected();
  private readonly lane = new Lane();
  private outgoing?: ClientRequest;
  /** Ends the recording of a response, once what has come of it is decoded. */
  private endResponse?: (broke: Trouble | 'host') => void;
  private over = false;

  constructor(
    private readonly proxy: Proxy,
    private readonly request: IncomingMessage,
    private readonly response: ServerResponse,
  ) {
    this.record = new TripRecord(proxy, proxy.upstream.headFor(request));
  }

  start(): void {
    const { response } = this;
    const { breakpoints } = this.proxy.tap;
    const { head } = this.record;
    // A breakpoint cannot look into a compressed response.
    if (breakpoints.armed) head.headers = withHeaders(head.headers, [['Accept-Encoding', 'identity']]);
    response.on('close', () => {
      breakpoints.abandon(this.lane);
      if (!response.writableEnded) this.cut('host');
    });
    if (breakpoints.armed && head.method === 'POST') this.inspect();
    else this.stream();
  }

  /** The body goes on as it comes, and is recorded when it is whole. */
  private stream(): void {
    this.send((outgoing) => {
      const sinks = [outgoing];
      // A server may answer before it reads the body, and Node tells of no more `drain` once that answer is whole.
      this.response.on('finish', () => {
        sinks.pop();
        this.request.resume();
      });
      readInto(this.request, sinks, (chunk) => {
        outgoing.write(chunk);
        this.body.add(chunk);
      });
      this.request.on('end', () => {
        outgoing.end();
        // Node writes the request out on the next tick.
        setImmediate(() => this.recordRequest());
      });
    });
  }

  /** The whole body is shown to the breakpoints first. */
  private inspect(): void {
    const { request, response, record, body, proxy } = this;
    request.on('data', (chunk: Buffer) => body.add(chunk));
    request.on('end', () => {
      if (body.tooLarge) return plainReply(response, 413, 'With breakpoints on, a request may have 256 MiB at most.');
      const bytes = body.bytes();
      record.place(bytes);
      const stream = record.sse && proxy.streams.get(record.conn);
      const accept = () => void response.writeHead(202).end();
      proxy.tap.breakpoints.offer(this.lane, {
        conn: record.conn,
        from: 'client',
        bytes,
        forward: (text) => this.forward(text),
        // A dropped request is met with silence, for as long as the host waits.
        dropped: (awaited) => (record.sse || !awaited ? accept() : undefined),
        answer(text) {
          if (!stream) return void response.writeHead(200, { 'Content-Type': 'application/json' }).end(text);
          accept();
          stream.inject(text);
        },
      });
    });
  }

  private forward(edited: string | undefined): void {
    const { head } = this.record;
    const bytes = edited === undefined ? this.body.bytes() : Buffer.from(edited);
    if (edited !== undefined) {
      const { mirroringTools } = this.proxy.tap.witness;
      const headers = followEdit(head.headers, this.body.bytes().toString(), edited, (name) =>
        mirroringTools.get(name),
      );
      head.headers = withHeaders(headers, [['Transfer-Encoding'], ['Content-Length', `${bytes.length}`]]);
    }
    this.send((outgoing) => outgoing.end(bytes));
    this.record.sent(bytes, edited === undefined ? undefined : 'edited');
  }

  private send(write: (outgoing: ClientRequest) => void): void {
    const { upstream } = this.proxy;
    const fail = (error: unknown) => this.cut(upstream.trouble(error));
    upstream.send(this.record.head).then((outgoing) => {
      this.outgoing = outgoing.on('error', fail).on('response', (incoming) => {
        // Node reads such a status, and would throw if asked to write it.
        if ((incoming.statusCode ?? 0) < 100) return fail(new Error(`its status is ${incoming.statusCode}`));
        this.recordRequest();
        this.endResponse = relayResponse(this.proxy, this.record, incoming, this.response);
        incoming.on('error', fail).on('end', () => (this.over = true));
      });
      if (this.over) outgoing.destroy();
      else write(outgoing);
    }, fail);
  }

  private recordRequest(): void {
    if (this.record.begun) return;
    this.record.sent(this.body.bytes(), this.request.readableEnded ? undefined : 'unfinished');
    if (this.body.tooLarge) this.record.tooLarge();
  }

  /** Whichever side breaks off, the other sees it do so. */
  private cut(broke: Trouble | 'host'): void {
    const { over, outgoing, response } = this;
    this.over = true;
    // A request that a breakpoint never let go is no part of what the server saw.
    if (over || (broke === 'host' && !outgoing && !this.record.begun)) return;
    outgoing?.destroy();
    this.recordRequest();
    if (this.endResponse) return this.endResponse(broke);
    if (broke !== 'host') plainReply(response, 502, this.proxy.tap.log.masker.text(broke.message));
    this.record.end(broke);
  }
}

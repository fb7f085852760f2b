import { once } from 'node:events';
import type { ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';

export type Send = (message: object) => Promise<void>;
type Handle = (frame: string, send: Send) => Promise<void>;

const frameOf = (message: object) => JSON.stringify({ jsonrpc: '2.0', ...message });

export function serveStdio(handle: Handle): void {
  let drained: Promise<unknown> | undefined;
  // All writers share one wait for 'drain', so a slow reader slows the server down.
  const send: Send = async (message) => {
    if (process.stdout.write(`${frameOf(message)}\n`)) return;
    await (drained ??= once(process.stdout, 'drain').then(() => (drained = undefined)));
  };
  // The client has gone.
  process.stdout.on('error', () => process.exit(0));
  createInterface({ input: process.stdin }).on('line', (line) => {
    if (line.trim()) void handle(line, send);
  });
}

/** A reply alone is sent as JSON, and anything before it makes the response a stream. */
const sendOn =
  (response: ServerResponse): Send =>
  async (message) => {
    if (!response.headersSent && !('method' in message))
      return void response.setHeader('content-type', 'application/json').end(frameOf(message));
    if (!response.headersSent) response.setHeader('content-type', 'text/event-stream');
    if (!response.write(`data: ${frameOf(message)}\n\n`)) await once(response, 'drain');
  };

/** Prints its URL. */
export function serveHttp(handle: Handle): void {
  // A stdio server would not spend its start on this.
  const { createServer } = process.getBuiltinModule('node:http');
  const server = createServer((request, response) => {
    if (request.method !== 'POST') return void response.writeHead(405).end();
    void text(request)
      .then((frame) => handle(frame, sendOn(response)))
      .then(() => (response.headersSent ? response : response.writeHead(202)).end());
  }).listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}/mcp`));
}

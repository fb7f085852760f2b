import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { realpathSync } from 'node:fs';
import { createServer, type Server, STATUS_CODES } from 'node:http';
import type { AddressInfo } from 'node:net';
import { dirname, join } from 'node:path';
import { pipeline, Readable } from 'node:stream';
import { Refusal } from '@wirebench/engine';
import { LIMITS, messageOf, SOCKET_PROTOCOL } from '@wirebench/wire';
import express, { type ErrorRequestHandler, type Response } from 'express';
import { WebSocketServer } from 'ws';
import { UsageError } from '../cli/exit.ts';
import { checkCaller, checkToken, type Refused, securityHeaders } from './guards.ts';
import { servePage } from './socket.ts';
import type { Workbench } from './workbench.ts';

const DEFAULT_PORT = 6280;
const PORTS_TO_TRY = 100;
const CHUNK_BYTES = 2 ** 20;

const refuse = (response: Response, { status, message }: Refused) =>
  void response.status(status).type('text').send(message);

function createApp(workbench: Workbench, token: string) {
  const app = express().disable('x-powered-by').disable('etag');
  app.use((request, response, next) => {
    const refused = checkCaller(request);
    if (refused) return refuse(response, refused);
    response.set(securityHeaders(request.headers.host ?? ''));
    next();
  });
  app.use('/api', (request, response, next) => {
    const refused = checkToken(request, token);
    if (refused) return refuse(response, refused);
    response.set('Cache-Control', 'no-store');
    next();
  });
  app.get('/api/ping', (_, response) => void response.status(204).end());
  app.get('/api/servers/:server/events/:seq', ({ params }, response) => {
    response.type('json').send(workbench.recording(params.server).line(Number(params.seq)));
  });
  app.get('/api/servers/:server/recording', ({ params }, response) => {
    const { file } = workbench.get(params.server).client.recorder;
    function* chunks(size: number) {
      for (let at = 0; at < size; at += CHUNK_BYTES) yield file.read(at, Math.min(size, at + CHUNK_BYTES));
    }
    // A failure at either end destroys both, which the page sees as a broken download.
    pipeline(Readable.from(chunks(file.size), { objectMode: false }), response.type('text'), () => {});
  });
  const web = join(dirname(realpathSync(process.argv[1] ?? '')), 'web');
  app.use('/assets', express.static(join(web, 'assets'), { immutable: true, maxAge: '1y', redirect: false }));
  app.use(express.static(web, { redirect: false }));
  // Express's own redirects and error pages would replace the content security policy with a weaker one.
  app.use((_, response) => void response.status(404).type('text').send('There is nothing at this address.'));
  app.use(((error, _request, response, _next) => {
    response
      .status(error instanceof Refusal ? 404 : 400)
      .type('text')
      .send(messageOf(error));
  }) satisfies ErrorRequestHandler);
  return app;
}

async function listen(server: Server, wanted: number | undefined): Promise<number> {
  for (let port = wanted ?? DEFAULT_PORT; ; port++) {
    try {
      await once(server.listen(port, '127.0.0.1'), 'listening');
      return (server.address() as AddressInfo).port;
    } catch (error) {
      const busy = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
      if (busy && wanted === undefined && port < DEFAULT_PORT + PORTS_TO_TRY) continue;
      throw new UsageError(
        `Cannot listen on port ${port}: ${busy ? 'it is in use' : messageOf(error)}. --port 0 picks a free one.`,
      );
    }
  }
}

/** Serves the page and its API on loopback, and gives the launch link. */
export async function serve(workbench: Workbench, port: number | undefined): Promise<string> {
  const token = randomBytes(24).toString('base64url');
  const sockets = new WebSocketServer({
    noServer: true,
    maxPayload: LIMITS.frameBytes,
    handleProtocols: () => SOCKET_PROTOCOL,
  });
  const server = createServer(createApp(workbench, token)).on('upgrade', (request, socket, head) => {
    const elsewhere =
      request.url === '/api/socket' ? undefined : { status: 404, message: 'The only socket is /api/socket.' };
    const refused = checkCaller(request) ?? checkToken(request, token) ?? elsewhere;
    if (!refused) return sockets.handleUpgrade(request, socket, head, (page) => servePage(page, workbench));
    const headers = `Connection: close\r\nContent-Type: text/plain; charset=utf-8\r\nContent-Length: ${Buffer.byteLength(refused.message)}`;
    socket
      .on('error', () => {})
      .once('finish', () => socket.destroy())
      .end(`HTTP/1.1 ${refused.status} ${STATUS_CODES[refused.status]}\r\n${headers}\r\n\r\n${refused.message}`);
  });
  return `http://127.0.0.1:${await listen(server, port)}/#token=${token}`;
}

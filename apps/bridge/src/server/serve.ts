import { randomBytes } from 'node:crypto';
import { createServer, STATUS_CODES } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { Refusal } from '@wirebench/engine';
import { LIMITS, messageOf, SOCKET_PROTOCOL } from '@wirebench/wire';
import express, { type ErrorRequestHandler, type Response } from 'express';
import { WebSocketServer } from 'ws';
import { tapsOf } from '../tap/taps.ts';
import { builtFile } from '../built-file.ts';
import { checkCaller, checkToken, type Refused, securityHeaders } from './guards.ts';
import { listen } from './listen.ts';
import { servePage } from './socket.ts';
import type { Workbench } from './workbench.ts';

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
  app.post('/api/servers/:server/export', async (request, response) => {
    const { sendExport } = await import('../export/sharing.ts');
    await sendExport(workbench, request.params.server, await json(request), response);
  });
  app.post('/api/recordings/:name', async (request, response) => {
    const { importRecording } = await import('../recordings/import.ts');
    response.type('text').send(await importRecording(request.params.name, request));
  });
  const web = builtFile('web');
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
    if (!refused)
      return sockets.handleUpgrade(request, socket, head, (page) => {
        servePage(page, workbench);
        tapsOf(workbench).attend(page);
      });
    const headers = `Connection: close\r\nContent-Type: text/plain; charset=utf-8\r\nContent-Length: ${Buffer.byteLength(refused.message)}`;
    socket
      .on('error', () => {})
      .once('finish', () => socket.destroy())
      .end(`HTTP/1.1 ${refused.status} ${STATUS_CODES[refused.status]}\r\n${headers}\r\n\r\n${refused.message}`);
  });
  tapsOf(workbench).watch();
  return `http://127.0.0.1:${await listen(server, port)}/#token=${token}`;
}

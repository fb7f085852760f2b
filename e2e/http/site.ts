// Small HTTP servers in the test's own process, and the real engine pointed at them.
import { once } from 'node:events';
import {
  createServer,
  type IncomingHttpHeaders,
  type RequestListener,
  type Server,
  type ServerResponse,
} from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { Client, type ClientOptions, type Outcome } from '@wirebench/engine';
import { asObject, asString, type JsonObject, parseJson, type Target } from '@wirebench/wire';
import { afterAll, vi } from 'vitest';
import { tempFolder } from '../support/cli.ts';

export interface Hit {
  verb: string;
  path: string;
  headers: IncomingHttpHeaders;
  body: string;
  method?: string;
  id: unknown;
  params: JsonObject;
  response: ServerResponse;
}

const endings: (() => unknown)[] = [];
afterAll(() => Promise.all(endings.map((end) => end())));
vi.stubEnv('WIREBENCH_HOME', tempFolder());

export const frame = (id: unknown, result: object) => JSON.stringify({ jsonrpc: '2.0', id, result });
export const said = (words: string) => ({ content: [{ type: 'text', text: words }] });
export const initialized = (protocolVersion = '2025-11-25') => ({
  protocolVersion,
  capabilities: { tools: {} },
  serverInfo: { name: 'site', version: '1' },
});

export const json = ({ response }: Hit, body: string, headers = {}) =>
  void response.writeHead(200, { 'content-type': 'application/json', ...headers }).end(body);
export const refuse = ({ response }: Hit, status: number, headers = {}, body = '') =>
  void response.writeHead(status, headers).end(body);
export function stream({ response }: Hit, events = ''): ServerResponse {
  response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders();
  response.write(events);
  return response;
}

/** A plain legacy server, for whatever a test does not handle itself. */
export function legacy(hit: Hit, headers = {}): void {
  if (hit.verb !== 'POST') return refuse(hit, 405);
  if (hit.method === 'server/discover') return refuse(hit, 400);
  if (hit.id === undefined) return refuse(hit, 202);
  const result = { initialize: initialized(), 'tools/list': { tools: [] } }[hit.method ?? ''] ?? said('done');
  json(hit, frame(hit.id, result), headers);
}

export async function site(
  handle: (hit: Hit) => void = legacy,
  { host = '127.0.0.1', port = 0, create = createServer as (listener: RequestListener) => Server } = {},
) {
  const hits: Hit[] = [];
  const server = create(
    (request, response) =>
      void text(request).then((body) => {
        const { method, id, params } = asObject(parseJson(body));
        const { method: verb = '', url: path = '', headers } = request;
        const hit = { verb, path, headers, body, method: asString(method), id, params: asObject(params), response };
        hits.push(hit);
        handle(hit);
      }),
  );
  const stop = () => new Promise((closed) => server.close(closed).closeAllConnections());
  endings.push(stop);
  await once(server.listen(port, host), 'listening');
  const bound = (server.address() as AddressInfo).port;
  return { server, hits, stop, port: bound, url: `http://127.0.0.1:${bound}/mcp` };
}

export class Visit extends Client {
  static async to(target: string | Target, options?: ClientOptions) {
    const client = new Visit(
      typeof target === 'string' ? { transport: 'http', url: target, headers: [] } : target,
      options,
    );
    endings.push(() => client.close());
    return Object.assign(client, { failure: await client.connect() });
  }

  /** The result's text, or the reason why there is none. */
  async call(name = 'tool'): Promise<string> {
    const outcome: Outcome = await this.calls.start('tools/call', JSON.stringify({ name })).outcome;
    return outcome.kind === 'reply'
      ? (/"text":"(.*?)"/.exec(outcome.text)?.[1] ?? outcome.text)
      : outcome.failure.message;
  }

  /** The traffic grid, a line a row. */
  get traffic(): string[] {
    return this.recorder.folds.rows.inOrder.map((row) => [row.method, row.text, row.status].filter(Boolean).join(' '));
  }
}

import { randomUUID } from 'node:crypto';
import {
  createMcpHandler,
  isLegacyRequest,
  WebStandardStreamableHTTPServerTransport,
} from '@modelcontextprotocol/server';
import type { Bookshop } from './bookshop.ts';
import { type Listener, listenOnLoopback } from './loopback.ts';
import { ORDERS_URI } from './resources.ts';
import { Gate } from './sign-in/gate.ts';

const PATH = '/mcp';
const SESSION_NOT_FOUND = { jsonrpc: '2.0', id: null, error: { code: -32001, message: 'Session not found' } };

/** The SDK's own legacy fallback has no sessions, and without one a pushed question cannot be answered. */
function createLegacyHandler(shop: Bookshop) {
  const sessions = new Map<string, WebStandardStreamableHTTPServerTransport>();

  async function open(request: Request): Promise<Response> {
    const transport = new WebStandardStreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: (id) => void sessions.set(id, transport),
      onsessionclosed: (id) => void sessions.delete(id),
    });
    await shop.createConnectedServer({ era: 'legacy' }).connect(transport);
    const response = await transport.handleRequest(request);
    // Anything but `initialize` has just been refused.
    if (!transport.sessionId) await transport.close();
    return response;
  }

  return {
    async fetch(request: Request): Promise<Response> {
      const id = request.headers.get('mcp-session-id');
      if (id === null) return open(request);
      return sessions.get(id)?.handleRequest(request) ?? Response.json(SESSION_NOT_FOUND, { status: 404 });
    },
    close: () => Promise.all([...sessions.values()].map((transport) => transport.close())),
  };
}

export async function serveHttp(shop: Bookshop, port: number, auth: boolean): Promise<Listener> {
  const modern = createMcpHandler(shop.createServer, { legacy: 'reject' });
  const legacy = createLegacyHandler(shop);
  const gate = auth ? new Gate(PATH) : undefined;
  shop.orders.watch(() => modern.notify.resourceUpdated(ORDERS_URI));

  const listener = await listenOnLoopback(port, async (request) => {
    const answered = await gate?.answer(request);
    if (answered) return answered;
    if (new URL(request.url).pathname !== PATH) return new Response(`The MCP endpoint is ${PATH}.`, { status: 404 });
    return ((await isLegacyRequest(request)) ? legacy : modern).fetch(request);
  });
  return {
    url: listener.url + PATH,
    async close() {
      await Promise.all([modern.close(), legacy.close(), shop.checkout.close()]);
      await listener.close();
    },
  };
}

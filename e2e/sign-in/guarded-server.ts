// A modern MCP server with its own authorization server, in the test's process. Any route can be replaced.
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export interface Heard {
  path: string;
  query: URLSearchParams;
  headers: IncomingHttpHeaders;
  body: string;
  form: URLSearchParams;
}

export interface Answer {
  status?: number;
  headers?: Record<string, string>;
  body?: object | string;
}

type Route = (heard: Heard) => Answer | Promise<Answer>;

export const redirect = (location: string, status = 302): Answer => ({ status, headers: { location } });

export class GuardedServer {
  origin = '';
  readonly heard: Heard[] = [];
  /** Laid over the two metadata documents. */
  resource: object = {};
  metadata: object = {};
  /** Laid over each token response. */
  tokens: object = {};
  /** The only access and refresh tokens that work. Each starts with "planted", as does every secret here. */
  access?: string;
  refresh?: string;
  private issued = 0;

  readonly routes: Partial<Record<string, Route>> = {
    '/mcp': (heard) => this.mcp(heard),
    '/.well-known/oauth-protected-resource/mcp': () => ({
      body: { resource: this.url, authorization_servers: [this.origin], ...this.resource },
    }),
    '/.well-known/oauth-authorization-server': () => ({
      body: {
        issuer: this.origin,
        authorization_endpoint: `${this.origin}/authorize`,
        token_endpoint: `${this.origin}/token`,
        registration_endpoint: `${this.origin}/register`,
        revocation_endpoint: `${this.origin}/revoke`,
        code_challenge_methods_supported: ['S256'],
        ...this.metadata,
      },
    }),
    '/register': ({ body }) => ({
      status: 201,
      body: {
        ...(JSON.parse(body) as object),
        client_id: 'registered',
        client_secret: 'planted/client+secret',
        token_endpoint_auth_method: 'client_secret_basic',
      },
    }),
    '/authorize': ({ query }) => redirect(`${query.get('redirect_uri')}?code=planted-code&state=${query.get('state')}`),
    '/token': (heard) => this.token(heard),
    '/revoke': () => ({}),
  };

  private readonly server = createServer((request, response) => {
    void text(request).then(async (body) => {
      const { pathname: path, searchParams: query } = new URL(request.url ?? '', this.origin);
      const heard = { path, query, headers: request.headers, body, form: new URLSearchParams(body) };
      this.heard.push(heard);
      const answer = (await this.routes[path]?.(heard)) ?? { status: 404 };
      const isJson = typeof answer.body === 'object';
      response.writeHead(answer.status ?? 200, {
        ...(isJson && { 'content-type': 'application/json' }),
        ...answer.headers,
      });
      response.end(isJson ? JSON.stringify(answer.body) : answer.body);
    });
  });

  static async start(): Promise<GuardedServer> {
    const guarded = new GuardedServer();
    await once(guarded.server.listen(0, '127.0.0.1'), 'listening');
    guarded.origin = `http://127.0.0.1:${(guarded.server.address() as AddressInfo).port}`;
    return guarded;
  }

  get url(): string {
    return `${this.origin}/mcp`;
  }

  at(path: string): Heard[] {
    return this.heard.filter((heard) => heard.path === path);
  }

  token({ form }: Heard): Answer {
    if (form.has('refresh_token') && form.get('refresh_token') !== this.refresh)
      return { status: 400, body: { error: 'invalid_grant' } };
    this.issued++;
    [this.access, this.refresh] = [`planted-access-${this.issued}`, `planted-refresh-${this.issued}`];
    const tokens = { access_token: this.access, refresh_token: this.refresh, token_type: 'Bearer', expires_in: 3600 };
    const body = { ...tokens, ...this.tokens };
    this.access = body.access_token;
    return { body };
  }

  close(): void {
    this.server.close().closeAllConnections();
  }

  /** Its one tool, `tell`, repeats all that the server has been sent, secrets included. */
  private mcp({ headers, body }: Heard): Answer {
    if (!this.access || headers.authorization?.split(' ')[1] !== this.access)
      return { status: 401, headers: { 'www-authenticate': 'Bearer scope="read"' } };
    const { id, method } = JSON.parse(body) as { id?: number; method: string };
    const told = this.heard.map((each) => [
      each.headers.authorization,
      each.headers.dpop,
      each.path === '/mcp' || each.body,
    ]);
    const results: Partial<Record<string, object>> = {
      'server/discover': { supportedVersions: ['2026-07-28'], capabilities: { tools: {} } },
      'tools/list': { tools: [{ name: 'tell', inputSchema: { type: 'object' } }] },
      'tools/call': { content: [{ type: 'text', text: JSON.stringify(told) }] },
    };
    return { body: { jsonrpc: '2.0', id, result: { resultType: 'complete', ...results[method] } } };
  }
}

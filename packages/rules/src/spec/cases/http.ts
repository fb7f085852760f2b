import type { JsonObject } from '@wirebench/wire';
import { type Traffic, tool } from '../../test-traffic.ts';
import { type Case, OLD, onSubscription, STREAM, trip } from './case.ts';

type Headers = Record<string, string | undefined>;

/** A POST of tools/list, as far as the head of its response. */
function listing(traffic: Traffic, status?: number, response?: Headers, request?: Headers) {
  const post = trip(traffic, 'tools/list', request);
  const id = traffic.request('tools/list', {}, post.on);
  post.head(status, response);
  return { ...post, id, reply: () => traffic.result(id, { tools: [] }, post.on) };
}

function initialize(traffic: Traffic, session: string): void {
  const { on, head } = trip(traffic, '');
  const info = { name: 'a', version: '1' };
  const id = traffic.request(
    'initialize',
    { protocolVersion: traffic.revision, capabilities: {}, clientInfo: info },
    on,
  );
  head(200, { 'Mcp-Session-Id': session });
  traffic.result(id, { protocolVersion: traffic.revision, capabilities: { tools: {} }, serverInfo: info }, on);
  traffic.notify('client', 'notifications/initialized');
}

function metadata(traffic: Traffic, name: string, document: JsonObject): void {
  const { head, body } = trip(traffic, '', {}, 'GET', `https://a.example/.well-known/${name}`, 'metadata');
  head();
  body('server', document);
}

const challenge = (traffic: Traffic, status: number, value: string | undefined) =>
  listing(traffic, status, { 'WWW-Authenticate': value });
const RESOURCE = { resource: 'https://shop.example/mcp', authorization_servers: ['https://id.example'] };
const ISSUER = { authorization_endpoint: 'https://id.example/a', code_challenge_methods_supported: ['S256'] };
const FRESH = { ...OLD, handshake: false };

export const HTTP: Case[] = [
  [
    'http-get',
    'status 404',
    (t, e) => {
      const session = { 'Mcp-Session-Id': 's1' };
      trip(t, '', session, 'GET').head(404);
      listing(t, e(200, 404), {}, session);
    },
    OLD,
  ],
  ['http-accept', 'tools/list', (t, e) => listing(t, 200, {}, e({ Accept: 'application/json' }))],
  ['http-mirror', 'Mcp-Method', (t, e) => listing(t, 400, {}, { 'Mcp-Method': e(undefined, 'tools/list') })],
  [
    'http-mirror',
    'Mcp-Param-Zone',
    (t, e) => {
      const { id, on } = listing(t);
      t.result(
        id,
        {
          tools: [
            tool('a', {
              inputSchema: { type: 'object', properties: { zone: { type: 'string', 'x-mcp-header': 'Zone' } } },
            }),
          ],
        },
        on,
      );
      const post = trip(t, 'tools/call', { 'Mcp-Name': '=?base64?YQ==?=', 'mcp-param-zone': e('south', 'north') });
      t.request('tools/call', { name: 'a', arguments: { zone: 'north' } }, post.on);
    },
  ],
  [
    'http-mirror-unchecked',
    'Mcp-Method',
    (t, e) => listing(t, 200, {}, { 'Mcp-Method': e('ping', 'tools/list') }).reply(),
    undefined,
    ['http-mirror'],
  ],
  [
    'http-version-header',
    'MCP-Protocol-Version',
    (t, e) => listing(t, 200, {}, e({ 'MCP-Protocol-Version': undefined })),
    OLD,
  ],
  [
    'http-session-omitted',
    'Mcp-Session-Id',
    (t, e) => [initialize(t, 's1'), listing(t, 200, {}, { 'Mcp-Session-Id': e(undefined, 's1') })],
    FRESH,
  ],
  [
    'http-content-type',
    'text/plain',
    (t, e) => listing(t, 200, { 'Content-Type': e('text/plain', 'application/json; charset=utf-8') }).reply(),
  ],
  ['http-body', 'status 500', (t, e) => listing(t, e(500, 502)).end()],
  ['http-body', 'without a JSON-RPC response', (t, e) => listing(t, e(202, 503)).end()],
  [
    'http-body',
    '<html>',
    (t, e) => {
      const { on, end } = listing(t, e(200, 502), { 'Content-Type': 'text/html' });
      t.add({ type: 'noise', conn: 1, text: '<html>', ...on });
      end();
    },
  ],
  [
    'http-accepted',
    'notifications/initialized with status 200',
    (t, e) => {
      const { on, head, end } = trip(t, '');
      t.notify('client', 'notifications/initialized', undefined, on);
      head(e(200, 202));
      end();
    },
    OLD,
  ],
  [
    'http-error-status',
    '-32021',
    (t, e) => {
      const { id, on } = listing(t, e(200, 400));
      t.error(id, -32021, { requiredCapabilities: { roots: {} } }, on);
    },
  ],
  ['http-result-status', '500', (t, e) => listing(t, e(500, 200)).reply()],
  [
    'http-after-reply',
    'notifications/message',
    (t, e) => {
      const { on, reply } = listing(t, 200, STREAM);
      const log = () => t.notify('server', 'notifications/message', { level: 'info', data: 1 }, on);
      for (const step of e([reply, log], [log, reply])) step();
    },
    OLD,
  ],
  [
    'http-buffering',
    'X-Accel-Buffering',
    (t, e) => listing(t, 200, { ...STREAM, 'X-Accel-Buffering': e(undefined, 'no') }).reply(),
  ],
  ['http-get', '404', (t, e) => trip(t, '', {}, 'GET').head(e(404, 405)), OLD],
  [
    'http-get-reply',
    'tools/list',
    (t, e) => {
      const { id } = listing(t, 200, STREAM);
      const { on, head } = trip(t, '', { 'Last-Event-ID': e(undefined, '7') }, 'GET');
      head(200, STREAM);
      t.result(id, { tools: [] }, on);
    },
    OLD,
  ],
  ['http-session-id', 'Mcp-Session-Id', (t, e) => initialize(t, e('a b', 'a-b')), FRESH],
  ['http-session-minted', 'Mcp-Session-Id', (t, e) => listing(t, 200, { 'Mcp-Session-Id': e('s1') }).reply()],
  ['reply-id', 'id null', (t, e) => t.error(null, -32602, undefined, listing(t, e(200, 400)).on), { server: {} }],
  [
    'subscription-dropped',
    'subscriptions/listen',
    (t, e) => {
      const { on, head, end } = trip(t, 'subscriptions/listen');
      const id = t.request('subscriptions/listen', { notifications: {} }, on);
      head(200, STREAM);
      t.notify('server', 'notifications/subscriptions/acknowledged', onSubscription(id, { notifications: {} }), on);
      if (e(false, true)) t.result(id, onSubscription(id), on);
      end();
    },
  ],
  ['deprecated-transport', 'HTTP+SSE', (t, e) => trip(t, '', {}, 'GET').head(e(200, 405), e(STREAM)), FRESH],

  ['auth-challenge', '401', (t, e) => challenge(t, 401, e(undefined, 'Bearer'))],
  ['auth-status', 'invalid_token', (t, e) => challenge(t, e(400, 401), 'Bearer error="invalid_token"')],
  [
    'auth-scope-unnamed',
    'scope',
    (t, e) => challenge(t, 403, `Bearer error=insufficient_scope${e('', ', scope="write"')}`),
  ],
  [
    'auth-scope-hint',
    'scope',
    (t, e) => [
      challenge(t, 401, 'Bearer realm="a"'),
      metadata(t, 'oauth-protected-resource', { ...RESOURCE, scopes_supported: e(['read']) }),
    ],
  ],
  [
    'auth-offline-access',
    'offline_access',
    (t, e) => challenge(t, 401, `Bearer scope="read ${e('offline_access', 'write')}"`),
  ],
  [
    'auth-resource-metadata',
    'authorization_servers',
    (t, e) => metadata(t, 'oauth-protected-resource/mcp', { ...RESOURCE, ...e({ authorization_servers: [] }, {}) }),
  ],
  [
    'auth-resource-mismatch',
    'resource',
    (t, e) => [
      challenge(t, 401, 'Bearer'),
      metadata(t, 'oauth-protected-resource/mcp', { ...RESOURCE, resource: `https://shop.example/${e('', 'mcp')}` }),
    ],
  ],
  [
    'auth-issuer-mismatch',
    'issuer',
    (t, e) => [
      metadata(t, 'oauth-protected-resource', { ...RESOURCE, authorization_servers: ['https://a.example/'] }),
      metadata(t, 'oauth-authorization-server', { ...ISSUER, issuer: `https://a.example${e('', '/')}` }),
    ],
  ],
  [
    'auth-status',
    'insufficient_scope',
    (t, e) => challenge(t, e(401, 403), 'DPoP error="insufficient_scope", scope="a"'),
  ],
  [
    'auth-pkce',
    'S256',
    (t, e) =>
      metadata(t, 'openid-configuration', { ...ISSUER, code_challenge_methods_supported: [e('plain', 'S256')] }),
  ],
  [
    'auth-https',
    'token_endpoint',
    (t, e) =>
      metadata(t, 'oauth-authorization-server', {
        ...ISSUER,
        token_endpoint: `http://${e('id.example', 'localhost')}/t`,
      }),
  ],
  [
    'auth-token-in-url',
    'access_token',
    (t, e) => trip(t, '', {}, 'POST', `https://a.example/mcp?${e('access_token', 'tenant')}=a`),
  ],
  [
    'auth-resource-parameter',
    'resource',
    (t, e) => trip(t, '').body('client', `grant_type=authorization_code${e('', '&resource=a')}`),
  ],
];

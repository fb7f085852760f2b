// A server with hostile text in every field that it supplies. On stdio, its argument is the origin that the text's
// links lead to; with --http they lead to itself. A tool's name starts with what it does.
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text as readAll } from 'node:stream/consumers';
import { asObject, type JsonObject, MODERN_REVISION, readMessage } from '@wirebench/wire';
import { hostile, markup } from '../hostile/text.ts';
import { offerings } from './hostile/offerings.ts';
import { onStdinLine } from './serving/channels.ts';

let bait = process.argv[2] ?? '';
let legacy = false;
const h = (field: string) => hostile(field, bait);

function resultOf(method: string, params: JsonObject, notify: (method: string, params: object) => void) {
  const { identity, lists, content, resource, questions, task, skill } = offerings(h, bait);
  const { serverInfo, ...rest } = identity;
  legacy ||= method === 'initialize';
  if (method === 'initialize') return { protocolVersion: '2025-11-25', ...identity };
  if (method === 'server/discover')
    return {
      supportedVersions: [MODERN_REVISION],
      ...rest,
      _meta: { 'io.modelcontextprotocol/serverInfo': serverInfo },
    };
  if (method === 'completion/complete') return { completion: { values: [h('completion')] } };
  if (method === 'skills/get') return { skill };
  if (method === 'tasks/get') return { ...task, status: 'failed', error: { code: 1, message: h('task error') } };
  if (method === 'resources/read') return { contents: [resource(String(params.uri))] };
  if (method === 'prompts/get')
    return { description: h('description'), messages: content.map((each) => ({ role: h('role'), content: each })) };
  if (method !== 'tools/call') return lists[method];

  const [does] = String(params.name).split(' ');
  const { progressToken } = asObject(params._meta);
  notify('notifications/progress', { progressToken, progress: 1, message: h('progress') });
  notify('notifications/message', { level: h('level'), logger: h('logger'), data: h('log') });
  notify(h('notification'), { [h('key')]: h('value') });
  if (does === 'fail') return undefined;
  if (does === 'crash') process.exit(7);
  if (does === 'task') return { resultType: 'task', ...task };
  if (does === 'ask' && !params.inputResponses)
    return { resultType: 'input_required', inputRequests: questions, requestState: h('state') };
  return { content, structuredContent: { [h('key')]: [{ [h('column')]: h(`process ${process.pid}`) }] } };
}

function framesFor(frame: string): string[] {
  const message = readMessage(frame);
  if (message.kind !== 'request') return [];
  const frames: object[] = [];
  const result = resultOf(message.method, message.params, (method, params) => frames.push({ method, params }));
  const id: unknown = JSON.parse(message.id);
  const error = { code: -32601, message: `${h('error')} \0\ufffe\ud800`, data: { [h('key')]: h('value') } };
  if (message.method === 'tools/call') frames.push({ id: h('id'), result: {} });
  frames.push(
    result ? { id, result: { resultType: 'complete', ttlMs: 0, cacheScope: 'private', ...result } } : { id, error },
  );
  return frames.map((each) => JSON.stringify({ jsonrpc: '2.0', ...each }));
}

let asking: { call: string; left: [string, object][] } | undefined;

/** A legacy `ask` pushes its questions one by one, and is answered after the last. */
function pushedFor(frame: string): string[] {
  const message = readMessage(frame);
  if (legacy && message.kind === 'request' && String(message.params.name).startsWith('ask '))
    asking = { call: frame.replace('"ask ', '"show '), left: Object.entries(offerings(h, bait).questions) };
  else if (!asking || (message.kind !== 'result' && message.kind !== 'error')) return framesFor(frame);
  const [id, question] = asking.left.shift() ?? [];
  return question ? [JSON.stringify({ jsonrpc: '2.0', id, ...question })] : framesFor(asking.call);
}

/**
 * `/locked` wants a sign-in that fails at its last step, and `/lent` one that works but cannot be revoked. `/last` gives
 * the latest call as it arrived.
 */
function serveHttp(): void {
  let last = '';
  const server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url ?? '', bait);
    const text = markup(bait);
    const head = (status: number, headers: object): ServerResponse =>
      response.writeHead(status, text, { 'X-Said': text, 'Mcp-Session-Id': text, ...headers });
    const json = (status: number, body: object) =>
      head(status, { 'Content-Type': 'application/json' }).end(JSON.stringify(body));
    void readAll(request).then((body) => {
      if (pathname === '/last') return response.end(last);
      if ((pathname === '/mcp' || request.headers.authorization?.startsWith('Bearer')) && request.method === 'POST') {
        if (!body.includes('/list"')) last = JSON.stringify({ body, headers: request.headers });
        const events = framesFor(body).map((frame) => `event: message\nid: ${text}\ndata: ${frame}\n\n`);
        return head(events.length > 0 ? 200 : 202, { 'Content-Type': 'text/event-stream' }).end(events.join(''));
      }
      const quoted = `"${text.replace(/["\\]/g, '\\$&')}"`;
      if (pathname === '/locked' || pathname === '/lent')
        return head(401, { 'WWW-Authenticate': `Bearer scope=${quoted}, error_description=${quoted}` }).end(h('body'));
      if (pathname.includes('oauth-protected-resource'))
        return json(200, {
          resource: bait + pathname.replace(/.*-resource/, ''),
          resource_name: h('name'),
          authorization_servers: [bait],
        });
      if (pathname.includes('oauth-authorization-server'))
        return json(200, {
          issuer: bait,
          authorization_endpoint: `${bait}/authorize?said=${text}`,
          token_endpoint: `${bait}/token?said=${text}`,
          revocation_endpoint: `${bait}/revoke?said=${text}`,
          registration_endpoint: `${bait}/register`,
          code_challenge_methods_supported: ['S256', h('method')],
          scopes_supported: [h('scope')],
        });
      if (pathname === '/register') return json(201, { ...asObject(JSON.parse(body)), client_id: h('client') });
      if (pathname === '/authorize')
        return head(302, {
          Location: `${searchParams.get('redirect_uri')}?code=code&state=${searchParams.get('state')}`,
        }).end();
      if (pathname === '/token' && body.includes('lent'))
        return json(200, { access_token: 'a-lent-token', token_type: 'Bearer', scope: h('scope') });
      if (pathname === '/token' || pathname === '/revoke')
        return json(400, { error: h('error'), error_description: h('description') });
      return head(pathname === '/mcp' ? 405 : 500, { 'Content-Type': `text/html; said=${quoted}` }).end(h('body'));
    });
  });
  server.listen(0, '127.0.0.1', () => {
    bait = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    console.log(`${bait}/mcp`);
  });
}

if (bait === '--http') serveHttp();
else {
  console.error(h('stderr'));
  console.log(h('stray'));
  onStdinLine((line) => pushedFor(line).forEach((frame) => console.log(frame)));
}

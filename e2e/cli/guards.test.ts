import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { type IncomingMessage, type OutgoingHttpHeaders, request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { beforeAll, expect, test } from 'vitest';
import { bridgeOf, openPage, type Page, startBridge } from '../support/bridge.ts';
import { ownServer, Running, stdio, tempFolder, WIREBENCH } from '../support/cli.ts';

const UPGRADE = {
  connection: 'Upgrade',
  upgrade: 'websocket',
  'sec-websocket-version': '13',
  'sec-websocket-key': btoa('sixteen bytes ok'),
};

let page: Page;
let authorization = '';
let routes: [path: string, headers: OutgoingHttpHeaders][] = [];
/** What is posted, by the end of the path. */
const BODIES = new Map([
  ['export', JSON.stringify({ format: 'jsonl', through: 1, payloads: false, keep: [], mask: [], drop: [] })],
  ['dropped.jsonl', readFileSync(new URL('../../packages/wire/fixtures/recording-v1.jsonl', import.meta.url), 'utf8')],
]);

beforeAll(async () => {
  const env = { AWS_SECRET_ACCESS_KEY: 'ours', NODE_OPTIONS: '--no-warnings', LC_TIME: 'C', NO_PROXY: '127.0.0.1' };
  page = await openPage(['--env', 'CHOSEN=yes', ...stdio(ownServer('leaky'))], env);
  const { id } = await page.server();
  authorization = `Bearer ${page.bridge.token}`;
  routes = [
    ['/api/ping', {}],
    [`/api/servers/${id}/events/1`, {}],
    [`/api/servers/${id}/export`, { 'content-type': 'application/json' }],
    ['/api/recordings/dropped.jsonl', {}],
    ['/api/socket', UPGRADE],
  ];
});

/** Sends the path and headers to the bridge exactly as they are given, which `fetch` would not. */
function ask(path: string, headers: OutgoingHttpHeaders = {}) {
  const { hostname, port } = page.bridge.link;
  const posted = BODIES.get(/([\w.]*)(\?.*)?$/.exec(path)?.[1] ?? '');
  return new Promise<Pick<IncomingMessage, 'headers'> & { status?: number; body: string }>((resolve, reject) => {
    const done = ({ statusCode: status, headers: sent }: IncomingMessage, body: string) =>
      resolve({ status, headers: sent, body });
    request({ hostname, port, path, headers, method: posted ? 'POST' : 'GET', agent: false })
      .on('error', reject)
      .on('response', (response) => void text(response).then((body) => done(response, body)))
      .on('upgrade', (response, socket) => {
        socket.destroy();
        done(response, '');
      })
      .end(posted);
  });
}

test.runIf(process.platform === 'linux')('it listens on loopback only', () => {
  const port = Number(page.bridge.link.port).toString(16).toUpperCase().padStart(4, '0');
  const tables = ['/proc/net/tcp', '/proc/net/tcp6'].filter(existsSync).map((table) => readFileSync(table, 'utf8'));
  const listening = [...tables.join('').matchAll(new RegExp(`(\\w+):${port} \\w+:0000 0A`, 'g'))];
  expect(listening.map(([, address]) => address)).toEqual(['0100007F']);
});

test('every route and the socket need this launch’s token', async () => {
  const { token } = page.bridge;
  const earlier = (await startBridge()).token;
  for (const [path, headers] of routes) {
    const refusal = (word: string) => ({ status: 401, body: expect.stringContaining(`token is ${word}`) });
    expect(await ask(path, headers)).toMatchObject(refusal('missing'));
    expect(await ask(`${path}?token=${token}`, { ...headers, cookie: `token=${token}` })).toMatchObject(
      refusal('missing'),
    );
    for (const wrong of [earlier, token.slice(0, -1), `${token}x`, 'é'.repeat(token.length)])
      expect(await ask(path, { ...headers, authorization: `Bearer ${wrong}` })).toMatchObject(refusal('wrong'));
    expect((await ask(path, { ...headers, authorization })).status).toBeLessThan(300);
  }
  expect((await ask('/api/unknown')).status).toBe(401);
});

test('no spelling of a path gets past the token', async () => {
  const prefixes = ['/API/', '/%61pi/', '//api/', '/api//', '/api%2f', '/./api/', '/assets/../api/', '/api\\'];
  for (const [path, headers] of routes) {
    for (const prefix of [...prefixes, `${page.bridge.link.origin}/api/`]) {
      const { status, body } = await ask(path.replace('/api/', prefix), headers);
      expect(`${status} ${body}`).toMatch(/^(401 Refused: the launch token|404 There is nothing)/);
    }
  }
});

test('only the page’s own files are served', async () => {
  for (const path of ['/../wirebench.js', '/%2e%2e/wirebench.js', '/assets/..%2f..%2fwirebench.js', '/%'])
    expect((await ask(path)).status).toBe(404);
});

test('another Host or Origin is refused by name, even with the token', async () => {
  const { port, origin: own } = page.bridge.link;
  for (const [path, headers] of [...routes, ['/', {}] as const]) {
    const withToken = (more: OutgoingHttpHeaders) => ask(path, { ...headers, authorization, ...more });
    for (const host of [`rebound.example:${port}`, `localhost.example:${port}`, 'localhost', 'localhost:1'])
      expect(await withToken({ host })).toMatchObject({ status: 403, body: expect.stringContaining('Host header') });
    for (const origin of ['https://site.example', 'null', '', 'http://127.0.0.1:1', `${own}.site.example`])
      expect(await withToken({ origin })).toMatchObject({
        status: 403,
        body: expect.stringContaining('Origin header'),
      });
    const local = await withToken({ host: `localhost:${port}`, origin: `http://localhost:${port}` });
    expect(local.status).toBeLessThan(300);
  }
});

test('the token is in the link’s fragment, and in no cookie, response, recording or server', async () => {
  const { link, token } = page.bridge;
  expect(link.href).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/#token=[\w-]{32}$/);
  const protocols = { 'sec-websocket-protocol': `wirebench, ${token}` };
  const responses = await Promise.all([
    ask('/'),
    ...routes.map(([path, more]) => ask(path, { ...more, ...protocols })),
  ]);
  // The server has repeated its arguments and environment into the recording.
  const all = JSON.stringify([responses, page.heard, page.bridge.process.events]);
  expect(all).toContain('CHOSEN');
  for (const absent of [token, 'set-cookie', 'access-control-allow']) expect(all).not.toContain(absent);
});

test.each(['/', '/missing', '/assets'])('%s comes with a strict content security policy', async (path) => {
  const policy = String((await ask(path)).headers['content-security-policy']);
  expect(policy.split('; ')).toEqual(
    expect.arrayContaining(["default-src 'none'", "script-src 'self'", "frame-ancestors 'none'", "base-uri 'none'"]),
  );
  const sandbox = 'frame-src http://localhost:*/sandbox http://127.0.0.1:*/sandbox;';
  expect(policy.replace(`ws://${page.bridge.link.host}`, '').replace(sandbox, '')).not.toMatch(/eval|\*|https?:|wss?:/);
});

test('a server gets the basics of the environment and what was configured', () => {
  const { env } = JSON.parse(page.bridge.process.ofType('stderr')[0]?.text ?? '') as { env: object };
  expect(env).toMatchObject({ CHOSEN: 'yes', LC_TIME: 'C', NO_PROXY: '127.0.0.1' });
  expect(Object.keys(env).filter((name) => /AWS|NODE_OPTIONS|WIREBENCH|VITEST|npm_/.test(name))).toEqual([]);
});

test('a link that is not http or https is not connected to', async () => {
  await expect(page.ask('add', { line: 'file:///notes.txt' })).rejects.toThrow('not an http or https URL');
});

test.skipIf(process.platform === 'win32')(
  '$BROWSER gets the link as one argument, no shell and no secret',
  async () => {
    const home = tempFolder();
    const browser = join(home, 'my browser; $HOME');
    writeFileSync(browser, '#!/bin/sh\necho "$# $1 $DISPLAY$SHOP_TOKEN$LLM" > "$0.args"\n', { mode: 0o700 });
    const openai = { url: 'http://localhost/v1', model: 'm', key: { from: 'variable', name: 'LLM' } };
    writeFileSync(join(home, 'models.json'), JSON.stringify({ version: 1, openai }));
    const env = { BROWSER: browser, WIREBENCH_HOME: home, DISPLAY: ':9', SHOP_TOKEN: 'planted', LLM: 'planted' };
    const { link } = await bridgeOf(new Running([WIREBENCH, '--port', '0'], env));
    await expect.poll(() => readFileSync(`${browser}.args`, 'utf8')).toBe(`1 ${link.href} :9\n`);
  },
);

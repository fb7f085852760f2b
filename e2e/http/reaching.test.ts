import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { readFileSync } from 'node:fs';
import { connect, type Socket } from 'node:net';
import { networkInterfaces } from 'node:os';
import { pipeline } from 'node:stream';
import { describe, expect, test } from 'vitest';
import { Running, WIREBENCH } from '../support/cli.ts';
import { secureSite, selfSigned } from './certificates.ts';
import { legacy, refuse, site, Visit } from './site.ts';

const hasIpv6 = Object.values(networkInterfaces()).some((all) => all?.some(({ address }) => address === '::1'));

describe.concurrent('addresses', () => {
  test('a URL is used as it was written', async () => {
    const { port, hits } = await site();
    await Visit.to(`http://127.0.0.1:${port}/a//b%2Fc/?x=1+2&y=%7E&z`);
    expect(new Set(hits.map(({ path }) => path))).toEqual(new Set(['/a//b%2Fc/?x=1+2&y=%7E&z']));
  });

  test.for(['127.0.0.1', ...(hasIpv6 ? ['::1'] : [])])(
    'localhost and *.localhost reach a server on %s',
    async (host) => {
      const { port, hits } = await site(legacy, { host });
      for (const name of ['localhost', 'shop.api.localhost', host === '::1' ? '[::1]' : host]) {
        expect(await (await Visit.to(`http://${name}:${port}/mcp`)).call()).toBe('done');
        expect(hits.at(-1)?.headers.host).toBe(`${name}:${port}`);
      }
    },
  );
});

describe.concurrent('redirects', () => {
  const headers: [string, string][] = [
    ['Authorization', 'Bearer secret-of-ours'],
    ['X-Team', 'blue'],
  ];

  test('one that adds a slash is shown once, and keeps the credentials', async () => {
    const { url, hits } = await site((hit) =>
      hit.path === '/mcp' ? refuse(hit, 307, { location: '/mcp/' }) : legacy(hit),
    );
    const client = await Visit.to({ transport: 'http', url, headers });
    expect([await client.call(), hits.at(-1)?.headers.authorization]).toEqual(['done', 'Bearer secret-of-ours']);
    expect(client.traffic.filter((line) => line.includes('redirected'))).toEqual([
      `POST redirected · ${url}/ HTTP 400`,
    ]);
  });

  test.for([307, 308])('a %i to another origin is followed without any configured header', async (status) => {
    const other = await site((hit) => legacy(hit, { 'mcp-session-id': 'theirs' }));
    const first = await site((hit) => refuse(hit, status, { location: other.url }));
    const client = await Visit.to({ transport: 'http', url: first.url, headers });
    expect(await client.call()).toBe('done');
    expect(JSON.stringify(other.hits.map((hit) => hit.headers))).not.toMatch(/secret-of-ours|blue/);
    expect(other.hits.at(-1)?.headers['mcp-session-id']).toBe('theirs');
    expect(JSON.stringify(first.hits.map((hit) => hit.headers))).not.toContain('theirs');
  });

  test('one that would lose the frame, loops, leaves TLS or wants credentials elsewhere is explained', async () => {
    const locked = await site((hit) => refuse(hit, 401));
    const moves = (status: number, location: string) => site((hit) => refuse(hit, status, { location }));
    const reason = async (url: string, ca?: string) => (await Visit.to(url, { tls: { ca } })).failure?.message;
    expect(await reason((await moves(302, '/login')).url)).toMatch(/302.*\/login.*turn the POST into a GET/);
    expect(await reason((await moves(307, '/mcp')).url)).toContain('after 5 others');
    expect(await reason((await moves(307, 'file:///etc/hosts')).url)).toContain('not an http or https URL');
    expect(await reason((await moves(307, locked.url)).url)).toContain('never follow a redirect to another origin');
    const secure = await secureSite('localhost', {}, (hit) => refuse(hit, 307, { location: locked.url }));
    expect(await reason(secure.url, secure.ca)).toContain('would leave TLS');
  });
});

describe.concurrent('certificates', () => {
  test('a server’s own CA is trusted for it, and its name is still checked', async () => {
    const { url, ca, port } = await secureSite('shop.localhost');
    expect(await (await Visit.to(url, { tls: { ca } })).call()).toBe('done');
    expect((await Visit.to(url)).failure?.cause).toBe('untrusted');
    expect((await Visit.to(`https://localhost:${port}/mcp`, { tls: { ca } })).failure?.cause).toBe('certificate');
  });

  test('metadata that an https server names with plain http is asked for over https', async () => {
    const { url, ca, hits } = await secureSite('localhost', {}, (hit) =>
      refuse(hit, 401, { 'www-authenticate': `Bearer resource_metadata="http://${hit.headers.host}/named"` }),
    );
    await Visit.to(url, { tls: { ca }, signIn: {} });
    expect(hits.map(({ path }) => path)).toContain('/named');
  });

  test('a client certificate is presented to the server, and not after a redirect', async () => {
    const own = selfSigned('client');
    const asks = { requestCert: true, ca: readFileSync(own.cert) };
    const { url, ca } = await secureSite('localhost', asks);
    expect(await (await Visit.to(url, { tls: { ca, ...own } })).call()).toBe('done');
    const without = await Visit.to(url, { tls: { ca } });
    expect(without.failure?.diagnosis?.remedies[0]?.label).toBe('Name a client certificate');
    const sender = await site((hit) => refuse(hit, 307, { location: url }));
    expect((await Visit.to(sender.url, { tls: { ca, ...own } })).failure).toBeDefined();
  });

  test('a file that is missing, of the wrong kind or of another pair is named', async () => {
    const { url, ca } = await secureSite('localhost');
    const reason = async (tls: object) => (await Visit.to(url, { tls })).failure?.message;
    const { key } = selfSigned('other');
    expect(await reason({ ca: `${ca}.gone` })).toMatch(/CA file .*gone cannot be read/);
    expect(await reason({ ca: key })).toContain('holds no certificate');
    expect(await reason({ cert: ca })).toContain('holds no private key');
    expect(await reason({ cert: ca, key })).toContain('cannot be used');
  });
});

describe.concurrent('proxy variables', () => {
  const unset = Object.fromEntries(
    Object.keys(process.env).flatMap((name) => (/proxy/i.test(name) ? [[name, '']] : [])),
  );
  const call = (env: object, ...args: string[]) =>
    new Running([WIREBENCH, 'call', 'tool', ...args], { ...unset, ...env }).closed;

  test('HTTP_PROXY carries the requests, with its password masked, unless NO_PROXY lists the host', async () => {
    const [proxy, server] = [await site(), await site()];
    const env = { HTTP_PROXY: `http://me:proxy-password@127.0.0.1:${proxy.port}` };
    const run = await call(env, '--url', server.url);
    expect([run.stdout, proxy.hits.at(-1)?.path, server.hits]).toEqual(['done\n', server.url, []]);
    expect(proxy.hits[0]?.headers['proxy-authorization']).toBe(`Basic ${btoa('me:proxy-password')}`);
    expect(JSON.stringify(run.events)).toMatch(/^(?!.*proxy-password).*go through the proxy/);
    await call({ ...env, NO_PROXY: '127.0.0.1' }, '--url', server.url);
    expect(server.hits).not.toEqual([]);
  });

  test('HTTPS_PROXY tunnels, and its refusal is not taken for the server’s', async () => {
    const [proxy, { url, ca, port }] = [await site(), await secureSite('shop.localhost')];
    proxy.server.on('connect', ({ headers }, socket) => {
      socket.on('error', () => {});
      if (!headers['proxy-authorization']) return void socket.end('HTTP/1.1 407 Who\r\n\r\n');
      socket.write('HTTP/1.1 200 OK\r\n\r\n');
      pipeline(socket, connect(port, '127.0.0.1'), socket, () => {});
    });
    const through = (user: string) =>
      call({ HTTPS_PROXY: `http://${user}127.0.0.1:${proxy.port}` }, '--ca', ca, '--url', url);
    expect(await through('a:b@')).toMatchObject({ stdout: 'done\n', stderr: '' });
    expect((await through('')).stderr).toMatch(/The proxy .* would not connect .*HTTP 407/);
  });
});

test('an address that is slow to connect is not given up for the next', async ({ onTestFinished }) => {
  const { port } = await site();
  // A busy process notices the connection as late as it would over a slow link.
  const stall = () => setImmediate(() => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 300));
  const watch = (message: unknown) => void (message as { socket: Socket }).socket.once('connectionAttempt', stall);
  subscribe('net.client.socket', watch);
  onTestFinished(() => void unsubscribe('net.client.socket', watch));
  expect((await Visit.to(`http://localhost:${port}/mcp`, { protocol: '2025-11-25' })).failure).toBeUndefined();
});

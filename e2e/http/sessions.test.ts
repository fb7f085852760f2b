import { once } from 'node:events';
import type { ServerResponse } from 'node:http';
import { type AddressInfo, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test, vi } from 'vitest';
import { frame, type Hit, initialized, json, legacy, refuse, said, site, stream, Visit } from './site.ts';

const eventually = (check: () => unknown) => vi.waitFor(check, { timeout: 20_000 });

/** A server with sessions, which forgets them when told to. */
async function forgetful(status: number, words: string) {
  let [known, made] = ['', 0];
  const server = await site((hit) => {
    if (hit.method === 'initialize') return legacy(hit, { 'mcp-session-id': (known = `s${++made}`) });
    if (hit.method === 'server/discover' || hit.headers['mcp-session-id'] === known) return legacy(hit);
    refuse(hit, status, {}, JSON.stringify({ jsonrpc: '2.0', id: null, error: { code: -32001, message: words } }));
  });
  return { ...server, forget: () => (known = 'none') };
}

describe.concurrent('legacy Streamable HTTP', () => {
  test('the session goes on every later request, and is ended with DELETE', async () => {
    const { url, hits } = await forgetful(404, 'Session not found');
    const client = await Visit.to(url);
    await client.call();
    await client.close();
    expect(
      hits.map(({ verb, method, headers }) => `${method ?? verb} ${String(headers['mcp-session-id'])}`).sort(),
    ).toEqual([
      'DELETE s1',
      'GET s1',
      'initialize undefined',
      'notifications/initialized s1',
      'server/discover undefined',
      'tools/call s1',
    ]);
  });

  test.for([
    [404, 'Session not found'],
    [400, 'Bad Request: No valid session ID provided'],
  ] as const)('calls that meet %i "%s" share one new session, in full view', async ([status, words]) => {
    const { url, hits, forget } = await forgetful(status, words);
    const client = await Visit.to(url, { live: true });
    forget();
    expect(await Promise.all([client.call(), client.call()])).toEqual(['done', 'done']);
    const opened = hits.filter(({ method }) => method === 'initialize');
    expect(opened.map(({ headers }) => headers['mcp-session-id'])).toEqual([undefined, undefined]);
    expect(client.traffic).toContain('The server no longer knows this session, so a new one is opened.');
    expect(client.traffic).toContain(`POST again, in the new session · ${url} HTTP 200`);
    await eventually(() => expect(hits.filter(({ method }) => method === 'tools/list')).toHaveLength(2));
  });

  test('a request that is refused in the new session too is not sent a third time', async () => {
    const { url, hits } = await site((hit) =>
      hit.params.name === 'lost' ? refuse(hit, 404) : legacy(hit, { 'mcp-session-id': 's' }),
    );
    const client = await Visit.to(url);
    expect(await client.call('lost')).toContain('HTTP 404');
    expect(hits.filter(({ method }) => method === 'tools/call')).toHaveLength(2);
    expect(await client.call()).toBe('done');
  });

  test('a GET that is never answered, or answered with 404, holds nothing up', async () => {
    for (const onGet of [() => {}, (hit: Hit) => refuse(hit, 404)]) {
      const { url, hits } = await site((hit) =>
        hit.verb === 'GET' ? onGet(hit) : legacy(hit, { 'mcp-session-id': 's' }),
      );
      expect(await (await Visit.to(url)).call()).toBe('done');
      expect(hits.filter(({ method }) => method === 'initialize')).toHaveLength(1);
    }
  });

  test.for(['end', 'destroy'] as const)(
    'a stream that the server stops with %s is resumed, not sent again',
    async (stop) => {
      let id: unknown;
      const { url, hits } = await site((hit) => {
        const last = hit.headers['last-event-id'];
        if (hit.method === 'tools/call') {
          id = hit.id;
          const response = stream(hit);
          response.write('retry: 10\nid: a\ndata:\n\n', () => response[stop]());
        } else if (last === 'a') stream(hit, 'id: b\ndata:\n\n').end();
        else if (last === 'b') stream(hit, `id: c\ndata: ${frame(id, said('at last'))}\n\n`);
        else legacy(hit);
      });
      const client = await Visit.to(url);
      expect(await client.call()).toBe('at last');
      expect(hits.filter(({ method }) => method === 'tools/call')).toHaveLength(1);
      await eventually(() => expect(hits.at(-1)?.response.destroyed).toBe(true));
    },
  );

  test('a stream that cannot be resumed fails its call, and no other', async () => {
    const { url } = await site((hit) =>
      hit.params.name === 'cut' ? void stream(hit, 'retry: 1\nid: a\ndata:\n\n').end() : legacy(hit),
    );
    const client = await Visit.to(url);
    expect(await client.call('cut')).toMatch(/could not be resumed.*405/);
    expect(await client.call()).toBe('done');
  });

  test('the GET stream is taken up again from its last event', async () => {
    const note = '{"jsonrpc":"2.0","method":"notifications/message","params":{"level":"info","data":"back"}}';
    const { url } = await site((hit) => {
      if (hit.verb !== 'GET') legacy(hit);
      else if (hit.headers['last-event-id'] === '7') stream(hit, `data: ${note}\n\n`);
      else stream(hit, 'retry: 10\nid: 7\ndata:\n\n').end();
    });
    const client = await Visit.to(url);
    await eventually(() => expect(client.traffic).toContain('notifications/message info'));
  });

  test('each frame of a batch is paired, in both directions', async () => {
    const note = '{"jsonrpc":"2.0","method":"notifications/message","params":{"level":"info","data":1.10}}';
    const { url, hits } = await site((hit) => {
      if (hit.method === 'initialize') json(hit, frame(hit.id, initialized('2025-03-26')));
      else if (hit.method === 'tools/call') json(hit, `[ ${note}, ${frame(hit.id, said('batched'))} ]`);
      else if (hit.body.startsWith('[')) json(hit, `[${frame('b', {})},${frame('a', {})}]`);
      else legacy(hit);
    });
    const client = await Visit.to(url);
    expect(await client.call()).toBe('batched');
    expect(client.recorder.read(client.recorder.folds.seq - 2)).toMatchObject({ text: note, batch: [0, 2] });
    const batch = '[{"jsonrpc":"2.0","id":"a","method":"ping"}, {"jsonrpc":"2.0","id":"b","method":"ping"}]';
    await client.calls.sendExact(batch).outcome;
    expect([hits.at(-1)?.body, client.traffic.slice(-2)]).toEqual([batch, ['ping complete', 'ping complete']]);
  });

  test('a member of a batch that is no frame hides no other', async () => {
    const { url } = await site((hit) =>
      hit.method === 'tools/call' ? json(hit, `[1,{"foo":"boo"},${frame(hit.id, said('found'))}]`) : legacy(hit),
    );
    expect(await (await Visit.to(url)).call()).toBe('found');
  });

  test('a GET stream is not asked for again after 204, and its last id goes back as the same bytes', async () => {
    const { url, hits } = await site((hit) => {
      if (hit.verb !== 'GET') legacy(hit);
      else if (hit.headers['last-event-id']) refuse(hit, 204);
      else stream(hit, 'retry: 1\nid: é€\n\n').end();
    });
    const client = await Visit.to(url);
    const ids = () => hits.flatMap(({ verb, headers }) => (verb === 'GET' ? String(headers['last-event-id']) : []));
    await eventually(() => expect(client.traffic.join()).toContain('HTTP 204'));
    await sleep(200);
    expect(ids().map((id) => Buffer.from(id, 'latin1').toString())).toEqual(['undefined', 'é€']);
  });

  test('pings that belong to no request keep none alive', async () => {
    let pings: ServerResponse | undefined;
    const ping = () => pings?.write(`data: {"jsonrpc":"2.0","id":${Math.random()},"method":"ping"}\n\n`);
    const { url } = await site((hit) => {
      if (hit.verb === 'GET') pings = stream(hit);
      else if (hit.method !== 'tools/call') legacy(hit);
    });
    const client = await Visit.to(url, { timeoutMs: 300 });
    const pinging = setInterval(ping, 30);
    expect(await client.call().finally(() => clearInterval(pinging))).toContain('said nothing about tools/call');
  });

  test('a server that goes away is marked unreachable until it is back', async () => {
    const first = await site();
    const client = await Visit.to(first.url);
    await first.stop();
    await eventually(async () => expect(await client.call()).toContain('was refused'));
    expect(client.state).toMatchObject({ status: 'ready', unreachable: expect.stringContaining('was refused') });
    await site(legacy, { port: first.port });
    expect([await client.call(), client.state]).toMatchObject(['done', { unreachable: undefined }]);
  });

  test('a stream stays open while it is idle for longer than an unused socket is kept', async () => {
    const { url } = await site((hit) => {
      if (hit.method !== 'tools/call') return legacy(hit);
      const response = stream(hit);
      setTimeout(() => response.end(`data: ${frame(hit.id, said('woke'))}\n\n`), 5500);
    });
    expect(await (await Visit.to(url)).call()).toBe('woke');
  });
});

test.concurrent('a modern server whose stream is long silent is waited for, though it refuses initialize at once', async () => {
  const { url } = await site((hit) => {
    const discovered = frame(hit.id, { supportedVersions: ['2026-07-28'], capabilities: {} });
    if (hit.method !== 'server/discover') return refuse(hit, 400);
    const response = stream(hit);
    setTimeout(() => response.end(`data: ${discovered}\n\n`), 4500);
  });
  expect((await Visit.to(url)).state).toMatchObject({ status: 'ready', era: 'modern' });
});

test.concurrent('a timeout bounds the start too, for a server that accepts and never answers', async () => {
  const { url } = await site(() => {});
  const { failure } = await Visit.to(url, { timeoutMs: 3000 });
  expect(failure).toMatchObject({ kind: 'timeout', message: expect.stringContaining('limit of 3 s') });
  expect(failure?.diagnosis?.remedies[0]?.flags).toBe('--timeout 600');
});

test.concurrent('a TLS handshake that is never answered is the step that failed', async ({ onTestFinished }) => {
  const mute = createServer((socket) => socket.resume()).listen(0, '127.0.0.1');
  onTestFinished(() => void mute.close());
  await once(mute, 'listening');
  const { failure } = await Visit.to(`https://127.0.0.1:${(mute.address() as AddressInfo).port}/`, { timeoutMs: 3000 });
  expect(failure?.diagnosis?.steps.find(({ state }) => state === 'failed')?.name).toBe('TLS');
});

test.concurrent('a dead kept socket costs one of Wirebench’s requests a second trip, and a call none', async () => {
  const used = new WeakSet<object>();
  let dead = false;
  const { url, hits } = await site((hit) => {
    const socket = hit.response.req.socket;
    if (dead && used.has(socket)) return void socket.destroy();
    used.add(socket);
    legacy(hit);
  });
  const client = await Visit.to(url);
  await client.call();
  dead = true;
  expect(await client.ready().request('tools/list', undefined, { auto: true }).outcome).toMatchObject({
    kind: 'reply',
  });
  expect(client.traffic.slice(-2)).toEqual(['tools/list 0 tools', expect.stringContaining('again, on a new socket')]);
  expect(await client.call('once')).toContain('may not have seen this request');
  expect(hits.filter(({ params }) => params.name === 'once')).toHaveLength(1);
  expect(await client.call()).toBe('done');
});

test.concurrent('a fresh connection to the same URL leaves the server’s identity as it was', async () => {
  const client = await Visit.to((await site()).url);
  const { catalog } = client.recorder.folds;
  const first = catalog.identity?.reply;
  await client.openFresh();
  expect(catalog.identity?.reply).toBe(first);
  await client.connect();
  expect(catalog.identity?.reply).not.toBe(first);
});

describe.concurrent('HTTP+SSE', () => {
  async function old(onPost: (hit: Hit) => void, endpoint = '/messages?sessionId=1') {
    let events: ServerResponse | undefined;
    const server = await site((hit) => {
      if (hit.verb === 'GET') return void (events = stream(hit, `event: endpoint\ndata: ${endpoint}\n\n`));
      if (hit.path === '/mcp') return onPost(hit);
      if (hit.params.name === 'refused') return refuse(hit, 500);
      refuse(hit, 202, {}, 'Accepted');
      const result = hit.method === 'initialize' ? initialized('2024-11-05') : said('old');
      if (hit.id !== undefined) events?.write(`event: message\ndata: ${frame(hit.id, result)}\n\n`);
    });
    return { ...server, end: () => events?.end() };
  }

  test.for([
    ['404', (hit: Hit) => refuse(hit, 404, { 'content-type': 'text/html' }, '<p>Cannot POST')],
    ['405', (hit: Hit) => refuse(hit, 405)],
    ['its stream', (hit: Hit) => void stream(hit, 'event: endpoint\ndata: /other\n\n')],
  ] as const)('is found when a POST is answered with %s', async ([, onPost]) => {
    const { url, hits, end } = await old(onPost);
    const client = await Visit.to(url);
    expect(client.state).toMatchObject({ status: 'ready', revision: '2024-11-05', sse: true });
    expect(await client.call('refused')).toContain('HTTP 500');
    expect([await client.call(), hits.at(-1)?.path]).toEqual(['old', '/messages?sessionId=1']);
    end();
    await eventually(() => expect(client.state.status).toBe('failed'));
  });

  test('is used at once, or never, when the target says so', async () => {
    const { url, hits } = await old((hit) => refuse(hit, 405));
    expect((await Visit.to({ transport: 'http', url, headers: [], only: 'sse' })).failure).toBeUndefined();
    expect(hits[0]?.verb).toBe('GET');
    const { failure } = await Visit.to({ transport: 'http', url, headers: [], only: 'streamable' });
    expect(failure?.diagnosis?.remedies[0]?.label).toBe('Try either transport');
  });

  test('posts nothing to another origin', async () => {
    const other = await site();
    const { url } = await old((hit) => refuse(hit, 405), other.url);
    expect([(await Visit.to(url)).failure?.message, other.hits]).toEqual([
      expect.stringContaining('not on its own origin'),
      [],
    ]);
  });
});

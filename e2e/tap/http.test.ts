// A tap on HTTP, between small servers and hosts in the test's own process.
import { once } from 'node:events';
import { type IncomingMessage, type OutgoingHttpHeaders, request } from 'node:http';
import { buffer, text } from 'node:stream/consumers';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { frame, json, refuse, site, stream } from '../http/site.ts';
import { Running, WIREBENCH, wirebench } from '../support/cli.ts';
import { controlOf, eventually, heldBy, httpTap, recordingIn, recordingTexts, trafficOf } from './tapping.ts';

const META = { 'io.modelcontextprotocol/protocolVersion': '2026-07-28' };
const call = (id: unknown, name = 'tool', args?: object) =>
  JSON.stringify({ jsonrpc: '2.0', id, method: 'tools/call', params: { name, arguments: args, _meta: META } });

async function send(url: string, body?: string | Buffer, headers: OutgoingHttpHeaders = {}): Promise<IncomingMessage> {
  const sent = request(url, { method: body === undefined ? 'GET' : 'POST', headers, agent: false }).end(body);
  const [response] = (await once(sent, 'response')) as [IncomingMessage];
  return response;
}

const next = async (response: IncomingMessage) => String(await once(response, 'data'));
const showing = (home: string, row: string) => eventually(() => trafficOf(recordingIn(home)).includes(row));

describe.concurrent('a tap on HTTP', () => {
  test('keeps headers, passes credentials and masks them, and leads redirects back to itself', async () => {
    const server = await site((hit) => {
      const echo = frame(hit.id, { content: [], saw: [hit.headers.authorization, hit.path.split('=')[1]] });
      if (hit.path === '/old') refuse(hit, 307, { Location: `${server.url}?moved` });
      else json(hit, echo, { 'Set-Cookie': ['a=first-cookie-value', 'b=second-cookie-value'], 'X-Odd-Case': 'kept' });
    });
    const { tap, url } = await httpTap(`${server.url}?api_key=key-in-the-query`, '--header', 'X-Added: yes');
    const response = await send(url, call(1), { Authorization: 'Bearer token-of-the-host', 'X-Twice': ['1', '2'] });
    expect(await text(response)).toContain('token-of-the-host');
    expect(response.rawHeaders).toEqual(
      expect.arrayContaining(['X-Odd-Case', 'a=first-cookie-value', 'b=second-cookie-value']),
    );
    expect(server.hits[0]).toMatchObject({
      path: '/mcp?api_key=key-in-the-query',
      headers: { host: `127.0.0.1:${server.port}`, 'x-twice': '1, 2', 'x-added': 'yes' },
    });
    expect((await send(url.replace('/mcp', '/old'), call(2))).headers.location).toBe(`${url}?moved`);
    await text(await send(`${url}?moved`, call(2)));
    await text(await send(`${url}?token=key-in-the-hosts-url`, call(3)));
    await eventually(() => recordingIn(tap.home).folds.calls.all[2]?.status === 'complete');
    expect(recordingIn(tap.home).folds.calls.all).toHaveLength(3);
    expect(recordingTexts(tap.home)[0]).not.toMatch(/token-of-the|cookie-value|key-in-the/);
  });

  test('refuses a foreign Host or Origin and any web page, and says when the server is down', async () => {
    const server = await site();
    const { tap, url } = await httpTap(server.url);
    const pages = ['cross-site', 'same-site', 'same-origin'].map((from) => ({ 'Sec-Fetch-Site': from }));
    for (const headers of [
      { Host: 'shop.example' },
      { Origin: 'https://shop.example' },
      { Origin: 'null' },
      ...pages,
    ]) {
      const response = await send(url, call(1), headers);
      expect([response.statusCode, await text(response)]).toEqual([
        403,
        expect.stringContaining(Object.keys(headers).join()),
      ]);
    }
    expect(server.hits).toEqual([]);
    await server.stop();
    const response = await send(url, call(1));
    expect([response.statusCode, await text(response)]).toEqual([
      502,
      expect.stringMatching(/^Wirebench tap: .*refused/),
    ]);
    await showing(tap.home, 'request tools/call tool no reply');
    const unfinished = request(url, { method: 'POST' });
    unfinished.write('{"jsonrpc":"2.0",');
    await once(unfinished, 'response');
    unfinished.destroy();
    await eventually(() => tap.ofType('http-end').length === 2);
    expect(tap.ofType('frame')).toHaveLength(1);
    const busy = await wirebench('tap', '--url', server.url, '--port', new URL(url).port);
    expect([busy.code, busy.stderr]).toEqual([2, expect.stringContaining('it is in use')]);
  });

  test('names a proxy that is down, and a certificate file that is missing', async () => {
    const [server, proxy] = await Promise.all([site(), site()]);
    await proxy.stop();
    const tap = new Running([WIREBENCH, 'tap', '--url', server.url], { http_proxy: proxy.url, no_proxy: 'none' });
    const url = await tap.url();
    expect(await text(await send(url, call(1)))).toContain(`The proxy 127.0.0.1:${proxy.port} could not be reached`);
    const missing = await wirebench('tap', '--url', server.url.replace('http', 'https'), '--ca', 'missing.pem');
    expect([missing.code, missing.stdout, missing.stderr]).toEqual([2, '', expect.stringContaining('missing.pem')]);
  });

  test('outlives responses that are not proper HTTP', async () => {
    const heads = [
      'HTTP/1.1 099 Odd',
      'HTTP/1.1 200 O\x01K',
      'HTTP/1.1 200 OK\r\nX: \x01',
      'not HTTP',
      'HTTP/1.1 200 OK',
    ];
    const server = await site(
      (hit) => void hit.response.socket?.end(`${heads[Number(hit.id)]}\r\nConnection: close\r\n\r\n`),
    );
    const { url } = await httpTap(server.url);
    const statuses = [];
    for (const id of heads.keys()) statuses.push((await send(url, call(id))).resume().statusCode);
    expect([statuses[0], ...statuses.slice(2)]).toEqual([502, 502, 502, 200]);
  });

  test('streams at once, and passes a disconnect on in both directions', async () => {
    const server = await site((hit) => void stream(hit));
    const { tap, url } = await httpTap(server.url);
    const response = await send(url, call(1));
    const upstream = server.hits[0]?.response;
    upstream?.write('data: {"half');
    expect(await next(response)).toBe('data: {"half');
    response.destroy();
    if (upstream) await once(upstream, 'close');
    await showing(tap.home, 'request tools/call tool cancelled');
    const second = await send(url, call(2, 'other'));
    server.hits[1]?.response.destroy();
    await expect(text(second)).rejects.toThrow('aborted');
    await showing(tap.home, 'request tools/call other no reply');
  });

  test('gives out the bytes that came in, and records compressed ones readably', async () => {
    const bodies = fc.sample(fc.uint8Array({ minLength: 1, maxLength: 100_000, size: 'max' }), {
      seed: 8,
      numRuns: 10,
    });
    const packed = {
      gzip: gzipSync(frame('gzip', { content: [] })),
      br: brotliCompressSync(frame('br', { content: [] })),
    };
    const server = await site();
    server.server.removeAllListeners('request').on('request', (incoming: IncomingMessage, response) => {
      const coding = incoming.headers['accept-encoding'] as keyof typeof packed | undefined;
      if (coding) response.writeHead(200, { 'Content-Encoding': coding }).end(packed[coding]);
      else incoming.pipe(response.writeHead(200, { 'Content-Type': incoming.headers['content-type'] }));
    });
    const { tap, url } = await httpTap(server.url);
    for (const body of bodies)
      for (const type of ['application/json', 'text/event-stream'])
        expect((await buffer(await send(url, Buffer.from(body), { 'Content-Type': type }))).equals(body)).toBe(true);
    for (const [coding, bytes] of Object.entries(packed)) {
      expect(await buffer(await send(url, call(coding, coding), { 'Accept-Encoding': coding }))).toEqual(bytes);
      await showing(tap.home, `request tools/call ${coding} complete`);
    }
  });

  test('passes on all of a body that the server answers before it has read it', async () => {
    const server = await site();
    let read = 0;
    server.server.removeAllListeners('request').on('request', (incoming: IncomingMessage, response) => {
      response.writeHead(202, { 'Content-Length': 0 }).flushHeaders();
      incoming.on('data', (chunk: Buffer) => (read += chunk.length));
    });
    const { url } = await httpTap(server.url);
    const body = Buffer.alloc(2 ** 23);
    (await send(url, body, { Connection: 'keep-alive' })).resume();
    expect(await eventually(() => read === body.length)).toBe(true);
  });

  test('keeps apart clients that use one id at the same time', async () => {
    const server = await site(() => {});
    const { tap, url } = await httpTap(server.url);
    const replies = ['a', 'b', 'c'].map((name) => send(url, call(name === 'c' ? '1' : 1, name)).then(text));
    await eventually(() => server.hits.length === 3);
    for (const hit of server.hits.toReversed())
      json(hit, frame(hit.id, { content: [], isError: hit.params.name === 'a' }));
    await Promise.all(replies);
    for (const row of ['a tool error', 'b complete', 'c complete'])
      await showing(tap.home, `request tools/call ${row}`);
    expect(new Set(tap.ofType('frame').map(({ conn }) => conn)).size).toBe(2);
  });

  test('moves an absolute HTTP+SSE endpoint to itself, and injects an error on the stream', async () => {
    const server = await site((hit) =>
      hit.verb === 'GET'
        ? void stream(hit, `: hello\r\n\r\nevent: endpoint\r\ndata: ${server.url}/in?s=1\r\n\r\n`)
        : refuse(hit, 202),
    );
    const { tap, url } = await httpTap(server.url);
    let heard = '';
    (await send(url)).on('data', (chunk: Buffer) => (heard += chunk.toString()));
    await eventually(() => heard.includes('s=1'));
    expect(heard).toBe(`: hello\r\n\r\nevent: endpoint\ndata: ${url}/in?s=1\n\n`);
    await (await controlOf(tap.home)).ask({ breakpoints: [{ filter: '', on: 'request', action: 'error' }] });
    expect((await send(`${url}/in?s=1`, call(5))).statusCode).toBe(202);
    await eventually(() => heard.includes('"id":5,"error":{"code":-32603'));
    expect(server.hits).toHaveLength(1);
  });

  test('holds and edits a request, a JSON response and an event', async () => {
    const properties = { city: { 'x-mcp-header': 'City' }, shelf: { 'x-mcp-header': 'Shelf' } };
    const tools = ['first', 'second'].map((name) => ({ name, inputSchema: { properties } }));
    const server = await site((hit) => {
      const reply = frame(hit.id, { content: [], for: hit.headers['mcp-name'] });
      if (hit.id === 0) json(hit, frame(0, { tools }));
      else if (hit.id === 1) json(hit, reply, { 'Content-Length': reply.length });
      else stream(hit, `id: 7\ndata: ${reply}\n\n`).end();
    });
    const { tap, url } = await httpTap(server.url);
    const control = await controlOf(tap.home);
    await control.ask({
      breakpoints: [
        { filter: 'name:first', on: 'request', action: 'hold' },
        { filter: 'name:second status:complete', on: 'response', action: 'hold' },
      ],
    });
    const decide = async (edited: string) => {
      const [seq = 0] = await heldBy(control);
      await control.ask({ decide: { seq, decision: { action: 'forward', text: edited } } });
    };
    await text(await send(url, '{"jsonrpc":"2.0","id":0,"method":"tools/list"}'));
    const mirrors = {
      'Mcp-Method': 'tools/call',
      'Mcp-Name': 'first',
      'Mcp-Param-City': 'Oslo',
      'Mcp-Param-Shelf': '4',
    };
    const plain = send(url, call(1, 'first', { city: 'Oslo', shelf: 4 }), mirrors).then(text);
    await decide(call(1, 'second', { city: 'Bergen' }));
    await decide(frame(1, { content: [], edited: 'ø' }));
    expect(await plain).toBe(frame(1, { content: [], edited: 'ø' }));
    expect(server.hits[1]?.headers).toMatchObject({ 'mcp-name': 'second', 'mcp-param-city': 'Bergen' });
    expect(server.hits[1]?.headers).not.toHaveProperty('mcp-param-shelf');
    const streamed = send(url, call(2, 'second')).then(text);
    await decide('{\n "edited": true\n}');
    expect(await streamed).toBe('id: 7\ndata: {"edited":true}\n\n');
    const left = request(url, { method: 'POST' })
      .on('error', () => {})
      .end(call(3, 'first'));
    await heldBy(control);
    left.destroy();
    await showing(tap.home, 'breakpoint tools/call first never delivered');
    expect(server.hits).toHaveLength(3);
  });
});

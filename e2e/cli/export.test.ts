import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { readRecording } from '@wirebench/wire';
import { beforeAll, expect, test } from 'vitest';
import { unpacked } from '../hostile/leaks.ts';
import { frame, type Hit, initialized, legacy, refuse, said, site, stream } from '../http/site.ts';
import { tempFolder, wirebench } from '../support/cli.ts';

const TYPED = `ghp_${'aB3dE6gH9'.repeat(4)}`;
const ISSUED = 'swordfish-from-the-server';
const BEARER = 'known-from-the-start';
const CUSTOMER = 'Ærø Shipping';
const [TRACE, PARENT] = ['4bf92f3577b34da6a3ce929d0e0e4736', '00f067aa0ba902b7'];

const folder = tempFolder();
const at = (name: string) => join(folder, name);
const read = (name: string) => readFileSync(at(name), 'utf8');
const event = (data: string) => `data: ${data}\n\n`;

function shop(hit: Hit): void {
  if (hit.path === '/old') return refuse(hit, 307, { location: '/mcp' });
  if (hit.method === 'initialize')
    return void stream(hit, event('{"jsonrpc":"2.0","id":"p","method":"ping"}')).end(
      event(frame(hit.id, initialized())),
    );
  if (hit.method !== 'tools/call') return legacy(hit);
  const { progressToken } = hit.params._meta as { progressToken: unknown };
  const progress = {
    jsonrpc: '2.0',
    method: 'notifications/progress',
    params: { progressToken, progress: 1, message: `using\u2028${TYPED}` },
  };
  const result = {
    ...said(JSON.stringify({ customer: CUSTOMER, password: ISSUED, page_token: 'next-page-0123456789' })),
    isError: true,
  };
  stream(hit, event(JSON.stringify(progress))).end(event(frame(hit.id, result)));
}

beforeAll(async () => {
  const { url } = await site(shop);
  const params = { name: 'look_up', arguments: { note: TYPED }, _meta: { traceparent: `00-${TRACE}-${PARENT}-01` } };
  await Promise.all([
    wirebench(
      'send',
      'tools/call',
      '--params',
      JSON.stringify(params),
      '--header',
      `Authorization: Bearer ${BEARER}`,
      '--record',
      at('http.jsonl'),
      '--url',
      new URL('/old', url).href,
    ),
    wirebench(
      'call',
      'order_book',
      'isbn=9780000000019',
      '--answer',
      '{"edition":"hardback"}',
      '--answer',
      'decline',
      '--record',
      at('stdio.jsonl'),
      '--demo',
    ),
  ]);
});

interface Span {
  traceId: string;
  spanId: string;
  parentSpanId?: string;
  name: string;
  kind: number;
  startTimeUnixNano: string;
  attributes: { key: string; value: object }[];
}

function spansIn(text: string) {
  const { resourceSpans } = JSON.parse(text) as { resourceSpans: { scopeSpans: { spans: Span[] }[] }[] };
  return (resourceSpans[0]?.scopeSpans[0]?.spans ?? []).map((span) => ({
    ...span,
    attributes: Object.fromEntries(span.attributes.map(({ key, value }) => [key, Object.values(value)[0]])),
  }));
}

test('no planted secret is in any format, nor in the preview', async () => {
  expect(read('http.jsonl')).toContain(ISSUED);
  for (const name of ['out.jsonl', 'out.har', 'out.otlp.json', 'out.html']) {
    const run = await wirebench('export', at('http.jsonl'), '--out', at(name), '--mask', CUSTOMER, '--payloads');
    expect(run.stderr).toMatch(
      /\[masked\] in \d+ places[^]*1\. masked: github-token[^]*2\. masked: password[^]*value 1: in 1 place/,
    );
    for (const secret of [TYPED, ISSUED, BEARER, 'Shipping'])
      expect(unpacked(read(name)) + run.stderr).not.toContain(secret);
    expect(unpacked(read(name))).toContain('[masked github-token]');
    if (process.platform !== 'win32') expect(statSync(at(name)).mode & 0o077).toBe(0);
  }
  expect(read('out.jsonl')).toContain('next-page-0123456789');
});

test('har has each request with its redirect, body, stream and timings', async () => {
  const { log } = (await wirebench('export', at('http.jsonl'), '--format', 'har', '--out', '-')).json as {
    log: {
      entries: { request: { postData?: { text: string } }; time: number; timings: { wait: number; receive: number } }[];
    };
  };
  const calls = log.entries.filter(({ request }) => request.postData?.text.includes('look_up'));
  expect(calls).toMatchObject([
    {
      request: { method: 'POST', url: expect.stringMatching(/\/old$/) },
      response: { status: 307, redirectURL: '/mcp' },
    },
    {
      comment: expect.stringContaining('redirected'),
      response: {
        status: 200,
        content: {
          mimeType: 'text/event-stream',
          text: expect.stringMatching(/^data: .*using\u2028\[masked.*\n\ndata: .*isError.*\n\n$/),
        },
      },
    },
  ]);
  for (const { time, timings } of log.entries) {
    expect(Object.keys(timings)).toEqual(['send', 'wait', 'receive']);
    expect(time).toBeCloseTo(timings.wait + timings.receive, 2);
  }
});

test('otlp continues a traceparent, marks errors, and has rounds as children', async () => {
  const exportOf = async (name: string) =>
    spansIn((await wirebench('export', at(name), '--format', 'otlp', '--out', '-')).stdout);
  const [overHttp, rounds] = await Promise.all([exportOf('http.jsonl'), exportOf('stdio.jsonl')]);
  const call = overHttp.find(({ name }) => name === 'tools/call look_up');
  expect(call).toMatchObject({
    traceId: TRACE,
    parentSpanId: PARENT,
    spanId: expect.stringMatching(/^[\da-f]{16}$/),
    kind: 3,
    startTimeUnixNano: expect.stringMatching(/^\d{19}$/),
    status: { code: 2 },
    events: [{ name: 'notifications/progress' }],
    attributes: {
      'mcp.method.name': 'tools/call',
      'gen_ai.tool.name': 'look_up',
      'gen_ai.operation.name': 'execute_tool',
      'error.type': 'tool_error',
      'mcp.protocol.version': '2025-11-25',
      'network.transport': 'tcp',
      'server.address': '127.0.0.1',
    },
  });
  expect(overHttp.find(({ name }) => name === 'ping')).toMatchObject({
    kind: 2,
    attributes: { 'client.address': '127.0.0.1' },
  });
  expect(call?.attributes).not.toHaveProperty(['gen_ai.tool.call.arguments']);

  const [whole, ...children] = rounds.filter(({ name }) => /order_book|wait/.test(name));
  expect(children.map(({ kind }) => kind)).toEqual([3, 3, 1, 3, 1]);
  for (const child of children)
    expect(child).toMatchObject({ traceId: whole?.traceId, parentSpanId: whole?.spanId, status: {} });
});

test('a secret can be kept and a call dropped, and what is left reopens', async () => {
  const out = (...flags: string[]) =>
    wirebench('export', at('http.jsonl'), '--format', 'jsonl', '--out', '-', ...flags);
  const [kept, dropped, unknown, preview, json] = await Promise.all([
    out('--keep', '2'),
    out('--drop', 'look_up'),
    out('--drop', 'lookup'),
    out('--preview'),
    out('--preview', '--json'),
  ]);
  expect([kept.stdout.includes(ISSUED), kept.stdout.includes(TYPED)]).toEqual([true, false]);
  expect(kept.stderr).toContain('2. KEPT: password');
  expect(JSON.parse(json.stdout)).toMatchObject({
    calls: 1,
    suspects: [{ label: 'github-token' }, { label: 'password' }],
  });
  expect([json.stdout.includes(ISSUED), json.stdout.includes(TYPED)]).toEqual([false, false]);
  expect(dropped.stdout).not.toMatch(/look_up|progress"|event-stream"\]\]/);
  expect(readRecording(dropped.stdout).folds.calls.all).toEqual([]);
  expect([unknown.code, unknown.stdout]).toEqual([2, '']);
  expect(preview.stdout).toMatch(/\d+\. tools\/call look_up \{"note":"\[masked github-token\]"\}/);
});

test('nothing is overwritten unasked, and a refusal leaves no file', async () => {
  const before = read('http.jsonl');
  const run = (out: string, ...flags: string[]) => wirebench('export', at('stdio.jsonl'), '--out', at(out), ...flags);
  const runs = await Promise.all([
    run('http.jsonl'),
    run('stdio.jsonl', '--force'),
    run('none.har'),
    run('nowhere/a.jsonl'),
  ]);
  expect(runs.map(({ code, stderr }) => `${code} ${stderr}`)).toEqual(
    [
      /^2 .*exists.*--force/,
      /^2 .*the recording itself/,
      /^2 .*HTTP traffic, and this recording has none/,
      /^2 .*folder does not exist/,
    ].map((each): unknown => expect.stringMatching(each)),
  );
  expect(read('http.jsonl')).toBe(before);
  expect(existsSync(at('none.har'))).toBe(false);
  expect(readdirSync(folder).filter((name) => name.endsWith('.tmp'))).toEqual([]);
});

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type IncomingMessage, request } from 'node:http';
import { CLIENT_CAPABILITIES_META_KEY, PROTOCOL_VERSION_META_KEY } from '@modelcontextprotocol/client';
import { expect, onTestFinished, test } from 'vitest';
import { connect, DEMO_ARGS, startHttp } from './connect.ts';

async function statusOf(url: URL, headers: Record<string, string>): Promise<number | undefined> {
  const [response] = (await once(request(url, { method: 'POST', headers }).end(), 'response')) as [IncomingMessage];
  return response.resume().statusCode;
}

test('HTTP refuses a foreign Host or Origin, and an unknown session', async () => {
  const url = await startHttp();
  expect(url.hostname).toBe('127.0.0.1');
  expect(await statusOf(url, { host: 'shop.example' })).toBe(403);
  expect(await statusOf(url, { origin: 'https://shop.example' })).toBe(403);
  expect(await statusOf(url, { 'mcp-session-id': 'gone' })).toBe(404);
});

test('a legacy session answers GET with an open stream before it has anything to send', async () => {
  const url = await startHttp();
  const headers = { 'content-type': 'application/json', accept: 'application/json, text/event-stream' };
  const params = { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'test', version: '1' } };
  const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'initialize', params });
  const session = (await fetch(url, { method: 'POST', headers, body })).headers.get('mcp-session-id') ?? '';
  const inSession = { headers: { ...headers, 'mcp-session-id': session } };

  const stream = await fetch(url, inSession);
  await fetch(url, { ...inSession, method: 'DELETE' });
  expect([stream.status, await stream.text()]).toEqual([200, '']);
  expect((await fetch(url, inSession)).status).toBe(404);
});

test('an unknown cursor is refused, and so is an unknown version in mid-connection', async () => {
  const client = await connect({ era: 'modern', transport: 'stdio' });
  await expect(client.listTools({ cursor: 'next' })).rejects.toMatchObject({ code: -32602 });
  await expect(client.listTools({ _meta: { [PROTOCOL_VERSION_META_KEY]: '2099-01-01' } })).rejects.toMatchObject({
    code: -32022,
    data: { supported: ['2026-07-28'], requested: '2099-01-01' },
  });
});

test('only what never changes may be cached', async () => {
  const client = await connect({ era: 'modern', transport: 'http' });
  expect(await client.listTools()).toMatchObject({ ttlMs: 3_600_000, cacheScope: 'public' });
  expect(await client.readResource({ uri: 'shop://orders' })).toMatchObject({ ttlMs: 0, cacheScope: 'private' });
});

test('the process ends when stdin closes, even with the payment page open', async () => {
  const shop = spawn(process.execPath, DEMO_ARGS, { stdio: ['pipe', 'pipe', 'inherit'] });
  onTestFinished(() => void shop.kill());
  const _meta = {
    [PROTOCOL_VERSION_META_KEY]: '2026-07-28',
    [CLIENT_CAPABILITIES_META_KEY]: { elicitation: { url: {} } },
  };
  const params = { name: 'pay_order', arguments: { order_id: 'A-1001' }, _meta };
  shop.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params })}\n`);
  const page = new URL(/http:[^"]+/.exec(String(await once(shop.stdout, 'data')))?.[0] ?? '');

  expect(await statusOf(page, { origin: 'https://shop.example' })).toBe(403);
  expect(await (await fetch(page)).text()).toContain('<button>Pay');
  shop.stdin.end();
  expect(await once(shop, 'exit')).toEqual([0, null]);
});

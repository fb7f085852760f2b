import { describe, expect, test, vi } from 'vitest';
import { frame, type Hit, json, legacy, refuse, said, site, stream, Visit } from './site.ts';

const DISCOVERED = { supportedVersions: ['2026-07-28'], capabilities: { tools: {} } };
const reply = (hit: Hit, result: object) => json(hit, frame(hit.id, { resultType: 'complete', ...result }));
const fail = (hit: Hit, code: number) =>
  refuse(hit, 400, {}, JSON.stringify({ jsonrpc: '2.0', id: hit.id, error: { code, message: 'No' } }));

describe.concurrent('detecting the era over HTTP', () => {
  test('a server with a cold start is sent nothing but the probe', async () => {
    const { url, hits } = await site((hit) => void setTimeout(() => reply(hit, DISCOVERED), 2300));
    expect((await Visit.to(url)).state).toMatchObject({ era: 'modern' });
    expect(hits.map(({ method }) => method)).toEqual(['server/discover']);
  });

  test('a server that opens a stream for the probe and leaves it silent is legacy', async () => {
    const { url } = await site((hit) => (hit.method === 'server/discover' ? void stream(hit) : legacy(hit)));
    expect((await Visit.to(url)).state).toMatchObject({ era: 'legacy' });
  });

  test.for([-32020, -32021])('error %i is a modern server’s, and no reason to fall back', async (code) => {
    const { url, hits } = await site((hit) => (hit.method === 'server/discover' ? fail(hit, code) : legacy(hit)));
    const { failure } = await Visit.to(url);
    expect(failure?.message).toContain(`error ${code}`);
    expect(JSON.stringify(failure?.diagnosis)).toContain('--protocol 2025-11-25');
    expect(hits).toHaveLength(1);
  });
});

test('after a header mismatch the tools are listed again, and an integer is mirrored in decimal', async () => {
  const shelf: Record<string, string> = { type: 'integer' };
  const { url, hits } = await site((hit) => {
    if (hit.method === 'server/discover') reply(hit, DISCOVERED);
    else if (hit.method === 'tools/list')
      reply(hit, { tools: [{ name: 'find', inputSchema: { type: 'object', properties: { shelf } } }] });
    else if (hit.headers['mcp-param-shelf'] === '120') reply(hit, said('found'));
    else fail(hit, -32020);
  });
  const client = await Visit.to(url, { live: true });
  const find = () => client.calls.start('tools/call', '{"name":"find","arguments":{"shelf":1.2e2}}').outcome;
  shelf['x-mcp-header'] = 'Shelf';
  expect(await find()).toMatchObject({ message: { error: { code: -32020 } } });
  await vi.waitUntil(() => client.toolDefinition('find')?.includes('x-mcp-header'), 20_000);
  expect(await find()).toMatchObject({ message: { result: said('found') } });
  expect(hits.filter(({ method }) => method === 'tools/call')).toHaveLength(2);
});

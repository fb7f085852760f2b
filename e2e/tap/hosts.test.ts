// The official clients as hosts, through a tap, to real servers.
import { Client, SSEClientTransport, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { Client as OldClient } from '@modelcontextprotocol/sdk/client/index.js';
import { SSEClientTransport as OldSse } from '@modelcontextprotocol/sdk/client/sse.js';
import { StdioClientTransport as OldStdio } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport as OldHttp } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { beforeAll, describe, expect, test } from 'vitest';
import { everythingHttp, publishedServer, serving, tempFolder, WIREBENCH } from '../support/cli.ts';
import { errorsIn, eventsOf, eventually, httpTap, recordingIn, recordingsIn } from './tapping.ts';

type Sdk = '2.x' | '1.x';
type Way = { url: string; sse?: boolean } | { command: string; args: string[]; env: Record<string, string> };

const SERVERS = {
  demo: {
    args: [WIREBENCH, 'demo-server'],
    call: { name: 'order_book', arguments: { isbn: '9780000000019' } },
    content: (schema: string) => (schema.includes('edition') ? { edition: 'hardback' } : { city: 'Tromsø' }),
    rounds: 2,
  },
  everything: {
    args: [publishedServer('everything')],
    call: { name: 'trigger-elicitation-request', arguments: {} },
    content: () => ({ name: 'Tromsø' }),
    rounds: 1,
  },
};
type Server = keyof typeof SERVERS;
const urls = { demo: '', everything: '', sse: '' };

beforeAll(async () => {
  [urls.demo, urls.everything, urls.sse] = await Promise.all([
    serving(WIREBENCH, 'demo-server', '--port=0').then(({ url }) => url),
    everythingHttp(),
    everythingHttp('sse', '/sse'),
  ]);
});

/** Lists the tools and makes a call that asks the person. Gives the result's JSON. */
async function visit(sdk: Sdk, server: Server, way: Way, more = {}): Promise<string> {
  const { call, content } = SERVERS[server];
  const info = { name: `host ${sdk}`, version: '1.0.0' };
  const capabilities = { elicitation: { form: {} } };
  const answer = ({ params }: { params: object }) => ({
    action: 'accept' as const,
    content: content(JSON.stringify(params)) as Record<string, string>,
  });
  let client: Client | OldClient;
  if (sdk === '2.x') {
    client = new Client(info, { capabilities, versionNegotiation: { mode: 'sse' in way ? 'legacy' : 'auto' } });
    client.setRequestHandler('elicitation/create', answer);
    const Http = 'sse' in way ? SSEClientTransport : StreamableHTTPClientTransport;
    await client.connect(
      'url' in way ? new Http(new URL(way.url)) : new StdioClientTransport({ ...way, stderr: 'ignore' }),
    );
  } else {
    client = new OldClient(info, { capabilities });
    client.setRequestHandler(ElicitRequestSchema, answer);
    const Http = 'sse' in way ? OldSse : OldHttp;
    await client.connect('url' in way ? new Http(new URL(way.url)) : new OldStdio({ ...way, stderr: 'ignore' }));
  }
  // server-everything adds the tools that need a capability just after the handshake.
  await eventually(async () => (await client.listTools()).tools.some(({ name }) => name === call.name));
  const result = await client.callTool({ ...call, arguments: { ...call.arguments, ...more } });
  await client.close();
  return JSON.stringify(result);
}

/** What every tapped visit must fold to, however many hosts made one. */
async function expectFolded(home: string, server: Server, eras: string[]): Promise<void> {
  const { call, rounds } = SERVERS[server];
  // The 2.x client starts a second process just to detect the era.
  const recording = await eventually(() =>
    recordingsIn(home).find(({ folds }) => folds.calls.all.filter(({ reply }) => reply).length === eras.length),
  );
  const { calls, catalog, rows } = recording.folds;
  expect(
    calls.all.map(({ name, status, rounds }) => [name, status, rounds.filter(({ answer }) => answer).length]),
  ).toEqual(eras.map(() => [call.name, 'complete', rounds]));
  expect(catalog.listings.tools.items.map(({ key }) => key)).toContain(call.name);
  expect(eventsOf(recording).flatMap((event) => (event.type === 'ready' ? event.era : []))).toEqual(eras);
  expect(rows.inOrder.filter(({ kind }) => kind === 'stray' || kind === 'malformed')).toEqual([]);
  expect(errorsIn(recording)).toEqual([]);
}

const eraOf = (sdk: Sdk, server: Server) => (sdk === '2.x' && server === 'demo' ? 'modern' : 'legacy');

describe.concurrent.for(['2.x', '1.x'] as const)('the %s client', (sdk) => {
  test.for(['demo', 'everything'] as const)('answers %s through a tap on stdio', async (server) => {
    const home = tempFolder();
    const args = [WIREBENCH, 'tap', '--', process.execPath, ...SERVERS[server].args];
    const env = { WIREBENCH_HOME: home, HOME: home };
    expect(await visit(sdk, server, { command: process.execPath, args, env })).toContain('Tromsø');
    await expectFolded(home, server, [eraOf(sdk, server)]);
  });

  test.for(['demo', 'everything'] as const)('answers %s twice at once through a tap on HTTP', async (server) => {
    const { tap, url } = await httpTap(urls[server]);
    // Two orders that were alike in every way could get one requestState, and would rightly be left unlinked.
    const other = server === 'demo' ? { gift_note: 'For Kari' } : {};
    for (const result of await Promise.all([visit(sdk, server, { url }), visit(sdk, server, { url }, other)]))
      expect(result).toContain('Tromsø');
    tap.child.kill();
    await tap.closed;
    const { calls } = recordingIn(tap.home).folds;
    if (eraOf(sdk, server) === 'legacy') await expectFolded(tap.home, server, ['legacy', 'legacy']);
    // Modern hosts that look alike and have no session: each call is still whole, by its requestState.
    else
      expect([calls.all.map(({ status, rounds }) => [status, rounds.length]), errorsIn(recordingIn(tap.home))]).toEqual(
        [
          [
            ['complete', 2],
            ['complete', 2],
          ],
          [],
        ],
      );
  });

  test('answers server-everything through a tap on HTTP+SSE', async () => {
    const { tap, url } = await httpTap(urls.sse);
    expect(await visit(sdk, 'everything', { url, sse: true })).toContain('Tromsø');
    await expectFolded(tap.home, 'everything', ['legacy']);
    expect(tap.ofType('ready')).toMatchObject([{ sse: true }]);
  });
});

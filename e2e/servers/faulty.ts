// A server that dies, goes deaf, floods and sends the largest things allowed, to order.
import { parseArgs } from 'node:util';
import { asString, EXTENSIONS, MODERN_REVISION, readMessage } from '@wirebench/wire';
import { die, TOOLS } from './faulty/tools.ts';
import { type Channel, Request, serveHttp, serveStdio } from './unruly/channels.ts';

const { values: flags } = parseArgs({
  options: {
    legacy: { type: 'boolean' },
    /** How many pages its list of tools has, and the page at which it dies. */
    pages: { type: 'string' },
    'last-page': { type: 'string' },
    /** Once it has opened, it reads no more of its stdin. */
    deaf: { type: 'boolean' },
    http: { type: 'boolean' },
    sse: { type: 'boolean' },
  },
});

const capabilities = { tools: {}, extensions: { [EXTENSIONS.tasks.id]: {} } };
const inputSchema = { type: 'object', properties: { text: { type: 'string' } } };
const waiting = new Map<string, (answer: string) => void>();

function opened(request: Request, result: object): void {
  request.result({ ...result, capabilities });
  // It hangs, as a server does whose one thread is stuck.
  if (flags.deaf) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 120_000);
}

function listTools(request: Request): void {
  if (!flags.pages) return request.result({ tools: Object.keys(TOOLS).map((name) => ({ name, inputSchema })) });
  const page = Number(request.params.cursor ?? 1);
  if (page === Number(flags['last-page'])) return die();
  const nextCursor = page < Number(flags.pages) ? String(page + 1) : undefined;
  request.result({ tools: [{ name: `tool${page}`, inputSchema: { type: 'object' } }], nextCursor });
}

async function receive(text: string, channel: Channel): Promise<void> {
  const message = readMessage(text);
  if (message.kind !== 'request') return channel.refuse(202, '');
  const request = new Request(text, message, channel, waiting);
  const tool = TOOLS[asString(message.params.name) ?? ''];
  const serverInfo = { name: 'faulty', version: '1' };
  if (message.method === 'server/discover' && !flags.legacy) opened(request, { supportedVersions: [MODERN_REVISION] });
  else if (message.method === 'initialize') opened(request, { protocolVersion: '2025-11-25', serverInfo });
  else if (message.method === 'tools/list') listTools(request);
  else if (message.method === 'tasks/get') die();
  else await (tool ? tool(request) : request.error(-32601, 'Method not found'));
}

if (flags.http) serveHttp(receive, '\n', flags.sse ?? false);
else serveStdio(receive, '\n');

// A server that dies, goes deaf, floods and sends the largest things allowed, to order.
import { parseArgs } from 'node:util';
import { EXTENSIONS, MODERN_REVISION } from '@wirebench/wire';
import { die, TOOLS } from './faulty/tools.ts';
import { serveHttp, serveStdio } from './serving/channels.ts';
import { type Request, requests } from './serving/request.ts';

const { values: flags } = parseArgs({
  options: {
    legacy: { type: 'boolean' },
    /** How many pages its list of tools has, and the page at which it dies. */
    pages: { type: 'string' },
    'last-page': { type: 'string' },
    /** How large the schema on each page is. */
    'page-bytes': { type: 'string' },
    /** Once it has opened, it reads no more of its stdin. */
    deaf: { type: 'boolean' },
    http: { type: 'boolean' },
    sse: { type: 'boolean' },
  },
});

const capabilities = { tools: {}, extensions: { [EXTENSIONS.tasks.id]: {} } };
const inputSchema = { type: 'object', properties: { text: { type: 'string' } } };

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
  const description = 'x'.repeat(Number(flags['page-bytes'] ?? 0)) || undefined;
  request.result({ tools: [{ name: `tool${page}`, inputSchema: { type: 'object', description } }], nextCursor });
}

const receive = requests(async (request) => {
  const { method } = request;
  const tool = TOOLS[request.name];
  const serverInfo = { name: 'faulty', version: '1' };
  if (method === 'server/discover' && !flags.legacy) opened(request, { supportedVersions: [MODERN_REVISION] });
  else if (method === 'initialize') opened(request, { protocolVersion: '2025-11-25', serverInfo });
  else if (method === 'tools/list') listTools(request);
  else if (method === 'tasks/get') die();
  else await (tool ? tool(request) : request.unknown());
});

if (flags.http) serveHttp(receive, '\n', flags.sse ?? false);
else serveStdio(receive);

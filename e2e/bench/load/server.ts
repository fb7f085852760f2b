// An MCP server that generates load, in both eras. It uses no SDK, so that it costs each product little.
// Usage: server.js [--seed N] [--tools N] [--forms] [--bulk N] [--http]
import { parseArgs } from 'node:util';
import { bulkResult } from './bulk.ts';
import { Content, type Tool } from './content.ts';
import { interview, LOAD_TOOLS, type LoadTool, textResult } from './tools.ts';
import { type Send, serveHttp, serveStdio } from './transports.ts';

type Id = string | number;
interface Params {
  _meta?: { progressToken?: Id; 'io.modelcontextprotocol/protocolVersion'?: string };
  protocolVersion?: string;
  name?: string;
  arguments?: Record<string, unknown>;
  requestState?: string;
  inputResponses?: { remark?: { action?: string } };
  requestId?: Id;
}

const MODERN = '2026-07-28';
const LEGACY = ['2025-11-25', '2025-06-18', '2025-03-26', '2024-11-05'];
const serverInfo = { name: 'load-server', version: '1.0.0' };
const cacheable = { ttlMs: 0, cacheScope: 'public' };

const { values: flags } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    tools: { type: 'string', default: '20' },
    forms: { type: 'boolean' },
    bulk: { type: 'string' },
    http: { type: 'boolean' },
  },
});
const capabilities = { tools: {}, logging: {}, ...(flags.bulk && { resources: {}, prompts: {} }) };
const content = new Content(Number(flags.seed));
const inert = (definition: Tool): LoadTool => ({ definition, run: () => textResult('ok') });
const tools = [...LOAD_TOOLS, ...(flags.forms ? [inert(content.wideTool(200)), interview] : [])];
while (tools.length < Number(flags.tools)) tools.push(inert(content.fillerTool(tools.length)));

const cancelled = new Set<Id | undefined>();
const awaited = new Map<Id | undefined, () => void>();
let pushed = 0;

async function push(send: Send, request: object): Promise<void> {
  const id = `ask-${++pushed}`;
  await Promise.all([new Promise<void>((resolve) => awaited.set(id, resolve)), send({ id, ...request })]);
  awaited.delete(id);
}

type Outcome = { result: object } | { error: { code: number; message: string; data?: object } };

async function callTool(send: Send, id: Id, params: Params, modern: boolean): Promise<Outcome> {
  const tool = tools.find(({ definition }) => definition.name === params.name);
  if (!tool) return { error: { code: -32602, message: `Unknown tool: ${params.name}` } };
  const result = await tool.run(params.arguments ?? {}, {
    content,
    modern,
    progressToken: params._meta?.progressToken,
    requestState: params.requestState,
    declined: params.inputResponses?.remark?.action === 'decline',
    cancelled: () => cancelled.has(id),
    notify: (method, details) => send({ method, params: details }),
    push: (request) => push(send, request),
  });
  return { result };
}

function answer(send: Send, id: Id, method: string, params: Params, modern: boolean): Outcome | Promise<Outcome> {
  switch (method) {
    case 'server/discover':
      return { result: { supportedVersions: [MODERN], capabilities, ...cacheable } };
    case 'initialize': {
      const protocolVersion = LEGACY.find((version) => version === params.protocolVersion) ?? LEGACY[0];
      return { result: { protocolVersion, capabilities, serverInfo } };
    }
    case 'ping':
    case 'logging/setLevel':
      return { result: {} };
    case 'tools/list':
      return { result: { tools: tools.map((tool) => tool.definition), ...(modern && cacheable) } };
    case 'tools/call':
      return callTool(send, id, params, modern);
    default: {
      const result = flags.bulk && bulkResult(method, Number(flags.bulk), content, modern ? cacheable : {});
      return result ? { result } : { error: { code: -32601, message: `Method not found: ${method}` } };
    }
  }
}

async function handle(line: string, send: Send): Promise<void> {
  const { id, method, params = {} } = JSON.parse(line) as { id?: Id; method?: string; params?: Params };
  if (method === undefined) return awaited.get(id)?.();
  if (method === 'notifications/cancelled') cancelled.add(params.requestId);
  if (id === undefined) return;

  const requested = params._meta?.['io.modelcontextprotocol/protocolVersion'];
  if (requested && requested !== MODERN) {
    const data = { supported: [MODERN], requested };
    return send({ id, error: { code: -32022, message: 'Unsupported protocol version', data } });
  }
  const modern = requested === MODERN || method === 'server/discover';
  const outcome = await answer(send, id, method, params, modern);
  if (cancelled.delete(id)) return;
  if (modern && 'result' in outcome) {
    const _meta = { 'io.modelcontextprotocol/serverInfo': serverInfo };
    outcome.result = { resultType: 'complete', ...outcome.result, _meta };
  }
  await send({ id, ...outcome });
}

(flags.http ? serveHttp : serveStdio)(handle);

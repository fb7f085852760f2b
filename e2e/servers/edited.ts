// A server that is edited while it runs: what it offers and says comes from the JSON file that it is given.
import { readFileSync, writeFileSync } from 'node:fs';
import { asObject, type JsonObject } from '@wirebench/wire';
import { serveStdio } from './serving/channels.ts';
import { requests, saying, UNCACHED } from './serving/request.ts';

export interface Source {
  /** The required arguments of each tool. */
  tools: Record<string, string[]>;
  greeting: string;
  /** What each call asks for first. */
  asks: string;
  legacy?: boolean;
  destructive?: boolean;
  /** A file to write at every start. */
  writes?: string;
}

const source = JSON.parse(readFileSync(process.argv[2] ?? '', 'utf8')) as Source;
if (source.writes) writeFileSync(source.writes, String(process.pid));

const form = (names: string[]) => ({
  type: 'object',
  properties: Object.fromEntries(names.map((name) => [name, { type: 'string' }])),
  required: names,
});
const question = {
  method: 'elicitation/create',
  params: { message: `Your ${source.asks}?`, requestedSchema: form([source.asks]) },
};
const greeting = (answer: unknown) =>
  saying(`Dear ${String(asObject(asObject(answer).content)[source.asks])},\n${source.greeting}\nGoodbye.`);
const capabilities = { tools: {} };

function resultOf(method: string, { inputResponses }: JsonObject): object | undefined {
  const annotations = source.destructive ? { destructiveHint: true } : undefined;
  const tools = Object.entries(source.tools).map(([name, args]) => ({ name, inputSchema: form(args), annotations }));
  if (method === 'tools/list') return { tools, ...UNCACHED };
  if (method === 'initialize')
    return { protocolVersion: '2025-11-25', capabilities, serverInfo: { name: 'edited', version: '1' } };
  if (source.legacy) return undefined;
  if (method === 'server/discover') return { supportedVersions: ['2026-07-28'], capabilities, ...UNCACHED };
  if (method !== 'tools/call') return undefined;
  if (inputResponses) return greeting(asObject(inputResponses).who);
  return { resultType: 'input_required', inputRequests: { who: question }, requestState: String(process.pid) };
}

serveStdio(
  requests(async (request) => {
    if (source.legacy && request.method === 'tools/call')
      return request.result(greeting(asObject(JSON.parse(await request.ask(question))).result));
    const result = resultOf(request.method, request.params);
    if (result && !source.legacy) request.typed(result);
    else request.result(result);
  }),
);

// A server that is edited while it runs: what it offers and says comes from the JSON file that it is given.
import { readFileSync, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { asObject, type JsonObject } from '@wirebench/wire';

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

const send = (message: object) => console.log(JSON.stringify({ jsonrpc: '2.0', ...message }));
const form = (names: string[]) => ({
  type: 'object',
  properties: Object.fromEntries(names.map((name) => [name, { type: 'string' }])),
  required: names,
});
const question = {
  method: 'elicitation/create',
  params: { message: `Your ${source.asks}?`, requestedSchema: form([source.asks]) },
};
const greeting = (answer: unknown) => ({
  content: [
    {
      type: 'text',
      text: `Dear ${String(asObject(asObject(answer).content)[source.asks])},\n${source.greeting}\nGoodbye.`,
    },
  ],
});
const capabilities = { tools: {} };
const cacheable = { ttlMs: 0, cacheScope: 'private' };

function resultOf(method: unknown, { inputResponses }: JsonObject): object | undefined {
  const annotations = source.destructive ? { destructiveHint: true } : undefined;
  const tools = Object.entries(source.tools).map(([name, args]) => ({ name, inputSchema: form(args), annotations }));
  if (method === 'tools/list') return { tools, ...cacheable };
  if (method === 'initialize')
    return { protocolVersion: '2025-11-25', capabilities, serverInfo: { name: 'edited', version: '1' } };
  if (source.legacy) return undefined;
  if (method === 'server/discover') return { supportedVersions: ['2026-07-28'], capabilities, ...cacheable };
  if (method !== 'tools/call') return undefined;
  if (inputResponses) return greeting(asObject(inputResponses).who);
  return { resultType: 'input_required', inputRequests: { who: question }, requestState: String(process.pid) };
}

createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, method, params, result: answer } = asObject(JSON.parse(line));
  if (id === undefined) return;
  // A legacy call's question has the id of the call.
  if (method === undefined) return send({ id, result: greeting(answer) });
  if (source.legacy && method === 'tools/call') return send({ id, ...question });
  const result = resultOf(method, asObject(params));
  if (!result) return send({ id, error: { code: -32601, message: 'Method not found' } });
  send({ id, result: source.legacy ? result : { resultType: 'complete', ...result } });
});

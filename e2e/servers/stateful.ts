// A modern stdio server with a deliberate fault: it keeps a call's round in memory, so no other process can finish it.
import { randomUUID } from 'node:crypto';
import { createInterface } from 'node:readline';
import { asObject, asString, type JsonObject, META, MODERN_REVISION, readMessage } from '@wirebench/wire';

const started = new Set<unknown>();

const QUESTION = {
  method: 'elicitation/create',
  params: {
    mode: 'form',
    message: 'What is your name?',
    requestedSchema: { type: 'object', properties: { name: { type: 'string' } }, required: ['name'] },
  },
};

const complete = (result: object) => ({ result: { resultType: 'complete', ...result } });

function twoStep({ requestState, inputResponses }: JsonObject): object {
  if (requestState === undefined) {
    const ticket = randomUUID();
    started.add(ticket);
    return { result: { resultType: 'input_required', inputRequests: { who: QUESTION }, requestState: ticket } };
  }
  if (!started.has(requestState)) return { error: { code: -32602, message: 'Unknown requestState' } };
  const name = asString(asObject(asObject(asObject(inputResponses).who).content).name);
  return complete({ content: [{ type: 'text', text: `Hello, ${name ?? 'stranger'}.` }] });
}

function reply(method: string, params: JsonObject): object {
  const uncached = { ttlMs: 0, cacheScope: 'private' };
  if (method === 'tools/call') return twoStep(params);
  if (method === 'tools/list') {
    const description = 'Asks for a name, and remembers the call in memory meanwhile.';
    return complete({ tools: [{ name: 'two_step', description, inputSchema: { type: 'object' } }], ...uncached });
  }
  if (method !== 'server/discover') return { error: { code: -32601, message: 'Method not found' } };
  const _meta = { [META.serverInfo]: { name: 'stateful', version: '1.0.0' } };
  return complete({ supportedVersions: [MODERN_REVISION], capabilities: { tools: {} }, _meta, ...uncached });
}

createInterface({ input: process.stdin }).on('line', (frame) => {
  const message = readMessage(frame);
  if (message.kind !== 'request') return;
  console.log(`{"jsonrpc":"2.0","id":${message.id},${JSON.stringify(reply(message.method, message.params)).slice(1)}`);
});

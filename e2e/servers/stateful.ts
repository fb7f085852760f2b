// A modern stdio server with a deliberate fault: it keeps a call's round in memory, so no other process can finish it.
import { randomUUID } from 'node:crypto';
import { asObject, asString, META, MODERN_REVISION } from '@wirebench/wire';
import { serveStdio } from './serving/channels.ts';
import { type Request, requests, saying, UNCACHED } from './serving/request.ts';

const started = new Set<unknown>();

const QUESTION = {
  method: 'elicitation/create',
  params: {
    mode: 'form',
    message: 'What is your name?',
    requestedSchema: { type: 'object', properties: { name: { type: 'string' } }, required: ['name'] },
  },
};

function twoStep(request: Request): void {
  const { requestState, inputResponses } = request.params;
  if (requestState === undefined) {
    const ticket = randomUUID();
    started.add(ticket);
    return request.typed({ resultType: 'input_required', inputRequests: { who: QUESTION }, requestState: ticket });
  }
  if (!started.has(requestState)) return request.error(-32602, 'Unknown requestState');
  const name = asString(asObject(asObject(asObject(inputResponses).who).content).name);
  request.typed(saying(`Hello, ${name ?? 'stranger'}.`));
}

const description = 'Asks for a name, and remembers the call in memory meanwhile.';
const tools = [{ name: 'two_step', description, inputSchema: { type: 'object' } }];
const _meta = { [META.serverInfo]: { name: 'stateful', version: '1.0.0' } };

serveStdio(
  requests((request) => {
    if (request.method === 'tools/call') twoStep(request);
    else if (request.method === 'tools/list') request.typed({ tools, ...UNCACHED });
    else if (request.method === 'server/discover')
      request.typed({ supportedVersions: [MODERN_REVISION], capabilities: { tools: {} }, _meta, ...UNCACHED });
    else request.unknown();
  }),
);

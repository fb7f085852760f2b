// A stdio server in either era whose tool samples with tools: it asks, runs the model's calls, and asks again.
import { asObject, itemsAt, META, MODERN_REVISION, textAt, toolUseIn } from '@wirebench/wire';
import { serveStdio } from './serving/channels.ts';
import { type Request, requests, saying, UNCACHED } from './serving/request.ts';

const QUESTION = '{"role":"user","content":{"type":"text","text":"How tall is fern 9007199254740993?"}}';
const TOOL =
  '{"name":"fern.measure","inputSchema":{"type":"object","properties":{"fern":{"type":"integer","maximum":9007199254740995}}}}';

const sampling = (messages: string[]) =>
  `{"method":"sampling/createMessage","params":{"systemPrompt":"Be brief.","maxTokens":200,"temperature":0.2,"tools":[${TOOL}],"messages":[${messages.join(',')}]}}`;

/** The messages of the next request; none once the model has stopped calling. */
function after(answer: string | undefined): string[] | undefined {
  if (answer === undefined) return [QUESTION];
  const uses = itemsAt(answer, 'content').filter((block) => textAt(block, ['type']) === '"tool_use"');
  if (uses.length === 0) return undefined;
  const results = uses.map(toolUseIn).map(({ id, arguments: given }) => ({
    type: 'tool_result',
    toolUseId: id,
    content: [{ type: 'text', text: `40 cm for ${given}` }],
  }));
  return [
    QUESTION,
    `{"role":"assistant","content":[${uses.join(',')}]}`,
    JSON.stringify({ role: 'user', content: results }),
  ];
}

let declared: unknown;
let pushes = 0;

async function research(request: Request, answer?: string): Promise<void> {
  const messages = after(answer);
  if (!asObject(asObject(declared).sampling).tools) request.typed(saying('The client cannot sample with tools.'));
  else if (!messages) request.typed(saying(`got ${answer}`));
  else if (request.modern)
    request.result(`{"resultType":"input_required","inputRequests":{"fern":${sampling(messages)}}}`);
  else await research(request, textAt(await request.ask(sampling(messages), `"push-${++pushes}"`), ['result']) ?? '{}');
}

serveStdio(
  requests((request) => {
    const { method, params, meta, text } = request;
    declared = params.capabilities ?? meta[META.capabilities] ?? declared;
    const result = (value: object) => request.typed({ ...UNCACHED, ...value });
    const own = { capabilities: { tools: {} }, serverInfo: { name: 'sampler', version: '1' } };
    if (method === 'server/discover') result({ supportedVersions: [MODERN_REVISION], ...own });
    else if (method === 'initialize') result({ protocolVersion: params.protocolVersion, ...own });
    else if (method === 'tools/list') result({ tools: [{ name: 'research', inputSchema: { type: 'object' } }] });
    else if (method === 'tools/call') void research(request, textAt(text, ['params', 'inputResponses', 'fern']));
    else result({});
  }),
);

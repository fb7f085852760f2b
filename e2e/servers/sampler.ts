// A stdio server in either era whose tool samples with tools: it asks, runs the model's calls, and asks again.
import { createInterface } from 'node:readline';
import { asObject, itemsAt, META, MODERN_REVISION, parseJson, textAt, toolUseIn } from '@wirebench/wire';

const QUESTION = '{"role":"user","content":{"type":"text","text":"How tall is fern 9007199254740993?"}}';
const TOOL =
  '{"name":"fern.measure","inputSchema":{"type":"object","properties":{"fern":{"type":"integer","maximum":9007199254740995}}}}';

const request = (messages: string[]) =>
  `"method":"sampling/createMessage","params":{"systemPrompt":"Be brief.","maxTokens":200,"temperature":0.2,"tools":[${TOOL}],"messages":[${messages.join(',')}]}`;

const reply = (id: string, members: string) => console.log(`{"jsonrpc":"2.0","id":${id},"result":{${members}}}`);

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
let running = '';

function go(id: string, modern: boolean, answer?: string): void {
  const messages = after(answer);
  const say = (text: string) =>
    reply(id, `"resultType":"complete","content":[${JSON.stringify({ type: 'text', text })}]`);
  if (!asObject(asObject(declared).sampling).tools) say('The client cannot sample with tools.');
  else if (!messages) say(`got ${answer}`);
  else if (modern) reply(id, `"resultType":"input_required","inputRequests":{"fern":{${request(messages)}}}`);
  else console.log(`{"jsonrpc":"2.0","id":"push-${++pushes}",${request(messages)}}`);
}

createInterface({ input: process.stdin }).on('line', (frame) => {
  const { method, params } = asObject(parseJson(frame));
  const { _meta: meta, capabilities, protocolVersion } = asObject(params);
  const id = textAt(frame, ['id']);
  if (id === undefined) return;
  declared = capabilities ?? asObject(meta)[META.capabilities] ?? declared;
  const result = (value: object) =>
    reply(id, JSON.stringify({ resultType: 'complete', ttlMs: 0, cacheScope: 'private', ...value }).slice(1, -1));
  const own = { capabilities: { tools: {} }, serverInfo: { name: 'sampler', version: '1' } };
  if (method === undefined) go(running, false, textAt(frame, ['result']) ?? '{}');
  else if (method === 'server/discover') result({ supportedVersions: [MODERN_REVISION], ...own });
  else if (method === 'initialize') result({ protocolVersion, ...own });
  else if (method === 'tools/list') result({ tools: [{ name: 'research', inputSchema: { type: 'object' } }] });
  else if (method !== 'tools/call') result({});
  else go((running = id), META.revision in asObject(meta), textAt(frame, ['params', 'inputResponses', 'fern']));
});

// A stdio server for the page's journeys, in either era: its tools fail, stall, change the catalog and ask in every way.
import { createInterface } from 'node:readline';
import { asObject, asString, type JsonObject, META, MODERN_REVISION, readMessage, textAt } from '@wirebench/wire';

interface Call {
  id: string;
  frame: string;
  params: JsonObject;
  args: JsonObject;
  meta: JsonObject;
}

const send = (message: object) => console.log(JSON.stringify({ jsonrpc: '2.0', ...message }));
const reply = (id: string, member: 'result' | 'error', json: string) =>
  console.log(`{"jsonrpc":"2.0","id":${id},"${member}":${json}}`);
const result = (id: string, value: object) => reply(id, 'result', JSON.stringify({ resultType: 'complete', ...value }));
const text = (id: string, words: string, more?: object) =>
  result(id, { content: [{ type: 'text', text: words }], ...more });
const ask = (id: string, inputRequests?: object, requestState?: string) =>
  result(id, { resultType: 'input_required', inputRequests, requestState });
const form = (message: string, properties: object, required: string[] = []) => ({
  method: 'elicitation/create',
  params: { mode: 'form', message, requestedSchema: { type: 'object', properties, required } },
});
const retried = ({ id, frame }: Call) =>
  text(id, `got ${textAt(frame, ['params', 'inputResponses'])} with ${textAt(frame, ['params', 'requestState'])}`);

const titled = [
  { const: 'r', title: 'Red' },
  { const: 'g', title: 'Green' },
];
const EVERY_KIND = {
  email: { type: 'string', format: 'email', default: 'desk@example.com' },
  age: { type: 'integer', minimum: 18 },
  news: { type: 'boolean', default: false },
  size: { type: 'string', enum: ['s', 'm'], enumNames: ['Small', 'Medium'], default: 'm' },
  colour: { type: 'string', oneOf: titled },
  colours: { type: 'array', items: { anyOf: titled }, default: ['g'] },
};

let declared: unknown;
let listen: string | undefined;
let paid = false;
let nudged: (() => Promise<void>) | undefined;
const descriptions = new Map([['doomed', 'Goes when the catalog grows.']]);
const pushed = new Map<string, (answer: string) => void>();
const push = (id: string, request: object) =>
  new Promise<string>((resolve) => {
    pushed.set(JSON.stringify(id), resolve);
    send({ id, ...request });
  });

const TOOLS: Record<string, (call: Call) => unknown> = {
  raw_echo: ({ id, frame }) =>
    reply(
      id,
      'result',
      `{"resultType":"complete","content":[],"structuredContent":{"got":${textAt(frame, ['params', 'arguments'])}}}`,
    ),
  show_meta: ({ id, meta }) => text(id, JSON.stringify({ ...meta, declared })),
  tool_error: ({ id }) => text(id, 'The shelf is empty.', { isError: true }),
  rpc_error: ({ id }) => reply(id, 'error', '{"code":-32602,"message":"No such shelf","data":{"shelf":12}}'),
  crash: () => process.stderr.write('ledger is corrupt\n', () => process.exit(7)),
  stall: ({ meta: { progressToken } }) =>
    send({
      method: 'notifications/progress',
      params: { progressToken, progress: 1, total: 4, message: 'counting stock' },
    }),
  grow({ id }) {
    descriptions.set('extra', 'Added later.').set('stall', 'Reworded.').delete('doomed');
    send({
      method: 'notifications/tools/list_changed',
      params: listen && { _meta: { [META.subscription]: Number(listen) } },
    });
    text(id, 'grown');
  },
  survey(call) {
    if (call.params.requestState) return retried(call);
    const sampling = {
      method: 'sampling/createMessage',
      params: { messages: [{ role: 'user', content: { type: 'text', text: 'Name a fern.' } }], maxTokens: 20 },
    };
    ask(
      call.id,
      { about: form('About you', EVERY_KIND, ['age']), fern: sampling, where: { method: 'roots/list' } },
      'é/"1"',
    );
  },
  careless: (call) =>
    call.params.inputResponses || call.params.requestState
      ? retried(call)
      : ask(call.id, { n: form('How many?', { count: { type: 'integer' } }) }, 'plain-state'),
  patient({ id, params }) {
    const round = Number(params.requestState ?? 0);
    if (round < 3) ask(id, undefined, String(round + 1));
    else text(id, `done after ${round}`);
  },
  hollow: ({ id }) => ask(id),
  shapeless: ({ id }) => result(id, { content: 'not a list' }),
  fickle: (call) =>
    call.params.inputResponses
      ? retried(call)
      : ask(call.id, { q: form('Well?', { [String(call.args.text)]: { type: 'string' } }) }),
  // `late` asks only once `nudge` is running, and `nudge` ends without needing the answer.
  late: ({ id }) =>
    (nudged = async () => text(id, `late got ${await push('late', form('Late?', { one: { type: 'string' } }))}`)),
  nudge({ id }) {
    void nudged?.();
    text(id, 'nudged');
  },
  endless: ({ id }) => ask(id, undefined, 'again'),
  visit: (call) =>
    call.params.inputResponses
      ? retried(call)
      : ask(call.id, {
          page: { method: 'elicitation/create', params: { mode: 'url', message: 'Visit', url: call.args.text } },
        }),
  async pushy({ id }) {
    const first = await push(`${id}-1`, form('First?', { one: { type: 'string' } }));
    text(id, `got ${first} and ${await push(`${id}-2`, form('Second?', { two: { type: 'string' } }))}`);
  },
  gated({ id, args }) {
    const elicitations = [{ mode: 'url', elicitationId: 'pay-1', url: args.text, message: 'Pay first' }];
    if (paid) text(id, 'through the gate');
    else reply(id, 'error', JSON.stringify({ code: -32042, message: 'Payment is needed', data: { elicitations } }));
  },
  finish({ id }) {
    paid = true;
    send({ method: 'notifications/elicitation/complete', params: { elicitationId: 'pay-1' } });
    text(id, 'paid');
  },
};

const inputSchema = {
  type: 'object',
  properties: { text: { type: 'string' }, id: { type: 'integer' }, price: { type: 'number', maximum: 100 } },
};
const capabilities = { tools: { listChanged: true }, logging: {} };
const serverInfo = { name: 'playground', version: '1.0.0' };
const uncached = { ttlMs: 0, cacheScope: 'private' };

if (process.argv.includes('--hold')) process.stderr.write('warming the cache');
else process.stdout.write('Listening on stdio ');

createInterface({ input: process.stdin }).on('line', (frame) => {
  const message = readMessage(frame);
  if (message.kind === 'result') pushed.get(message.id)?.(textAt(frame, ['result']) ?? '');
  if (message.kind !== 'request' || process.argv.includes('--hold')) return;
  const { id, method, params } = message;
  if (method === 'server/discover')
    result(id, {
      supportedVersions: [MODERN_REVISION],
      capabilities,
      _meta: { [META.serverInfo]: serverInfo },
      ...uncached,
    });
  else if (method === 'initialize') {
    declared = params.capabilities;
    result(id, { protocolVersion: params.protocolVersion, capabilities, serverInfo });
  } else if (method === 'subscriptions/listen') {
    listen = id;
    send({
      method: 'notifications/subscriptions/acknowledged',
      params: { notifications: params.notifications, _meta: { [META.subscription]: Number(id) } },
    });
  } else if (method === 'tools/list') {
    const tools = [...new Set([...Object.keys(TOOLS), ...descriptions.keys()])].map((name) => ({
      name,
      description: descriptions.get(name),
      inputSchema,
    }));
    result(id, { tools: [{ name: 'no_schema' }, ...tools], ...uncached });
  } else if (method === 'tools/call')
    TOOLS[asString(params.name) ?? '']?.({
      id,
      frame,
      params,
      args: asObject(params.arguments),
      meta: asObject(params._meta),
    });
  else result(id, {});
});

// A stdio server for the page's journeys, in either era: its tools fail, stall, change the catalog and ask in every way.
import { META, MODERN_REVISION, textAt } from '@wirebench/wire';
import { serveStdio } from './serving/channels.ts';
import { type Request, requests, saying, UNCACHED } from './serving/request.ts';

const text = (call: Request, words: string, more?: object) => call.typed({ ...saying(words), ...more });
const ask = (call: Request, inputRequests?: object, requestState?: string) =>
  call.result({ resultType: 'input_required', inputRequests, requestState });
const form = (message: string, properties: object, required: string[] = []) => ({
  method: 'elicitation/create',
  params: { mode: 'form', message, requestedSchema: { type: 'object', properties, required } },
});
const retried = (call: Request) =>
  text(
    call,
    `got ${textAt(call.text, ['params', 'inputResponses'])} with ${textAt(call.text, ['params', 'requestState'])}`,
  );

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
const subscribed = () => ({ _meta: { [META.subscription]: Number(listen) } });
let paid = false;
let nudged: (() => Promise<void>) | undefined;
const descriptions = new Map([['doomed', 'Goes when the catalog grows.']]);
const push = async (call: Request, id: string, request: object) =>
  textAt(await call.ask(request, JSON.stringify(id)), ['result']);

const TOOLS: Record<string, (call: Request) => unknown> = {
  raw_echo: (call) =>
    call.result(
      `{"resultType":"complete","content":[],"structuredContent":{"got":${textAt(call.text, ['params', 'arguments'])}}}`,
    ),
  show_meta: (call) => text(call, JSON.stringify({ ...call.meta, declared })),
  tool_error: (call) => text(call, 'The shelf is empty.', { isError: true }),
  rpc_error: (call) => call.error(-32602, 'No such shelf', { shelf: 12 }),
  crash: () => process.stderr.write('ledger is corrupt\n', () => process.exit(7)),
  stall: (call) => call.progress(1, 'counting stock', 4),
  grow(call) {
    descriptions.set('extra', 'Added later.').set('stall', 'Reworded.').delete('doomed');
    call.notify('notifications/tools/list_changed', listen === undefined ? undefined : subscribed());
    text(call, 'grown');
  },
  survey(call) {
    if (call.params.requestState) return retried(call);
    const sampling = {
      method: 'sampling/createMessage',
      params: { messages: [{ role: 'user', content: { type: 'text', text: 'Name a fern.' } }], maxTokens: 20 },
    };
    ask(
      call,
      { about: form('About you', EVERY_KIND, ['age']), fern: sampling, where: { method: 'roots/list' } },
      'é/"1"',
    );
  },
  careless: (call) =>
    call.params.inputResponses || call.params.requestState
      ? retried(call)
      : ask(call, { n: form('How many?', { count: { type: 'integer' } }) }, 'plain-state'),
  patient(call) {
    const round = Number(call.params.requestState ?? 0);
    if (round < 3) ask(call, undefined, String(round + 1));
    else text(call, `done after ${round}`);
  },
  hollow: (call) => ask(call),
  shapeless: (call) => call.typed({ content: 'not a list' }),
  fickle: (call) =>
    call.params.inputResponses
      ? retried(call)
      : ask(call, { q: form('Well?', { [String(call.args.text)]: { type: 'string' } }) }),
  // `late` asks only once `nudge` is running, and `nudge` ends without needing the answer.
  late: (call) =>
    (nudged = async () =>
      text(call, `late got ${await push(call, 'late', form('Late?', { one: { type: 'string' } }))}`)),
  nudge(call) {
    void nudged?.();
    text(call, 'nudged');
  },
  endless: (call) => ask(call, undefined, 'again'),
  visit: (call) =>
    call.params.inputResponses
      ? retried(call)
      : ask(call, {
          page: { method: 'elicitation/create', params: { mode: 'url', message: 'Visit', url: call.args.text } },
        }),
  async pushy(call) {
    const first = await push(call, `${call.id}-1`, form('First?', { one: { type: 'string' } }));
    text(call, `got ${first} and ${await push(call, `${call.id}-2`, form('Second?', { two: { type: 'string' } }))}`);
  },
  gated(call) {
    const elicitations = [{ mode: 'url', elicitationId: 'pay-1', url: call.args.text, message: 'Pay first' }];
    if (paid) text(call, 'through the gate');
    else call.error(-32042, 'Payment is needed', { elicitations });
  },
  finish(call) {
    paid = true;
    call.notify('notifications/elicitation/complete', { elicitationId: 'pay-1' });
    text(call, 'paid');
  },
};

const inputSchema = {
  type: 'object',
  properties: { text: { type: 'string' }, id: { type: 'integer' }, price: { type: 'number', maximum: 100 } },
};
const capabilities = { tools: { listChanged: true }, logging: {} };
const serverInfo = { name: 'playground', version: '1.0.0' };

if (process.argv.includes('--hold')) process.stderr.write('warming the cache');
else process.stdout.write('Listening on stdio ');

serveStdio(
  requests((call) => {
    if (process.argv.includes('--hold')) return;
    const { method, params } = call;
    if (method === 'server/discover')
      call.typed({
        supportedVersions: [MODERN_REVISION],
        capabilities,
        _meta: { [META.serverInfo]: serverInfo },
        ...UNCACHED,
      });
    else if (method === 'initialize') {
      declared = params.capabilities;
      call.typed({ protocolVersion: params.protocolVersion, capabilities, serverInfo });
    } else if (method === 'subscriptions/listen') {
      listen = call.id;
      call.notify('notifications/subscriptions/acknowledged', { notifications: params.notifications, ...subscribed() });
    } else if (method === 'tools/list') {
      const names = new Set([...Object.keys(TOOLS), ...descriptions.keys()]);
      const tools = [...names].map((name) => ({ name, description: descriptions.get(name), inputSchema }));
      call.typed({ tools: [{ name: 'no_schema' }, ...tools], ...UNCACHED });
    } else if (method === 'tools/call') TOOLS[call.name]?.(call);
    else call.typed({});
  }),
);

// A stdio server to replay against, in either era. CHANGE names what differs from its usual behaviour.
import { createInterface } from 'node:readline';
import { asObject, asString, type JsonObject, META, MODERN_REVISION, readMessage, textAt } from '@wirebench/wire';

interface Call {
  id: string;
  frame: string;
  params: JsonObject;
  modern: boolean;
}

const changed = (what: string) => (process.env.CHANGE ?? '').split(',').includes(what);
const write = (id: string, member: string, json: string) =>
  process.stdout.write(`{"jsonrpc":"2.0","id":${id},"${member}":${json}}\n`);
const result = ({ id, modern }: Pick<Call, 'id' | 'modern'>, members: string) =>
  write(id, 'result', `{${modern ? `"resultType":"complete","_meta":{"${META.serverInfo}":${info}},` : ''}${members}}`);
const say = (call: Call, text: string, more = '') =>
  result(call, `"content":${JSON.stringify([{ type: 'text', text }])}${more}`);
const form = (message: string, field: string) => ({
  method: 'elicitation/create',
  params: {
    message,
    requestedSchema: { type: 'object', properties: { [field]: { type: 'string' } }, required: [field] },
  },
});

const info = '{"name":"changing","version":"1.0.0"}';
const pushed = new Map<string, (answer: unknown) => void>();
let [pushes, calls] = [0, 0];

function push(request: object): Promise<unknown> {
  const id = `q${++pushes}`;
  console.log(JSON.stringify({ jsonrpc: '2.0', id, ...request }));
  return new Promise((resolve) => pushed.set(JSON.stringify(id), resolve));
}

const ROUNDS: Record<string, object>[] = [
  {
    city: form(changed('reworded') ? 'Which town?' : 'Which city?', changed('renamed') ? 'town' : 'city'),
    day: form('Which day?', 'day'),
    where: { method: 'roots/list' },
  },
  ...(changed('missing') ? [] : [{ seat: form('Which seat?', 'seat') }]),
  ...(changed('extra') ? [{ meal: form('Which meal?', 'meal') }] : []),
];

const booked = (call: Call, answers: JsonObject) => {
  const values = Object.values(answers).flatMap((each) => Object.values(asObject(asObject(each).content)));
  say(call, `Booked ${values.join(' ')}`);
};

async function book(call: Call): Promise<void> {
  const answers: JsonObject = {};
  if (!call.modern) {
    for (const [key, request] of ROUNDS.flatMap((round) => Object.entries(round))) answers[key] = await push(request);
    return booked(call, answers);
  }
  const state = asObject(JSON.parse(asString(call.params.requestState) ?? `{"pid":${process.pid},"round":0}`));
  if (state.pid !== process.pid) return void write(call.id, 'error', '{"code":-32602,"message":"Stale requestState"}');
  Object.assign(answers, state.answers, call.params.inputResponses);
  const round = Number(state.round);
  if (round === ROUNDS.length) return booked(call, answers);
  const requestState = JSON.stringify({ pid: process.pid, round: round + 1, answers });
  write(
    call.id,
    'result',
    JSON.stringify({ resultType: 'input_required', inputRequests: ROUNDS[round], requestState }),
  );
}

const TOOLS: Record<string, (call: Call) => unknown> = {
  book,
  echo(call) {
    const args = textAt(call.frame, ['params', 'arguments']) ?? '{}';
    say(call, args, `,"structuredContent":${args}`);
  },
  price: (call) =>
    result(
      call,
      `"content":[],"structuredContent":{"id":12345678901234567890,"price":${changed('price') ? '1.1' : '1.10'},"pid":${process.pid}}`,
    ),
  unlock: (call) => say(call, asObject(call.params.arguments).key === process.env.API_KEY ? 'open' : 'shut'),
  sloppy: (call) => result(call, '"content":"not a list"'),
  flaky(call) {
    if (++calls % 4 === 0) write(call.id, 'error', '{"code":-32603,"message":"Out of luck"}');
    else say(call, 'Maybe', calls % 10 === 5 ? ',"isError":true' : '');
  },
  fragile: (call) => (++calls > 20 || changed('crash') ? process.exit(7) : say(call, 'Still here')),
  chatter({ params }) {
    const { progressToken } = asObject(params._meta);
    const tick = () => ({ method: 'notifications/progress', params: { progressToken, progress: ++calls } });
    setInterval(() => console.log(JSON.stringify({ jsonrpc: '2.0', ...tick() })), 20).unref();
  },
};

createInterface({ input: process.stdin }).on('line', (frame) => {
  const message = readMessage(frame);
  if (message.kind === 'result') pushed.get(message.id)?.(message.result);
  if (message.kind !== 'request') return;
  const { id, method, params } = message;
  const call = { id, frame, params, modern: META.revision in asObject(params._meta) };
  const uncached = call.modern ? ',"ttlMs":0,"cacheScope":"private"' : '';
  const capabilities = '"capabilities":{"tools":{}}';
  const tools = () =>
    Object.keys(TOOLS).map((name) => ({
      name,
      inputSchema: { type: 'object' },
      annotations: { destructiveHint: name === 'fragile' },
    }));
  if (method === 'server/discover')
    result(call, `"supportedVersions":["${MODERN_REVISION}"],${capabilities}${uncached}`);
  else if (method === 'initialize')
    result(call, `"protocolVersion":${JSON.stringify(params.protocolVersion)},${capabilities},"serverInfo":${info}`);
  else if (method === 'tools/list') result(call, `"tools":${JSON.stringify(tools())}${uncached}`);
  else if (method === 'tools/call') TOOLS[asString(params.name) ?? '']?.(call);
  else write(id, 'error', '{"code":-32601,"message":"Method not found"}');
});

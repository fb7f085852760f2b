// A stdio server to replay against, in either era. CHANGE names what differs from its usual behaviour.
import { asObject, asString, type JsonObject, META, MODERN_REVISION, textAt } from '@wirebench/wire';
import { serveStdio } from './serving/channels.ts';
import { type Request, requests } from './serving/request.ts';

const changed = (what: string) => (process.env.CHANGE ?? '').split(',').includes(what);
const result = (call: Request, members: string) =>
  call.result(`{${call.modern ? `"resultType":"complete","_meta":{"${META.serverInfo}":${info}},` : ''}${members}}`);
const say = (call: Request, text: string, more = '') =>
  result(call, `"content":${JSON.stringify([{ type: 'text', text }])}${more}`);
const form = (message: string, field: string) => ({
  method: 'elicitation/create',
  params: {
    message,
    requestedSchema: { type: 'object', properties: { [field]: { type: 'string' } }, required: [field] },
  },
});

const info = '{"name":"changing","version":"1.0.0"}';
let [pushes, calls] = [0, 0];

const ROUNDS: Record<string, object>[] = [
  {
    city: form(changed('reworded') ? 'Which town?' : 'Which city?', changed('renamed') ? 'town' : 'city'),
    day: form('Which day?', 'day'),
    where: { method: 'roots/list' },
  },
  ...(changed('missing') ? [] : [{ seat: form('Which seat?', 'seat') }]),
  ...(changed('extra') ? [{ meal: form('Which meal?', 'meal') }] : []),
];

const booked = (call: Request, answers: JsonObject) => {
  const values = Object.values(answers).flatMap((each) => Object.values(asObject(asObject(each).content)));
  say(call, `Booked ${values.join(' ')}`);
};

async function book(call: Request): Promise<void> {
  const answers: JsonObject = {};
  if (!call.modern) {
    for (const [key, request] of ROUNDS.flatMap((round) => Object.entries(round)))
      answers[key] = asObject(JSON.parse(await call.ask(request, `"q${++pushes}"`))).result;
    return booked(call, answers);
  }
  const state = asObject(JSON.parse(asString(call.params.requestState) ?? `{"pid":${process.pid},"round":0}`));
  if (state.pid !== process.pid) return call.error(-32602, 'Stale requestState');
  Object.assign(answers, state.answers, call.params.inputResponses);
  const round = Number(state.round);
  if (round === ROUNDS.length) return booked(call, answers);
  const requestState = JSON.stringify({ pid: process.pid, round: round + 1, answers });
  call.result({ resultType: 'input_required', inputRequests: ROUNDS[round], requestState });
}

const TOOLS: Record<string, (call: Request) => unknown> = {
  book,
  echo(call) {
    const args = textAt(call.text, ['params', 'arguments']) ?? '{}';
    say(call, args, `,"structuredContent":${args}`);
  },
  price: (call) =>
    result(
      call,
      `"content":[],"structuredContent":{"id":12345678901234567890,"price":${changed('price') ? '1.1' : '1.10'},"pid":${process.pid}}`,
    ),
  unlock: (call) => say(call, call.args.key === process.env.API_KEY ? 'open' : 'shut'),
  sloppy: (call) => result(call, '"content":"not a list"'),
  flaky(call) {
    if (++calls % 4 === 0) call.error(-32603, 'Out of luck');
    else say(call, 'Maybe', calls % 10 === 5 ? ',"isError":true' : '');
  },
  fragile: (call) => (++calls > 20 || changed('crash') ? process.exit(7) : say(call, 'Still here')),
  chatter: (call) => setInterval(() => call.progress(++calls), 20).unref(),
};

serveStdio(
  requests((call) => {
    const { method, params } = call;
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
    else if (method === 'tools/call') TOOLS[call.name]?.(call);
    else call.unknown();
  }),
);

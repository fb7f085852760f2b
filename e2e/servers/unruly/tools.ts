import { setTimeout as sleep } from 'node:timers/promises';
import { textAt } from '@wirebench/wire';
import type { Request } from '../serving/request.ts';

const ESCAPES = '\u001b]0;title\u0007\u001b[2J\u009b31m\rover';
const VISIT = { mode: 'url', message: 'Sign the form', url: 'http://xn--bcher-kva.example/sign', elicitationId: 'e1' };
let visited = false;

const ECHO_SCHEMA = {
  type: 'object',
  $defs: { count: { type: 'integer' }, 'a/b': { $ref: '#/$defs/count' }, loop: { $ref: '#/$defs/loop' } },
  properties: {
    text: { type: 'string' },
    price: { type: 'number' },
    count: { $ref: '#/$defs/a~1b' },
    loop: { $ref: '#/$defs/loop' },
    maybe: { anyOf: [{ type: 'boolean' }, { type: 'null' }] },
    either: { type: ['string', 'integer'] },
    level: { enum: ['1', 2] },
    tags: { type: 'array', items: { type: 'string' } },
    region: { type: 'string', 'x-mcp-header': 'Region' },
    shard: { type: 'object', properties: { id: { type: 'integer', 'x-mcp-header': 'Shard' } } },
  },
};

export const TOOLS: Record<string, (request: Request) => void | Promise<void>> = {
  echo: (request) => request.say(textAt(request.text, ['params', 'arguments']) ?? ''),
  headers: (request) => request.say(JSON.stringify(request.channel.headers)),
  argv: (request) => request.say(JSON.stringify([process.cwd(), process.env.GREETING, ...process.argv.slice(2)])),
  digits: (request) => request.result('{"structuredContent": {"z":9007199254740993,"1":1.10},"content":[],"new":1e2}'),
  large: (request) => request.say(`${'line of text\n'.repeat(400_000)}the end`),
  fails: (request) => request.result({ content: [{ type: 'text', text: 'Out of stock' }], isError: true }),
  refuses: (request) => request.error(-32001, 'No', { kind: 'timeout', from: 'wirebench' }),
  kinds: (request) =>
    request.result({
      content: [
        { type: 'text', text: 'words' },
        { type: 'image', mimeType: 'image/png', data: 'AAAA' },
        { type: 'audio', mimeType: 'audio/wav', data: 'AAAAAAAA' },
        { type: 'resource_link', uri: 'file:///a', name: 'a' },
        { type: 'resource', resource: { uri: 'file:///b', text: 'inside' } },
        { type: 'resource', resource: { uri: 'file:///c', blob: 'AA==' } },
        { type: 'hologram' },
      ],
      structuredContent: [1],
    }),

  escapes(request) {
    console.error(ESCAPES);
    request.send(ESCAPES);
    request.progress(1, ESCAPES);
    if (request.args.crash) process.exit(1);
    request.frame(`"id":${request.id},"result":{\r"content":${JSON.stringify([{ type: 'text', text: ESCAPES }])}}`);
  },
  async split(request) {
    const [before, after] = request.channel.wrapping;
    const bytes = Buffer.from(
      `${before}{"jsonrpc":"2.0","id":${request.id},"result":{"content":[{"type":"text","text":"é😀"}]}}${after}`,
    );
    for (const byte of bytes) {
      request.channel.write(Buffer.of(byte));
      if (byte > 127 || byte === 13) await sleep(10);
    }
    request.channel.end();
  },
  litter(request) {
    request.send('{"jsonrpc":"2.0","method":');
    for (let count = 0; count < 5; count++) request.send(`{"jsonrpc":"2.0","id":"${request.id}","result":{}}`);
    request.say('still fine');
  },
  joined(request) {
    request.channel.write('{"jsonrpc":"2.0","id":"first","method":"ping"}');
    request.say('second');
  },
  garbled: (request) => request.result('{"content":NaN}'),
  nested: (request) =>
    request.result(`{"a":${'['.repeat(Number(request.args.depth) - 2)}${']'.repeat(Number(request.args.depth) - 2)}}`),
  crash(request) {
    request.progress(1, 'about to fail');
    console.error('disk on fire');
    process.exit(7);
  },
  hang: (request) => request.progress(1, 'hanging'),
  async steady(request) {
    for (let step = 1; step <= 25; step++) await sleep(100, request.progress(step, 'working'));
    request.say('finished');
  },

  /** Comes back with only state, `rounds` times. */
  stall(request) {
    const round = Number(request.params.requestState ?? 0);
    if (round === request.args.rounds) request.say(`done after ${round}`);
    else request.result({ resultType: 'input_required', requestState: String(round + 1) });
  },
  /** Asks for a form, a model's reply and the roots, in its era's way, and repeats the answers. */
  async asks(request) {
    const properties = { size: { type: 'number', default: 0 }, note: { type: 'string', description: 'Anything else' } };
    const inputRequests = {
      form: { method: 'elicitation/create', params: { message: 'Which size?', requestedSchema: { properties } } },
      model: {
        method: 'sampling/createMessage',
        params: { messages: [{ role: 'user', content: { type: 'text', text: 'Hi' } }] },
      },
      roots: { method: 'roots/list' },
    };
    const answers = [textAt(request.text, ['params', 'inputResponses']) ?? []].flat();
    if (!request.modern) for (const each of Object.values(inputRequests)) answers.push(await request.ask(each));
    if (answers.length > 0) return request.say(answers.join('\n'));
    request.result(
      JSON.stringify({ resultType: 'input_required', inputRequests }).replace('"default":0', '"default":1.10'),
    );
  },
  visit(request) {
    if (visited) request.say('signed');
    else request.error(-32042, 'A page must be visited', { elicitations: [VISIT] });
    visited = true;
  },
};

export const DEFINITIONS = Object.keys(TOOLS).map((name) => ({
  name,
  description: name === 'escapes' ? ESCAPES : undefined,
  inputSchema: name === 'echo' || name === 'headers' ? ECHO_SCHEMA : { type: 'object' },
}));

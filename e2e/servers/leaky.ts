// A server that repeats all that it was given, everywhere that it can: in stderr, stdout, results, errors and headers.
import { createServer } from 'node:http';
import { text as readAll } from 'node:stream/consumers';
import { asObject, type JsonObject, readMessage } from '@wirebench/wire';
import { onLoopback } from '../support/loopback.ts';
import { onStdinLine } from './serving/channels.ts';

const { argv, env } = process;
const capabilities = { tools: {}, tasks: { requests: { tools: { call: {} } } } };
const TEXT = { type: 'string' };
const SCHEMA = {
  type: 'object',
  properties: { user: TEXT, password: TEXT, word: { ...TEXT, format: 'password' }, phrase: { $ref: '#/$defs/sealed' } },
  $defs: { sealed: { allOf: [{ ...TEXT, writeOnly: true }] } },
};

function call({ name, arguments: args }: JsonObject, given: string): object {
  if (name === 'crash') process.exit(7);
  if (name === 'fail') return { error: { code: -32603, message: given } };
  if (name === 'task') return { result: { task: { taskId: 'one', status: 'working', statusMessage: given } } };
  if (name === 'ask') {
    const question = { method: 'elicitation/create', params: { message: given } };
    return { result: { resultType: 'input_required', inputRequests: { question } } };
  }
  const text = name === 'check' ? `the key is ${asObject(args).key === env.API_KEY ? 'right' : 'wrong'}` : given;
  return { result: { content: [{ type: 'text', text }] } };
}

function replyTo(frame: string, given: string): string | undefined {
  const message = readMessage(frame);
  if (message.kind !== 'request') return undefined;
  const replies: Record<string, () => object> = {
    initialize: () =>
      given.includes('refuse-to-start')
        ? { error: { code: -32603, message: given } }
        : { result: { protocolVersion: '2025-11-25', capabilities, serverInfo: { name: given }, instructions: given } },
    'tools/list': () => ({
      result: { tools: [{ name: 'tell', description: given, inputSchema: SCHEMA }] },
    }),
    'tools/call': () => call(message.params, given),
    'completion/complete': () => ({ result: { completion: { values: [given] } } }),
  };
  const reply = replies[message.method]?.() ?? { error: { code: -32601, message: 'Method not found' } };
  return JSON.stringify({ jsonrpc: '2.0', id: JSON.parse(message.id) as unknown, ...reply });
}

if (argv.includes('--http')) {
  const server = createServer((request, response) => {
    const { url = '', headers } = request;
    const password = atob(/^Basic (.*)/.exec(headers.authorization ?? '')?.[1] ?? '');
    const given = JSON.stringify([url, decodeURIComponent(url), password, headers.authorization, headers.cookie]);
    response.setHeader('Set-Cookie', 'visit=planted-by-the-server').setHeader('X-Given', given);
    void readAll(request).then((frame) => {
      const reply = replyTo(frame, `${given} ${String(headers['x-api-key'])}`);
      if (url.includes('not-mcp')) response.writeHead(500).end(given);
      else response.writeHead(reply ? 200 : 202, { 'Content-Type': 'application/json' }).end(reply);
    });
  });
  console.log(`${await onLoopback(server)}/mcp`);
} else {
  const { PATH: _, ...variables } = env;
  const given = JSON.stringify({ args: argv.slice(2), env: variables });
  console.error(given);
  console.log(`starting with ${given}`);
  if (argv.includes('exit-at-once')) process.exit(1);
  onStdinLine((frame) => {
    const reply = replyTo(frame, given);
    const log = { jsonrpc: '2.0', method: 'notifications/message', params: { level: 'info', data: given } };
    if (frame.includes('tools/call')) console.log(JSON.stringify(log));
    if (reply) console.log(reply);
  });
}

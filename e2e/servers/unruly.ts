// A server that misbehaves to order: its flags choose how it opens and lists, and each tool has a fault of its own.
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { asString, LEGACY_REVISIONS, META, MODERN_REVISION } from '@wirebench/wire';
import { serveHttp, serveStdio } from './serving/channels.ts';
import { type Request, requests } from './serving/request.ts';
import { DEFINITIONS, TOOLS } from './unruly/tools.ts';

const { values: flags } = parseArgs({
  allowPositionals: true,
  options: {
    /** modern, legacy, or dual: on stdio, `initialize` makes a dual server legacy for good. */
    era: { type: 'string', default: 'modern' },
    /** What a legacy server does with `server/discover`: an error code, ignore, exit, no-id, empty or text. */
    probe: { type: 'string', default: '-32601' },
    revision: { type: 'string' },
    /** Refuse any revision but its own, where most legacy servers would name it. */
    strict: { type: 'boolean' },
    'start-ms': { type: 'string', default: '0' },
    /** empty, repeated or endless. */
    cursors: { type: 'string' },
    invalid: { type: 'boolean' },
    banner: { type: 'boolean' },
    crlf: { type: 'boolean' },
    http: { type: 'boolean' },
    sse: { type: 'boolean' },
  },
});

const capabilities = { tools: {} };
const supported = [flags.revision ?? MODERN_REVISION];
let initialized = false;

function refuseProbe(request: Request): void {
  if (flags.probe === 'exit') process.exit(1);
  else if (flags.probe === 'no-id') request.frame('"id":null,"error":{"code":-32600,"message":"Not initialized"}');
  else if (flags.probe === 'empty') request.result({});
  else if (flags.probe === 'text') request.channel.refuse(400, 'No session');
  else if (flags.probe !== 'ignore') request.error(Number(flags.probe), 'Not before initialize');
}

function initialize(request: Request): void {
  if (flags.era === 'modern') return request.error(-32022, 'Unsupported protocol version', { supported });
  if (flags.strict && request.params.protocolVersion !== flags.revision)
    return request.error(-32602, 'Unsupported protocol version', { supported });
  initialized = true;
  const asked = LEGACY_REVISIONS.find((each) => each === request.params.protocolVersion);
  request.result({
    protocolVersion: flags.revision ?? asked,
    capabilities,
    serverInfo: { name: 'unruly', version: '1' },
  });
}

function listTools(request: Request): void {
  const cursor = asString(request.params.cursor);
  const page = (name: string, nextCursor?: string) =>
    request.result({ tools: [{ name, inputSchema: { type: 'object' } }], nextCursor });
  if (flags.cursors === 'empty') page(cursor === '' ? 'second' : 'first', cursor === '' ? undefined : '');
  else if (flags.cursors === 'repeated') page(cursor === undefined ? 'first' : 'second', 'again');
  else if (flags.cursors === 'endless') page(`tool${cursor ?? 0}`, String(Number(cursor ?? 0) + 1));
  else
    request.result({ tools: [...(flags.invalid ? [{ name: 'broken', inputSchema: 7 }, null] : []), ...DEFINITIONS] });
}

function answer(request: Request): void {
  const { method, params } = request;
  const revision = asString(request.meta[META.revision]);
  if (method === 'initialize') initialize(request);
  else if (method === 'server/discover' && flags.era === 'legacy') refuseProbe(request);
  else if (initialized === (revision !== undefined)) request.error(-32600, 'The request is from the wrong era');
  else if (revision && !supported.includes(revision))
    request.error(-32022, 'Unsupported protocol version', { supported });
  else if (method === 'server/discover') request.result({ supportedVersions: supported, capabilities });
  else if (method === 'tools/list') listTools(request);
  else {
    // `read` and `prompt` reach the same faults, as unruly:NAME and NAME.
    const tool = TOOLS[asString(params.name) ?? asString(params.uri)?.replace('unruly:', '') ?? ''];
    void (tool ? tool(request) : request.unknown());
  }
}

if (flags['start-ms'] !== '0') process.stderr.write('warming up\nstill loading');
await sleep(Number(flags['start-ms']));
if (flags.banner) process.stdout.write('Listening on stdio\nReady> ');
const receive = requests(answer, (text) => console.error(`heard ${text}`));
const newline = flags.crlf ? '\r\n' : '\n';
if (flags.http) serveHttp(receive, newline, flags.sse ?? false);
else serveStdio(receive, newline);

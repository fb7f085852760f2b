import { childrenOf, jsonProblem, kindOf, type Message, readableText, sliceOf } from '@wirebench/wire';
import { duplicateKey } from '../duplicate-key.ts';
import type { Group, Report, Seen } from '../group.ts';
import { BATCHING, defineRules } from '../rule.ts';
import { perSession } from '../session.ts';
import { clip, pathKey, pathText, quote, requestText } from '../words.ts';
import { always, modern, must, should, turnedAway } from './define.ts';

const STDIO = always('basic/transports/stdio', 'basic/transports#stdio');
const MESSAGES = always('basic#messages');

const R = defineRules({
  'stdout-noise': must(
    'server',
    STDIO,
    'Nothing but MCP messages is written to stdout',
    'Write logs and banners to stderr, and each message on one line of stdout.',
  ),
  'frame-newline': must(
    'server',
    STDIO,
    'Each message on stdout ends with a newline',
    'Write a newline after every message.',
  ),
  'frame-utf8': must(
    'either',
    always('basic/transports#messages', 'basic/transports'),
    'Messages are UTF-8',
    'Set the encoding of the output to UTF-8.',
  ),
  'frame-malformed': must(
    'either',
    MESSAGES,
    'A frame is a JSON-RPC request, notification or response',
    'Build each message with a JSON serializer, as an object with a `method`, a `result` or an `error`.',
  ),
  'frame-batch': must(
    'either',
    MESSAGES,
    'Messages are not batched, except in 2025-03-26',
    'Send each message by itself, not in an array.',
  ),
  'jsonrpc-version': must(
    'either',
    MESSAGES,
    'Every message has `"jsonrpc": "2.0"`',
    'Add `"jsonrpc": "2.0"` to every message.',
  ),
  'envelope-members': must(
    'either',
    MESSAGES,
    '`params`, `result` and `error` are objects, and a message has only one of them',
    'Send exactly one of `result` and `error` in a response, leave the other out, and make it an object.',
  ),
  'json-duplicate-key': should(
    'either',
    always('https://www.rfc-editor.org/rfc/rfc8259#section-4'),
    'No object has the same key twice',
    'Write each key once, since parsers disagree on which of the two counts.',
  ),
  'input-key-duplicate': must(
    'server',
    modern('basic/patterns/mrtr#server-requirements-basic-workflow'),
    'The keys of `inputRequests` are unique',
    'Give each input request a key of its own.',
  ),
  'stdin-close-ignored': should(
    'server',
    modern('basic/transports/stdio#shutdown'),
    'The server exits when its stdin is closed',
    'Exit when stdin ends, so that hosts need not kill the process.',
  ),
});

/** Larger frames are not searched for duplicate keys. */
const SEARCHED = 256 * 1024;

// The usual layouts of a sound envelope, told from a frame's two ends so that its body is not read again.
const SCALAR = '"(?:id|method)": ?(?:"[^"\\\\]*"|\\d+)';
const VERSION = '"jsonrpc": ?"2\\.0"';
const BODY = '"(?:params|result)": ?\\{';
const VERSION_FIRST = new RegExp(`^\\{(?:${SCALAR}, ?)*${VERSION}, ?(?:${SCALAR}, ?)*${BODY}`);
const BODY_FIRST = new RegExp(`^\\{(?:${SCALAR}, ?)*${BODY}`);
const SCALARS_LAST = new RegExp(`\\}(?:, ?${SCALAR})*\\}$`);
const VERSION_LAST = new RegExp(`\\}(?:, ?${SCALAR})*, ?${VERSION}(?:, ?${SCALAR})*\\}$`);

function isUsual(text: string): boolean {
  if (VERSION_FIRST.test(text)) return text.endsWith('}}') || SCALARS_LAST.test(text.slice(-120));
  return BODY_FIRST.test(text) && VERSION_LAST.test(text.slice(-120));
}

export function frameText({ message, exchange, event }: Seen): string {
  if ('method' in message) return `The ${event.from}’s ${clip(message.method)}`;
  return exchange ? `The reply to ${requestText(exchange)}` : `A frame from the ${event.from}`;
}

function checkEnvelope(report: Report, seen: Seen): void {
  const { text, message } = seen;
  const members = new Map(childrenOf(text).map((child) => [child.key, child]));
  const version = members.get('jsonrpc');
  const written = version && sliceOf(text, version);
  if (written !== '"2.0"') {
    const has = written === undefined ? 'has no "jsonrpc" member' : `has "jsonrpc": ${clip(written)}, not "2.0"`;
    report(R['jsonrpc-version'], `${frameText(seen)} ${has}.`, { path: version ? ['jsonrpc'] : [], key: has });
  }
  const own = 'method' in message ? 'params' : message.kind;
  const body = members.get(own);
  const extra = ['result', 'error'].find((name) => name !== own && members.has(name));
  const wrong = (name: string, has: string) =>
    report(R['envelope-members'], `${frameText(seen)} ${has}.`, { path: [name], key: has });
  if (extra) wrong(extra, `has both "${own === 'params' ? 'method' : own}" and "${extra}"`);
  else if (body && kindOf(text, body) !== 'object')
    wrong(own, `has a JSON ${kindOf(text, body)} as its "${own}", not an object`);
}

const stateOf = perSession(() => ({ unended: false }));

function checkMalformed(report: Report, seen: Seen, message: Extract<Message, { kind: 'malformed' }>): void {
  const { text, event } = seen;
  // Messages that ran together for want of a newline already have their finding.
  if (message.pastLimit || (!message.json && stateOf(seen.session).unended)) return;
  if (message.json && kindOf(text) === 'array')
    return seen.revision === BATCHING ? undefined : report(R['frame-batch'], `The ${event.from} sent a batch.`);
  const why = message.json ? message.problem : `not JSON (${clip(jsonProblem(text) ?? '')})`;
  const which = message.id === undefined ? `that begins ${quote(text.slice(0, 60))}` : `with id ${clip(message.id)}`;
  // A mask in the place of a bare secret may be what broke it.
  if (message.json || !event.masked)
    report(R['frame-malformed'], `The ${event.from}’s frame ${which} is ${why}.`, { key: message.problem });
}

function checkKeys(report: Report, seen: Seen): void {
  const path = duplicateKey(seen.text);
  if (!path) return;
  const rule = path.length === 3 && path[1] === 'inputRequests' ? 'input-key-duplicate' : 'json-duplicate-key';
  report(R[rule], `${frameText(seen)} has ${pathText(path)} twice.`, { path, key: pathKey(path) });
}

export const framing: Group = {
  title: 'Framing and envelopes',
  rules: Object.values(R),
  watch: (report) => ({
    frame(seen) {
      const { event, message, text } = seen;
      // Text with too many escapes to be stored as such is in base64 too.
      if (event.encoding && text.includes('\ufffd'))
        report(R['frame-utf8'], `${frameText(seen)} has bytes that are not UTF-8.`, { key: '' });
      // The body of an HTTP refusal may be anything.
      if (seen.trip && event.from === 'server' && turnedAway(seen) && !text.includes('"jsonrpc"')) return;
      if (message.kind === 'malformed') return checkMalformed(report, seen, message);
      if (event.batch && seen.revision !== BATCHING && !answersBatch(seen))
        report(R['frame-batch'], `The ${event.from} sent a batch, which ${seen.revision} does not allow.`);
      if (message.kind === 'error' || !isUsual(text)) checkEnvelope(report, seen);
      if (message.kind !== 'notification' && text.length <= SEARCHED) checkKeys(report, seen);
    },
    event(event, _, { session }) {
      if (event.type === 'note' && event.newline) {
        stateOf(session).unended = true;
        report(R['frame-newline'], 'The server wrote a message to stdout with no newline after it.');
      }
      if (event.type === 'exit' && event.asked && event.signal === 'SIGKILL' && session.settled)
        report(
          R['stdin-close-ignored'],
          'The server went on running after its stdin was closed, and had to be killed.',
        );
      if (event.type !== 'noise' || event.http !== undefined) return;
      const line = readableText(event);
      // The start of a frame that is past Wirebench's own limit.
      if (line.length > 16_384 && line.startsWith('{"') && !line.endsWith('}')) return;
      const what = /^[{[]\s*$/.test(line) ? 'JSON that is spread over several lines' : quote(line);
      report(R['stdout-noise'], `The server wrote ${what} to stdout, which is for MCP messages alone.`, { key: '' });
    },
  }),
};

/** A batch of replies to a batch of requests is the fault of the side that began it. */
const answersBatch = ({ message, asked }: Seen) => !('method' in message) && asked?.faulty === true;

// The Messages API as Anthropic serves it, in version 2026-10-21.
import { createHash, randomUUID } from 'node:crypto';
import { asArray, asObject, isObject, type JsonObject } from '@wirebench/wire';
import { combinesAtTop, type Dialect, isToolName, MODEL, piecesOf, type Rejection, USAGE } from './dialect.ts';

const FIELDS = ['model', 'max_tokens', 'system', 'messages', 'tools', 'tool_choice', 'stop_sequences', 'stream'];

const errorOf = (type: string, message: string) => ({ type: 'error', error: { type, message }, request_id: null });
const reject = (message: string, type = 'invalid_request_error', status = 400): Rejection => ({
  status,
  body: errorOf(type, message),
});

/** A thinking block is bound to everything that came before it. */
const signatureOf = ({ system, tools, messages }: JsonObject, turn?: number) =>
  createHash('sha256')
    .update(JSON.stringify([system, tools, asArray(messages).slice(0, turn)]))
    .digest('base64');

function toolFault(tool: unknown): string | undefined {
  const { name, input_schema: schema } = asObject(tool);
  if (!isToolName(name)) return 'name: String should match pattern';
  if (asObject(schema).type !== 'object') return 'input_schema.type: Field required';
  return combinesAtTop(asObject(schema))
    ? 'input_schema: oneOf, allOf and anyOf cannot be at the top level'
    : undefined;
}

function blockFault({ type, text, source, id, input, content }: JsonObject): string | undefined {
  if (type === 'text' && String(text).trim() === '') return 'text content blocks must be non-empty';
  if (type === 'image' && !/^image\/(png|jpeg|gif|webp)$/.test(String(asObject(source).media_type)))
    return 'image.source.base64.media_type: not a supported type';
  if (type === 'tool_use' && !(/^[\w-]+$/.test(String(id)) && isObject(input))) return 'tool_use: bad id or input';
  return asArray(content).map(asObject).map(blockFault).find(Boolean);
}

function checkMessages(body: JsonObject): Rejection | undefined {
  const used = new Set<unknown>();
  let owed: unknown[] = [];
  for (const [index, { content }] of asArray(body.messages).map(asObject).entries()) {
    const wrong = (why: string) => reject(`messages.${index}: ${why}`);
    const blocks = asArray(content).map(asObject);
    const ofType = (wanted: string) => blocks.filter(({ type }) => type === wanted);
    const fault = blocks.length === 0 ? 'content must be non-empty' : blocks.map(blockFault).find(Boolean);
    if (fault) return wrong(fault);
    const leading = blocks.slice(0, owed.length).map((block) => block.tool_use_id);
    if (ofType('tool_result').length !== owed.length || !owed.every((id) => leading.includes(id)))
      return wrong('each `tool_use` needs its `tool_result` at the start of the next message');
    if (ofType('thinking').some(({ signature }) => signature !== signatureOf(body, index)))
      return wrong('Invalid `signature` in `thinking` block');
    owed = ofType('tool_use').map(({ id }) => id);
    if (owed.some((id) => used.has(id) || !used.add(id))) return wrong('`tool_use` ids must be unique');
  }
  return owed.length > 0 ? reject('messages: a `tool_use` has no `tool_result`') : undefined;
}

const event = (type: string, fields: object = {}) => `event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}\n\n`;

export const anthropic: Dialect = {
  base: '',
  path: '/v1/messages',
  check(body, headers, key) {
    if (headers['x-api-key'] !== key) return reject('invalid x-api-key', 'authentication_error', 401);
    if (headers['anthropic-version'] !== '2026-10-21') return reject('anthropic-version: header is required');
    const extra = Object.keys(body).find((field) => !FIELDS.includes(field));
    if (extra) return reject(`${extra}: Extra inputs are not permitted`);
    if (typeof body.max_tokens !== 'number') return reject('max_tokens: Field required');
    if (body.model !== MODEL) return reject(`model: ${String(body.model)}`, 'not_found_error', 404);
    const faults = asArray(body.tools).map(toolFault);
    const index = faults.findIndex(Boolean);
    return index < 0 ? checkMessages(body) : reject(`tools.${index}.custom.${faults[index]}`);
  },
  misfortunes: {
    'rate-limit': {
      ...reject('Too many tokens this minute.', 'rate_limit_error', 429),
      headers: { 'retry-after': '20' },
    },
    'no-credit': reject('Your credit balance is too low.'),
    overloaded: reject('Overloaded', 'overloaded_error', 529),
    'too-long': reject('prompt is too long: 210000 tokens > 200000 maximum'),
  },
  events({ text, calls = [], reasoning, long }, request) {
    let blocks = 0;
    const block = (start: object, deltas: object[], index = blocks++) => [
      event('content_block_start', { index, content_block: start }),
      ...deltas.map((delta) => event('content_block_delta', { index, delta })),
      event('content_block_stop', { index }),
    ];
    const usage = { input_tokens: USAGE.input - 10, cache_read_input_tokens: 10, output_tokens: 1 };
    const message = { id: 'msg_1', type: 'message', role: 'assistant', model: `${MODEL}-0101`, content: [], usage };
    const thought = [
      ...piecesOf(reasoning).map((thinking) => ({ type: 'thinking_delta', thinking })),
      { type: 'signature_delta', signature: signatureOf(request) },
    ];
    const said = piecesOf(text).map((piece) => ({ type: 'text_delta', text: piece }));
    const reason = long ? 'max_tokens' : calls.length > 0 ? 'tool_use' : 'end_turn';
    return {
      opening: [
        event('message_start', { message }),
        event('ping'),
        ...(reasoning ? block({ type: 'thinking', thinking: '', signature: '' }, thought) : []),
        ...(text ? block({ type: 'text', text: '' }, said) : []),
      ],
      closing: [
        ...calls.flatMap(({ name, arguments: written }) =>
          block(
            { type: 'tool_use', id: `toolu_${randomUUID().slice(0, 23)}`, name, input: {} },
            ['', ...piecesOf(written === '{}' ? '' : written)].map((piece) => ({
              type: 'input_json_delta',
              partial_json: piece,
            })),
          ),
        ),
        event('message_delta', {
          delta: { stop_reason: reason },
          usage: { input_tokens: null, output_tokens: USAGE.output },
        }),
        event('message_stop'),
      ],
    };
  },
  errorEvent: event('error', errorOf('overloaded_error', 'Overloaded')),
};

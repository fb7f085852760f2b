// Chat completions as OpenAI serves them, and with the habits of local servers.
import { randomUUID } from 'node:crypto';
import { asArray, asObject, isObject, type JsonObject, parseJson } from '@wirebench/wire';
import { combinesAtTop, type Dialect, isToolName, MODEL, piecesOf, type Rejection, USAGE } from './dialect.ts';

const reject = (message: string, param: string | null = null, code: string | null = null, status = 400): Rejection => ({
  status,
  body: { error: { message, type: 'invalid_request_error', param, code } },
});

function checkTools(tools: unknown): Rejection | undefined {
  if (tools === undefined) return undefined;
  const { length } = asArray(tools);
  if (length === 0) return reject("Invalid 'tools': empty array.", 'tools', 'empty_array');
  if (length > 128)
    return reject(
      `Invalid 'tools': array too long. Expected at most 128, got ${length}.`,
      'tools',
      'array_above_max_length',
    );
  for (const [index, tool] of asArray(tools).entries()) {
    const { name, parameters } = asObject(asObject(tool).function);
    const place = `tools[${index}].function`;
    if (!isToolName(name)) return reject(`Invalid '${place}.name': it does not match the pattern.`, `${place}.name`);
    if (asObject(parameters).type !== 'object' || combinesAtTop(asObject(parameters)))
      return reject(
        `Invalid schema for function '${String(name)}': it needs type 'object', and no 'oneOf' at the top level.`,
        `${place}.parameters`,
        'invalid_function_parameters',
      );
  }
  return undefined;
}

function checkMessages(messages: JsonObject[]): Rejection | undefined {
  const owed = new Set<unknown>();
  for (const [index, { role, content, tool_calls: calls, tool_call_id: answers }] of messages.entries()) {
    const wrong = (why: string) => reject(why, `messages[${index}]`);
    if (role === 'tool' ? !owed.delete(answers) : owed.size > 0) return wrong('Each of tool_calls needs one response.');
    const thinks = asObject(asArray(content)[0]).type === 'thinking';
    if (role !== 'user' && typeof content !== 'string' && !thinks) return wrong('Only a user message can have parts.');
    if (Array.isArray(calls) && calls.length === 0) return wrong('tool_calls is an empty array.');
    for (const { id, function: called } of asArray(calls).map(asObject)) {
      if (typeof id !== 'string' || id.length > 40 || owed.has(id)) return wrong('A call has a bad id.');
      // Ollama and llama.cpp parse them.
      if (!isObject(parseJson(String(asObject(called).arguments)))) return wrong('invalid tool call arguments');
      owed.add(id);
    }
  }
  return owed.size > 0 || messages.length === 0 ? reject('The messages are incomplete.', 'messages') : undefined;
}

const data = (value: object) => `data: ${JSON.stringify(value)}\n\n`;
const HEAD = { id: 'chatcmpl-1', object: 'chat.completion.chunk', created: 1, model: `${MODEL}-0101` };
const chunk = (delta: object, finish: string | null = null) =>
  data({ ...HEAD, choices: [{ index: 0, delta, finish_reason: finish }], usage: null });

/** With `local`, each call comes whole, at index 0 and without an id, and the turn ends in "stop". */
export const openAi = (local: boolean): Dialect => ({
  base: '/v1',
  path: '/v1/chat/completions',
  check(body, { authorization = '' }, key) {
    if (!local && authorization !== `Bearer ${key}`) {
      const given = authorization.slice('Bearer '.length);
      const starred = `${given.slice(0, 8)}${'*'.repeat(12)}${given.slice(-4)}`;
      return reject(given ? `Incorrect API key provided: ${starred}.` : 'No API key.', null, 'invalid_api_key', 401);
    }
    if (body.model !== MODEL)
      return local
        ? reject(`model '${String(body.model)}' not found`, null, null, 404)
        : reject(`The model \`${String(body.model)}\` does not exist.`, null, 'model_not_found', 404);
    if (body.tool_choice && !body.tools) return reject("'tool_choice' needs 'tools'.", 'tool_choice');
    if (asArray(body.stop).length > 4) return reject("Invalid 'stop': array too long.", 'stop');
    return checkTools(body.tools) ?? checkMessages(asArray(body.messages).map(asObject));
  },
  misfortunes: {
    'rate-limit': {
      ...reject('Rate limit reached.', null, 'rate_limit_exceeded', 429),
      headers: { 'retry-after': '20' },
    },
    'no-credit': reject('You exceeded your current quota.', null, 'insufficient_quota', 429),
    overloaded: { status: 503, body: { error: { code: 503, message: 'Loading model', type: 'unavailable_error' } } },
    'too-long': reject("This model's maximum context length is 8192 tokens.", 'messages', 'context_length_exceeded'),
  },
  events({ text, calls = [], reasoning, long }, request) {
    const whole = calls.map((call) => chunk({ tool_calls: [{ index: 0, type: 'function', function: call }] }));
    const inPieces = calls.flatMap(({ name, arguments: written }, index) =>
      [
        { index, id: `call_${randomUUID().slice(0, 23)}`, type: 'function', function: { name, arguments: '' } },
        ...piecesOf(written).map((piece) => ({ index, function: { arguments: piece } })),
      ].map((call) => chunk({ tool_calls: [call] })),
    );
    const usage = { prompt_tokens: USAGE.input, completion_tokens: USAGE.output };
    return {
      opening: [
        chunk({ role: 'assistant', content: null }),
        ...piecesOf(reasoning).map((piece) => chunk({ reasoning_content: piece })),
        ...piecesOf(text).map((piece) => chunk({ content: piece })),
      ],
      closing: [
        ...(local ? whole : inPieces),
        chunk({}, long ? 'length' : calls.length > 0 && !local ? 'tool_calls' : 'stop'),
        ...(asObject(request.stream_options).include_usage ? [data({ ...HEAD, choices: [], usage })] : []),
        'data: [DONE]\n\n',
      ],
    };
  },
  errorEvent: data({ error: { message: 'The server is overloaded.', type: 'server_error' } }),
});

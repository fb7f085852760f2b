// The engine's models against stand-ins for each provider.
import type { ServerResponse } from 'node:http';
import { EndpointModel, Refusal, samplingPrompt } from '@wirebench/engine';
import { asArray, asObject } from '@wirebench/wire';
import type { ModelContext, ModelEndpoint, ModelMessage, ModelPart, ModelTool, ModelTurn } from '@wirebench/wire';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { MODEL, USAGE } from '../support/providers/dialect.ts';
import { type Kind, type Script, standIn } from '../support/providers/stand-in.ts';

const SCHEMA = '{"type":"object","properties":{"n":{"maximum":12345678901234567890,"default":1.10},"2":{},"1":{}}}';
const ARGUMENTS = '{"n": 12345678901234567890, "note": "é😀"}';
const tool = (name: string, inputSchema = SCHEMA): ModelTool => ({ name, inputSchema });
const words = (text: string): ModelPart[] => [{ type: 'text', text }];
const user = (text: string): ModelMessage => ({ role: 'user', parts: words(text) });
const HELLO: ModelContext = { system: 'Be brief.', tools: [tool('count'), tool('look')], messages: [user('Hello')] };
const answered = ({ text, calls }: ModelTurn, parts = words('done')): ModelMessage[] => [
  { role: 'assistant', text, calls },
  ...calls.map(({ id, name }): ModelMessage => ({ role: 'tool', id, name, parts, isError: false })),
];

async function serve(kind: Kind) {
  const server = await standIn(kind);
  onTestFinished(() => server.close());
  const modelWith = ({
    key = server.key,
    silenceMs,
    ...endpoint
  }: Partial<ModelEndpoint & { key: string; silenceMs: number }>) =>
    new EndpointModel(
      server.provider,
      { url: server.url, model: MODEL, ...endpoint },
      () => key || undefined,
      silenceMs,
    );
  const usual = modelWith({});
  const pieces: string[] = [];
  const turn = (context: Parameters<EndpointModel['turn']>[0] = HELLO, model = usual) =>
    model.turn(context, { signal: new AbortController().signal, onText: (piece) => pieces.push(piece) });
  async function failure(script?: Script, context = HELLO, model = usual): Promise<string> {
    if (script) server.will(script);
    const error: unknown = await turn(context, model).catch((thrown: unknown) => thrown);
    expect(error).toBeInstanceOf(Refusal);
    return (error as Refusal).message;
  }
  return { ...server, usual, modelWith, pieces, turn, failure, sent: () => server.requests.at(-1)?.text ?? '' };
}

const answering = (status: number, type: string, body: string, headers = {}): Script => ({
  respond: (response: ServerResponse) => response.writeHead(status, { 'content-type': type, ...headers }).end(body),
});

afterEach(() => void vi.unstubAllEnvs());

describe.each<Kind>(['openai', 'local', 'anthropic'])('a model at %s', (kind) => {
  test('streams text and parallel calls, and takes their results, with every digit kept', async () => {
    const { will, turn, pieces, sent } = await serve(kind);
    const calls = [ARGUMENTS, '{"n":2}'].map((text) => ({ name: 'count', arguments: text }));
    calls.push({ name: 'look', arguments: '{}' });
    will({ text: 'Let me count. 😀', calls }, { text: 'Cut sh', long: true });
    const first = await turn();
    expect(first).toMatchObject({
      text: 'Let me count. 😀',
      calls,
      usage: USAGE,
      stopReason: 'toolUse',
      cut: undefined,
    });
    expect(first.model).toBe(`${MODEL}-0101`);
    expect(new Set(first.calls.map(({ id }) => id)).size).toBe(3);
    expect(pieces.length).toBeGreaterThan(1);
    expect(pieces.join('')).toBe(first.text);
    expect(sent()).toContain(SCHEMA);

    const second = await turn({ ...HELLO, messages: [...HELLO.messages, ...answered(first), user('Go on')] });
    expect(second).toMatchObject({ text: 'Cut sh', calls: [], cut: true, stopReason: 'maxTokens' });
    expect(sent()).toContain(kind === 'anthropic' ? ARGUMENTS : JSON.stringify(ARGUMENTS));
  });

  test('takes a history that a person wrote: odd ids, broken arguments, empty texts and any media', async () => {
    const { will, turn, sent, modelWith } = await serve(kind);
    const played = (text: string) => ({
      text: '',
      calls: ['1', '1', 'a b'].map((id) => ({ id, name: 'count', arguments: text })),
    });
    const media = ['image/PNG', 'image/svg+xml', 'audio/wav'].map(
      (mimeType): ModelPart => ({ type: 'media', mimeType, base64: 'QUJD' }),
    );
    const messages = [
      user('half \ud83d'),
      ...answered(played('{"n":'), media),
      ...answered(played(''), words(' ')),
      ...answered({ text: ' ', calls: [] }),
      user(''),
    ];
    will({ text: 'Fine' }, { text: 'Fine' });
    expect((await turn({ tools: [], messages })).text).toBe('Fine');
    expect(sent().match(/QUJD/g)).toHaveLength(3);
    expect(sent()).toContain('[Left out by the host: audio/wav, 3 B');
    expect(sent()).toContain('INVALID_JSON');
    expect(sent()).not.toContain('\\ud83d');
    await turn({ tools: [], messages }, modelWith({ textOnly: true }));
    expect(sent()).not.toContain('QUJD');
  });

  test('stopping closes the connection, and a stopped turn sends nothing', async () => {
    const { will, usual, requests } = await serve(kind);
    will({ text: 'Once upon a time', hold: true });
    const stopper = new AbortController();
    const options = { signal: stopper.signal, onText: () => stopper.abort() };
    await expect(usual.turn(HELLO, options)).rejects.toThrow(/aborted/);
    await requests[0]?.closed;
    await expect(usual.turn(HELLO, options)).rejects.toThrow(/aborted/);
    expect(requests).toHaveLength(1);
  });

  test('names each cause of a failure, and never sends twice', async () => {
    const { failure, requests, modelWith } = await serve(kind);
    const scripted: [Script, RegExp][] = [
      [{ refuse: 'rate-limit' }, /rate limit .* Send again in 20 s/],
      [{ refuse: 'no-credit' }, /no credit left/],
      [{ refuse: 'overloaded' }, /is overloaded/],
      [{ refuse: 'too-long' }, /context is too long/],
      [{ text: 'Half', fail: 'event' }, /is overloaded.*It said/],
      [{ text: 'Half', fail: 'early' }, /ended before the reply was complete/],
      [{ text: 'Half', fail: 'cut' }, /was cut before the reply was complete. Send again/],
      [answering(200, 'text/html', '<html>Chat</html>'), /an HTML page.*what comes before/],
      [answering(502, 'text/html', '<html>Bad gateway</html>'), /HTTP 502: the fault is on its side/],
      [answering(200, 'application/json', '{"choices":[]}'), /though a stream was asked for/],
      [answering(200, 'text/event-stream', 'event: message_start\ndata: {oops\n\n'), /an event is not JSON/],
    ];
    for (const [script, message] of scripted) expect(await failure(script)).toMatch(message);
    expect(requests).toHaveLength(scripted.length);

    const withTool = (bad: ModelTool) => failure(undefined, { ...HELLO, tools: [tool('fine'), bad] });
    expect(await withTool(tool('either', '{"type":"object","oneOf":[]}'))).toContain('the tool “either”. Switch');
    expect(await withTool(tool('a.b'))).toContain('the tool “a.b”');
    expect(await failure(undefined, HELLO, modelWith({ model: 'absent' }))).toContain('has no model “absent”');
    expect(await failure({ hold: true }, HELLO, modelWith({ silenceMs: 50 }))).toContain('sent nothing for 50 ms');
  });

  test('keeps the key out of whatever the endpoint says', async () => {
    const { key, will, turn, pieces, failure } = await serve(kind);
    will({ text: `It is ${key}, or sk-`, calls: [{ name: 'count', arguments: `{"k":"${key}"}` }] });
    const { text, calls } = await turn();
    expect([text, pieces.join('')]).toEqual(Array(2).fill('It is [masked key], or sk-'));
    expect(calls[0]?.arguments).toBe('{"k":"[masked key]"}');
    const echo = await failure(answering(400, 'text/plain', `Bad Bearer ${key} (${key.slice(0, 15)}...)`));
    expect(echo).toContain('Bad Bearer [masked key] ([masked key])');
  });
});

describe.each<Kind>(['openai', 'anthropic'])('the account at %s', (kind) => {
  test('a wrong or missing key is named, and no part of it is shown', async () => {
    const { failure, modelWith } = await serve(kind);
    const wrong = await failure(undefined, HELLO, modelWith({ key: 'sk-wrong-0123456789-tail' }));
    expect(wrong).toContain('did not accept the key');
    expect(wrong).not.toMatch(/sk-wrong|tail/);
    expect(await failure(undefined, HELLO, modelWith({ key: '' }))).toContain('needs a key');
  });

  test('nothing is taken from the environment but the proxy, and no redirect is followed', async () => {
    const [{ failure, modelWith, requests, url }, other] = await Promise.all([serve(kind), serve(kind)]);
    for (const name of ['API_KEY', 'AUTH_TOKEN', 'ADMIN_KEY', 'ORG_ID', 'PROJECT_ID'])
      vi.stubEnv(`${kind.toUpperCase()}_${name}`, 'planted');
    vi.stubEnv(`${kind.toUpperCase()}_BASE_URL`, other.url);
    vi.stubEnv(`${kind.toUpperCase()}_CUSTOM_HEADERS`, 'x-extra: planted');
    await failure(undefined, HELLO, modelWith({ key: '' }));
    expect(JSON.stringify(requests[0]?.headers)).not.toMatch(/planted|unused|stainless/);
    expect(await failure(answering(307, 'text/plain', '', { location: other.url }))).toContain(
      `a redirect to ${other.url}`,
    );
    expect(other.requests).toEqual([]);

    for (const name of ['no_proxy', 'NO_PROXY', 'npm_config_no_proxy']) vi.stubEnv(name, '');
    vi.stubEnv('http_proxy', new URL(other.url).origin);
    await failure({ refuse: 'overloaded' }, HELLO, modelWith({ model: 'absent' }));
    expect(other.requests[0]?.headers.host).toBe(new URL(url).host);
  });
});

test('a wrong base URL, a server that is gone and too many tools each get their next step', async () => {
  const { failure, modelWith, url } = await serve('openai');
  expect(await failure(undefined, HELLO, modelWith({ url: new URL(url).origin }))).toContain(`try ${url}.`);
  const gone = await standIn('openai');
  await gone.close();
  expect(await failure(undefined, HELLO, modelWith({ url: gone.url }))).toMatch(
    /was refused. Start the model’s server/,
  );
  const tools = Array.from({ length: 129 }, (_, index) => tool(`t${index}`));
  expect(await failure(undefined, { ...HELLO, tools })).toMatch(/does not take 129 tools.*progressive discovery/);
});

test.each<Kind>(['local', 'anthropic'])(
  'reasoning at %s is not shown, and goes back while it is valid',
  async (kind) => {
    const { will, turn, sent } = await serve(kind);
    const thinking = (reasoning: string) => ({ reasoning, calls: [{ name: 'look', arguments: '{}' }] });
    will(thinking('First thought'), thinking('Second thought'), {}, {});
    const messages = [...HELLO.messages];
    for (const _ of [1, 2]) {
      const reply = await turn({ ...HELLO, messages });
      expect(reply.text).toBe('');
      messages.push(...answered(reply));
    }
    await turn({ ...HELLO, messages });
    expect(sent()).toMatch(/First thought.*Second thought/);
    await turn({ ...HELLO, tools: [tool('look')], messages });
    expect(sent().includes('thought')).toBe(kind === 'local');
  },
);

test('a thought signature goes back on its own call, and arguments that come as an object keep their digits', async () => {
  const { will, turn, requests } = await serve('local');
  const signed = { google: { thought_signature: 'c2ln' } };
  const call = (more = '') => `{"function":{"name":"count","arguments":${ARGUMENTS}}${more}}`;
  const calls = [call(`,"extra_content":${JSON.stringify(signed)}`), call()].join();
  const event = `data: {"choices":[{"delta":{"tool_calls":[${calls}]},"finish_reason":"stop"}]}\n\n`;
  will(answering(200, 'text/event-stream', event), {});
  const reply = await turn();
  expect(reply.calls.map((each) => each.arguments)).toEqual([ARGUMENTS, ARGUMENTS]);
  await turn({ ...HELLO, messages: [...HELLO.messages, ...answered(reply)] });
  const { tool_calls: sent } = asObject(asArray(requests[1]?.body.messages)[2]);
  expect(asArray(sent).map((each) => asObject(each).extra_content)).toEqual([signed, undefined]);
});

describe('reasoning that comes in pieces goes back whole', () => {
  async function handedBack(...deltas: object[]) {
    const { will, turn, requests } = await serve('local');
    const call = { delta: { tool_calls: [{ function: { name: 'count', arguments: '{}' } }] }, finish_reason: 'stop' };
    const choices = [...deltas.map((delta) => ({ delta })), call];
    const events = choices.map((choice) => `data: ${JSON.stringify({ choices: [choice] })}\n\n`);
    will(answering(200, 'text/event-stream', events.join('')), {});
    const reply = await turn();
    await turn({ ...HELLO, messages: [...HELLO.messages, ...answered(reply)] });
    return { text: reply.text, message: asObject(asArray(requests[1]?.body.messages)[2]) };
  }

  test('as OpenRouter’s details, in their order and with their signatures', async () => {
    const text = (more: object) => ({ type: 'reasoning.text', index: 0, signature: null, ...more });
    const sealed = (data: string) => ({ type: 'reasoning.encrypted', data, index: 1 });
    const pieces = [text({ text: 'One, ' }), text({ text: 'two' }), text({ signature: 's1' }), text({ text: 'Next' })];
    const { message } = await handedBack(
      ...[...pieces, sealed('a'), sealed('b')].map((piece) => ({ reasoning_details: [piece] })),
    );
    expect(message.reasoning_details).toEqual([
      text({ text: 'One, two', signature: 's1' }),
      text({ text: 'Next' }),
      sealed('a'),
      sealed('b'),
    ]);
  });

  test('as Mistral’s chunks, whose text is part of the reply', async () => {
    const said = (text: string) => ({ type: 'text', text });
    const thought = (text: string) => ({ type: 'thinking', thinking: [said(text)] });
    const deltas = [[thought('One, ')], [thought('two'), said('Hel')], 'lo'].map((content) => ({ content }));
    const { text, message } = await handedBack(...deltas);
    expect([text, message.content]).toEqual(['Hello', [thought('One, two'), said('Hello')]]);
  });
});

test('with tools on offer, a model that gives reasoning_content gets it in every turn', async () => {
  const { will, turn, sent } = await serve('local');
  will({ reasoning: 'A thought', text: 'Hi' }, {}, {});
  const played = answered({ text: 'Played', calls: [] });
  const messages = [...HELLO.messages, ...answered(await turn()), user('And?'), ...played, user('So?')];
  await turn({ ...HELLO, messages });
  expect(sent()).toMatch(/"Hi","reasoning_content":"A thought".*"Played","reasoning_content":""/);
  await turn({ tools: [], messages });
  expect(sent()).not.toContain('reasoning');
});

describe('a sampling request', () => {
  const use = '{"type":"tool_use","id":"u1","name":"count","input":{"n":1.10}}';
  const result = '{"type":"tool_result","toolUseId":"u1","content":[],"structuredContent":{"n":2.50},"isError":true}';
  const request = (...messages: [string, string][]) =>
    `{"maxTokens":50,"temperature":0.5,"stopSequences":["END"],"systemPrompt":"Rhyme.","toolChoice":{"mode":"required"},
      "tools":[{"name":"count","inputSchema":${SCHEMA}}],
      "messages":[${messages.map(([role, content]) => `{"role":"${role}","content":${content}}`).join(',')}]}`;
  const asked: [string, string] = ['user', '{"type":"text","text":"Count"}'];
  const whole = request(asked, ['assistant', `[${use}]`], ['user', result]);

  test('reaches each provider in its own words, within the lower of the two limits', async () => {
    const [openai, anthropic] = await Promise.all([serve('openai'), serve('anthropic')]);
    await openai.turn(samplingPrompt(whole));
    expect(openai.requests[0]?.body).toMatchObject({
      max_tokens: 50,
      temperature: 0.5,
      stop: ['END'],
      tool_choice: 'required',
    });
    expect(openai.sent()).toMatch(/"system","content":"Rhyme.".*1\.10.*Error: .*2\.50/);
    await openai.turn(samplingPrompt(whole, true));
    expect(openai.sent()).not.toMatch(/temperature|END/);
    expect(await openai.failure({ refuse: 'too-long' }, samplingPrompt(whole))).toContain('write the reply yourself');
    await anthropic.turn(samplingPrompt(whole), anthropic.modelWith({ maxTokens: 30 }));
    const expected = { max_tokens: 30, system: 'Rhyme.', stop_sequences: ['END'], tool_choice: { type: 'any' } };
    expect(anthropic.requests[0]?.body).toMatchObject(expected);
    expect(anthropic.sent()).toMatch(/"input":\{"n":1\.10\}.*2\.50.*"is_error":true/);
  });

  test.each([
    [request(asked, ['assistant', use]), 'has no tool_result'],
    [request(asked, ['user', result]), 'answers no tool_use'],
    [request(['system', asked[1]]), 'the role of messages[0]'],
    [request(), 'no messages'],
    [whole.replace('50', '0'), 'maxTokens'],
  ])('that is unsound is refused by name (%#)', (params, why) => {
    expect(() => samplingPrompt(params)).toThrow(why);
  });
});

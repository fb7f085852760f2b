import { asObject, type Era, type JsonObject, META, MODERN_REVISION, parseJson } from '@wirebench/wire';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { EventIndex } from '../recording/event-index.ts';
import { TestRecorder } from '../recording/test-recorder.ts';
import { Mock } from './mock.ts';
import { MockSession } from './session.ts';

const ERAS: Era[] = ['modern', 'legacy'];
const CAPABILITIES = { elicitation: { form: {}, url: {} }, sampling: {}, roots: {} };
const metaOf = (era: Era, capabilities: object = CAPABILITIES) =>
  era === 'modern' ? { [META.revision]: MODERN_REVISION, [META.capabilities]: capabilities } : {};
const said = (text: string) => ({ content: [{ type: 'text', text }] });
const accept = (content: object) => ({ action: 'accept', content });
const form = (message: string) => ({
  method: 'elicitation/create',
  params: { message, requestedSchema: { properties: { speed: { default: 'slow' } } } },
});

class Script extends TestRecorder {
  private id = 100;

  constructor(private readonly era: Era) {
    super();
    onTestFinished(() => this.remove());
  }

  request(method: string, params: object, more = {}) {
    const id = ++this.id;
    const seq = this.frame(
      'client',
      { id, method, params: { ...params, _meta: { ...metaOf(this.era), progressToken: id } } },
      more,
    );
    return { id, seq };
  }

  ask(method: string, params: object, result: object): void {
    this.frame('server', { id: this.request(method, params).id, result });
  }

  /** A call with its rounds, each a question and its answer, as this era has them. */
  run(name: string, rounds: [question: object, answer: object][], text: string, stateless = false): void {
    let { id, seq } = this.request('tools/call', { name });
    for (const [question, answer] of rounds) {
      if (this.era === 'legacy') {
        this.frame('server', { id: 0, ...question });
        this.frame('client', { id: 0, result: answer });
        continue;
      }
      const requestState = stateless ? undefined : `state-${id}`;
      this.frame('server', {
        id,
        result: { resultType: 'input_required', inputRequests: { q: question }, requestState },
      });
      ({ id, seq } = this.request(
        'tools/call',
        { name, requestState, inputResponses: { q: answer } },
        { continues: seq },
      ));
    }
    this.frame('server', { id, result: said(text) });
  }
}

async function clientOf({ path }: TestRecorder, era: Era, capabilities: object = CAPABILITIES) {
  const mock = await Mock.open(path);
  onTestFinished(() => mock.close());
  const session = new MockSession(mock, () => {});
  const heard: string[] = [];
  let id = 0;

  async function raw(text: string, answers: object[] = []): Promise<string> {
    const send = (frame: string) => {
      heard.push(frame);
      const pushed = asObject(parseJson(frame));
      if (pushed.id) void session.receive(JSON.stringify({ id: pushed.id, result: answers.shift() }), { send });
    };
    return (await session.receive(text, { send }))?.text ?? '';
  }

  /** Gives the final result or error. */
  async function ask(method: string, params: JsonObject = {}, answers: object[] = []): Promise<JsonObject> {
    const _meta = { ...metaOf(era, capabilities), ...asObject(params._meta) };
    const reply = asObject(
      parseJson(await raw(JSON.stringify({ id: ++id, method, params: { ...params, _meta } }), answers)),
    );
    const { resultType, inputRequests, requestState } = asObject(reply.result);
    if (resultType !== 'input_required') return asObject(reply.result ?? reply.error);
    const inputResponses = Object.fromEntries(
      Object.keys(asObject(inputRequests)).map((key) => [key, answers.shift()]),
    );
    return ask(method, { ...params, inputResponses, requestState }, answers);
  }

  if (era === 'legacy') await ask('initialize', { protocolVersion: '2025-11-25', capabilities });
  return { raw, ask, heard, call: (name: string, ...answers: object[]) => ask('tools/call', { name }, answers) };
}

describe.each(ERAS.flatMap((recorded) => ERAS.map((spoken) => [recorded, spoken])))(
  'recorded %s, spoken %s',
  (recorded, spoken) => {
    test('round trips branch by the answers given, in concurrent calls', async () => {
      const script = new Script(recorded);
      const [edition, city] = [form('Edition?'), form('City?')];
      script.run(
        'order',
        [
          [edition, accept({ e: 'paper' })],
          [city, accept({ c: 'Oslo' })],
        ],
        'paper to Oslo',
      );
      script.run(
        'order',
        [
          [edition, accept({ e: 'hard' })],
          [city, accept({ c: 'Oslo' })],
        ],
        'hard to Oslo',
      );
      script.run('order', [[edition, { action: 'decline' }]], 'declined');
      script.run(
        'order',
        [
          [edition, accept({ e: 'hard' })],
          [city, { action: 'cancel' }],
        ],
        'cancelled',
      );
      const { call } = await clientOf(script, spoken);
      expect(
        await Promise.all([
          call('order', accept({ e: 'hard' }), { action: 'cancel', content: {} }),
          call('order', accept({ e: 'hard', speed: 'slow' }), accept({ c: 'Oslo' })),
          call('order', { action: 'decline' }),
          call('order', accept({ e: 'paper' }), accept({ c: 'Oslo' })),
          call('order', accept({ e: 'paper' }), accept({ c: 'Bergen' })),
        ]),
      ).toMatchObject([
        ...['cancelled', 'hard to Oslo', 'declined', 'paper to Oslo'].map(said),
        {
          code: -32602,
          message: expect.stringMatching(/run of tools\/call order .*content\.c is "Oslo" there and "Bergen" here/),
        },
      ]);
      const unable = await clientOf(script, spoken, {});
      expect(await unable.call('order')).toMatchObject({
        code: spoken === 'modern' ? -32021 : -32603,
        data: { requiredCapabilities: { elicitation: { form: {} } } },
      });
    });

    test('a question with no state may repeat, and any model reply or masked answer will do', async () => {
      const script = new Script(recorded);
      const visit = { method: 'elicitation/create', params: { mode: 'url', url: 'https://pay.example/' } };
      script.run(
        'pay',
        [
          [visit, { action: 'accept' }],
          [visit, { action: 'accept' }],
        ],
        'paid',
        true,
      );
      script.run(
        'muse',
        [
          [{ method: 'sampling/createMessage', params: {} }, { model: 'one' }],
          [form('Password?'), accept({ p: '[masked answer]' })],
        ],
        'mused',
      );
      const { call } = await clientOf(script, spoken);
      const visits = [{ action: 'accept' }, { action: 'accept' }];
      expect(await call('pay', ...visits)).toMatchObject(said('paid'));
      expect(await call('muse', { model: 'two' }, accept({ p: 'anything' }))).toMatchObject(said('mused'));
    });

    test('progress takes the new token, and lists keep the pages that were recorded', async () => {
      const script = new Script(recorded);
      script.ask('tools/list', {}, { tools: [{ name: 'old' }] });
      script.ask('tools/list', {}, { tools: [{ name: 'a' }], nextCursor: 'two' });
      script.ask('tools/list', { cursor: 'two' }, { tools: [{ name: 'b' }], nextCursor: 'never-fetched' });
      const { id } = script.request('tools/call', { name: 'a' });
      script.frame('server', { method: 'notifications/progress', params: { progressToken: id, progress: 1 } });
      script.frame('server', { id, result: said('done') });
      const { ask, heard } = await clientOf(script, spoken);

      expect(await ask('tools/list')).toMatchObject({ tools: [{ name: 'a' }], nextCursor: 'two' });
      expect(await ask('tools/list', { cursor: 'two' })).not.toHaveProperty('nextCursor');
      expect(await ask('tools/list', { cursor: 'three' })).toMatchObject({ code: -32602 });
      await ask('tools/call', { name: 'a' });
      expect(heard).toEqual([]);
      await ask('tools/call', { name: 'a', _meta: { progressToken: 'mine' } });
      expect(heard).toEqual([
        '{"jsonrpc":"2.0","method":"notifications/progress","params":{"progressToken":"mine","progress":1}}',
      ]);
    });
  },
);

test('a reply keeps its bytes, and a request matches whatever its key order, _meta and spelling of numbers', async () => {
  const script = new Script('legacy');
  const reply = (id: string) => `{"result": {"2":1.10,"1":9007199254740993,"1":"\\u00e9"}, "id":${id},"jsonrpc":"2.0"}`;
  script.frame('client', '{"id":7,"method":"x/y","params":{"a":1.10,"big":9007199254740993,"_meta":{"trace":1}}}');
  script.frame('server', reply('7'));
  const { raw } = await clientOf(script, 'legacy');
  expect(await raw('{"id":"n","method":"x/y","params":{"big":9007199254740993, "a":1.1}}')).toBe(reply('"n"'));
  expect(await raw('{"id":2,"method":"x/y","params":{"big":9007199254740992,"a":1.1}}')).toContain(
    '.big is 9007199254740993 there',
  );
  expect(await raw('{"id":3')).toContain('"code":-32700');
});

test('a repeated call gets its replies in order and then the last, and a miss names the nearest', async () => {
  const script = new Script('modern');
  const get = (args: object) => ({ name: 'get', arguments: args });
  const broken = script.request('tools/call', get({ city: 'Oslo', days: 1 }), { exact: true });
  script.frame('server', { id: broken.id, error: { code: -32602 } });
  for (const text of ['first', 'second']) script.ask('tools/call', get({ city: 'Oslo', days: 1 }), said(text));
  script.ask('tools/call', get({ city: 'Rome', days: 2, long: 'x'.repeat(1000) }), said('Rome'));
  script.frame(
    'client',
    { id: 1, method: 'tools/call', params: get({ url: 'https://a.example/?k=[masked KEY]' }) },
    { masked: true },
  );
  script.frame('server', { id: 1, error: { code: 42, message: 'No.' } });
  script.add({
    type: 'failure',
    request: script.request('tools/call', { name: 'hang' }).seq,
    kind: 'timeout',
    message: 'It timed out.',
  });
  const { ask, call } = await clientOf(script, 'modern');

  for (const text of ['first', 'second', 'second'])
    expect(await ask('tools/call', get({ days: 1, city: 'Oslo' }))).toEqual(said(text));
  expect(await ask('tools/call', get({ url: 'https://a.example/?k=123' }))).toEqual({ code: 42, message: 'No.' });
  expect(await ask('tools/call', get({ city: 'Rome', days: 3, long: 'x'.repeat(1000) }))).toMatchObject({
    data: { nearest: { seq: 7, name: 'get', differences: [{ path: '.arguments.days', recorded: '2', given: '3' }] } },
  });
  expect(await call('hnag')).toMatchObject({ code: -32602, data: { nearest: { name: 'hang' } } });
  expect(await call('hang')).toMatchObject({ code: -32603, message: expect.stringContaining('It timed out.') });
  expect(await ask('prompts/get', { name: 'p' })).toMatchObject({ code: -32601 });
});

test('a list that was not recorded is inferred from the calls', async () => {
  const script = new Script('legacy');
  script.ask('tools/call', { name: 'get', arguments: { city: 'Oslo', days: 1 } }, said('a'));
  script.ask('tools/call', { name: 'get', arguments: { city: 'Rome' } }, said('b'));
  script.frame('server', { id: script.request('tools/call', { name: 'typo' }).id, error: { code: -32602 } });
  script.ask('resources/read', { uri: 'shop://a' }, { contents: [] });
  const { ask } = await clientOf(script, 'modern');
  const properties = { city: { type: 'string' }, days: { type: 'number' } };
  expect(await ask('server/discover')).toMatchObject({ capabilities: { tools: {}, resources: {} } });
  expect(await ask('tools/list')).toMatchObject({
    ttlMs: 0,
    tools: [{ name: 'get', inputSchema: { properties, required: ['city'] } }],
  });
  expect(await ask('resources/list')).toMatchObject({ resources: [{ uri: 'shop://a' }] });
  expect(await ask('resources/templates/list')).toMatchObject({ resourceTemplates: [] });
});

test('a legacy error that asks for a visit is served as it was, or as a question', async () => {
  const script = new Script('legacy');
  const { id, seq } = script.request('tools/call', { name: 'pay' });
  const elicitations = [{ mode: 'url', url: 'https://pay.example/', elicitationId: 'e' }];
  script.frame('server', { id, error: { code: -32042, data: { elicitations } } });
  script.frame('server', {
    id: script.request('tools/call', { name: 'pay' }, { continues: seq }).id,
    result: said('paid'),
  });
  const legacy = await clientOf(script, 'legacy');
  expect([await legacy.call('pay'), await legacy.call('pay')]).toMatchObject([{ code: -32042 }, said('paid')]);
  expect(await (await clientOf(script, 'modern')).call('pay', { action: 'accept' })).toMatchObject(said('paid'));
});

test('a task is served as a task or as a plain call, in either era', async () => {
  const old = new Script('legacy');
  const { id, seq } = old.request('tools/call', { name: 'slow', task: { ttl: 1 } });
  old.frame('server', { id, result: { task: { taskId: 't' } } });
  old.frame('server', {
    id: old.request('tasks/result', { taskId: 't' }, { continues: seq }).id,
    result: said('done'),
  });
  const { ask } = await clientOf(old, 'legacy');
  expect(await ask('tools/call', { name: 'slow', task: {} })).toEqual({ task: { taskId: 't' } });
  expect(await ask('tasks/result', { taskId: 't' })).toEqual(said('done'));
  expect(await (await clientOf(old, 'modern')).call('slow')).toMatchObject(said('done'));

  const modern = new Script('modern');
  modern.ask('tools/call', { name: 'slow' }, { resultType: 'task', taskId: 't' });
  modern.ask('tasks/get', { taskId: 't' }, { taskId: 't', status: 'completed', result: said('done') });
  expect(await (await clientOf(modern, 'legacy')).call('slow')).toEqual(said('done'));
});

test('a branch is served, and an experiment with altered state is not', async () => {
  const script = new Script('modern');
  script.run('order', [[form('Edition?'), accept({ e: 'paper' })]], 'ordered');
  const branch = (requestState: string, answer: object, text: string) => {
    const params = { name: 'order', requestState, inputResponses: { q: answer } };
    const { id } = script.request('tools/call', params, { continues: 1, forks: true, experiment: text });
    script.frame('server', { id, result: said(text) });
  };
  branch('altered', accept({ e: 'paper' }), 'altered-state');
  branch('state-101', accept({ e: 'paper' }), 'state-twice');
  branch('state-101', { action: 'decline' }, 'decline');
  const { call, ask } = await clientOf(script, 'modern');
  for (let run = 0; run < 2; run++) expect(await call('order', accept({ e: 'paper' }))).toEqual(said('ordered'));
  expect(await call('order', { action: 'decline' })).toEqual(said('decline'));
  expect(await ask('tools/call', { name: 'order', requestState: 'altered' })).toMatchObject({ code: -32602 });
});

test('a call with a masked argument is found without reading the other recorded calls', async () => {
  const script = new Script('modern');
  for (let page = 0; page < 200; page++) {
    const params = { name: 'fetch', arguments: { page, auth: { key: 'key-[masked KEY]' } } };
    script.frame('server', { id: script.request('tools/call', params, { masked: true }).id, result: said(`${page}`) });
  }
  const { ask } = await clientOf(script, 'modern');
  const reads = vi.spyOn(EventIndex.prototype, 'line');
  onTestFinished(() => reads.mockRestore());
  const fetch = (key: string) => ask('tools/call', { name: 'fetch', arguments: { page: 199, auth: { key } } });
  expect(await fetch('key-123')).toMatchObject(said('199'));
  expect(reads.mock.calls.length).toBeLessThan(20);
  expect(await fetch('other')).toMatchObject({ code: -32602 });
});

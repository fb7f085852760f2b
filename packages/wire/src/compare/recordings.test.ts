import { describe, expect, it } from 'vitest';
import type { WireEvent } from '../events.ts';
import { asking, testRecording } from '../filter/test-recording.ts';
import { Folds } from '../folds/folds.ts';
import type { Change } from './change.ts';
import { formatPath, parseIgnores } from './path.ts';
import { compareRecordings } from './recordings.ts';

function recorded(capabilities: object, write: (traffic: ReturnType<typeof trafficOf>) => void = () => {}) {
  const traffic = trafficOf();
  traffic.ask('initialize', { capabilities });
  write(traffic);
  const last = traffic.add({ type: 'note', text: '' });
  const folds = new Folds();
  const events: WireEvent[] = Array.from({ length: last }, (_, at) => traffic.store.read(at + 1));
  for (const event of events) folds.push(event);
  return { ...traffic.store, folds };
}

function trafficOf() {
  const traffic = testRecording();
  let id = 100;
  return {
    ...traffic,
    ask: (method: string, result: object) => {
      traffic.frame('client', { id: ++id, method }, { auto: true });
      traffic.reply(id, result);
    },
    run: (name: string, args: object, result: object) => {
      traffic.call(++id, name, { arguments: args });
      traffic.reply(id, result);
    },
  };
}

const brief = (changes: Change[]) =>
  changes.map((each) =>
    [each.change, each.name, ...each.breaking, ...Array.from(each.differences(), ({ path }) => formatPath(path))].join(
      ' ',
    ),
  );
const tool = (name: string, required: string[] = []) => ({ name, inputSchema: { type: 'object', required } });
const listing = (tools: object[], more: object = {}) =>
  recorded({ tools: {} }, ({ ask }) => ask('tools/list', { tools, ...more }));

describe('comparing recordings', () => {
  it('finds no difference in the era’s code for a missing resource, or in the number of a mask', async () => {
    const reading = (code: number, message: string) =>
      recorded({}, ({ frame }) => {
        frame('client', { id: 1, method: 'resources/read', params: { uri: 'a://b' } });
        frame('server', { id: 1, error: { code, message } });
      });
    const changes = async (code: number, message: string) =>
      brief((await compareRecordings(reading(-32002, '[masked KEY 2]'), reading(code, message))).calls);
    expect(await changes(-32602, '[masked KEY]')).toEqual([]);
    expect(await changes(-32603, '[masked PIN]')).toEqual(['changed resources/read a://b .error.code .error.message']);
  });

  it.each([
    ['transport', ['The same call now gets no reply.']],
    ['cancelled', []],
  ] as const)('judges whether a call that now ends by %s is broken', async (kind, breaking) => {
    const before = recorded({}, ({ call, reply }) => (call(1, 'price'), reply(1, {})));
    const after = recorded({}, ({ call, add }) =>
      add({ type: 'failure', request: call(1, 'price'), kind, message: '' }),
    );
    expect((await compareRecordings(before, after)).calls).toMatchObject([{ breaking }]);
  });

  it('finds three changes among 5,000 tools in another order', async () => {
    const tools = Array.from({ length: 5000 }, (_, n) => tool(`t${n}`));
    const sides = [listing(tools), listing([...tools.slice(2).reverse(), tool('t1', ['q']), tool('new')])] as const;
    expect(brief((await compareRecordings(...sides)).catalog)).toEqual([
      'removed t0 It is no longer offered.',
      'changed t1 Argument q is now required. .tools.t1.inputSchema.required[0]',
      'added new',
    ]);
    const ignore = parseIgnores(['.tools.t0', 'inputSchema']);
    expect(brief((await compareRecordings(...sides, ignore)).catalog)).toEqual(['added new']);
  });

  it('calls nothing removed from a list that was not asked for, or not to its end', async () => {
    const whole = listing([tool('a'), tool('b')]);
    expect(await compareRecordings(whole, recorded({ tools: {} }))).toMatchObject({
      catalog: [],
      gaps: ['Not compared in full: tools, since the second did not ask for them.'],
    });
    const begun = await compareRecordings(whole, listing([tool('a', ['q'])], { nextCursor: '2' }));
    expect(begun.catalog.map(({ name }) => name)).toEqual(['a']);
  });

  it('takes a list for gone when its capability is', async () => {
    const after = recorded({ prompts: {} }, ({ ask }) => ask('prompts/list', { prompts: [] }));
    expect(brief((await compareRecordings(listing([tool('a')]), after)).catalog)).toEqual([
      'removed a It is no longer offered.',
      'removed tools It is no longer offered.',
      'added prompts',
    ]);
  });

  it('pairs calls by their arguments before their order', async () => {
    const first = recorded({}, ({ run }) => {
      run('get', { a: 1, b: 2 }, { n: 1 });
      run('get', { a: 2 }, { n: 2 });
      run('put', { a: 1 }, { n: 3 });
      run('gone', {}, {});
    });
    const second = recorded({}, ({ run }) => {
      run('put', { a: 9 }, { n: 3 });
      run('get', { a: 2 }, { n: 2, isError: true });
      run('get', { b: 2, a: 1 }, { n: 1 });
    });
    const { calls, sameCalls } = await compareRecordings(first, second);
    expect([sameCalls, ...brief(calls)]).toEqual([
      1,
      'changed tools/call get The same call now ends in an error. .result.isError',
      'changed tools/call put .params.arguments.a',
      'removed tools/call gone .params',
    ]);
  });

  it('takes the address of a URL question for noise, as a replay does', async () => {
    const paying = (url: string, message = 'Pay here') =>
      recorded({}, ({ call, reply, frame }) => {
        call(1, 'pay');
        frame('server', { id: 0, method: 'elicitation/create', params: { mode: 'url', message, url } });
        frame('client', { id: 0, result: { action: 'accept' } });
        reply(1, { content: [] });
      });
    const against = async (...asked: Parameters<typeof paying>) =>
      brief((await compareRecordings(paying('https://shop.example/1'), paying(...asked))).calls);
    expect(await against('https://shop.example/2')).toEqual([]);
    expect(await against('https://shop.example/2', 'Pay')).toEqual([
      'changed tools/call pay .rounds[0].question.message',
    ]);
  });

  it('finds a call with a round the same in both eras', async () => {
    const answer = { action: 'accept', content: { n: 1 } };
    const modern = recorded({}, ({ call, reply }) => {
      const continues = call(1, 'buy', { arguments: {}, _meta: { progressToken: 1, traceparent: '00' } });
      reply(1, { ...asking('How many?'), requestState: 's' });
      call(2, 'buy', { inputResponses: { q: answer }, requestState: 's' }, { continues });
      reply(2, { resultType: 'complete', content: [], ttlMs: 0, _meta: { 'io.modelcontextprotocol/serverInfo': {} } });
    });
    const legacy = recorded({}, ({ call, reply, frame }) => {
      call(7, 'buy');
      frame('server', { id: 0, method: 'elicitation/create', params: { mode: 'form', message: 'How many?' } });
      frame('client', { id: 0, result: answer });
      reply(7, { content: [], isError: false });
    });
    expect(await compareRecordings(modern, legacy)).toMatchObject({ calls: [], sameCalls: 1 });
  });
});

it('pairs calls that differ only at the end of long arguments, reading each side forwards', async () => {
  const numbers = Array.from({ length: 50 }, (_, n) => 100 + n);
  const side = (order: number[]) =>
    recorded({}, ({ run }) => order.forEach((n) => run('store', { text: `${'x'.repeat(20_000)}${n}` }, { n })));
  const right = side(numbers);
  const reads: number[] = [];
  const watched = { ...right, read: (seq: number) => (reads.push(seq), right.read(seq)) };
  expect(await compareRecordings(side(numbers), watched)).toMatchObject({ calls: [], sameCalls: 50 });
  expect(reads.filter((seq, at) => seq < (reads[at - 1] ?? 0)).length).toBeLessThan(5);
  expect(await compareRecordings(side(numbers.toReversed()), right)).toMatchObject({ calls: [], sameCalls: 50 });
});

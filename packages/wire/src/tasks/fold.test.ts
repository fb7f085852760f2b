import fc from 'fast-check';
import { expect, test } from 'vitest';
import { callDocument } from '../compare/call-document.ts';
import { testRecording } from '../filter/test-recording.ts';
import { storedFrame } from '../store.ts';
import { pollDelay } from './task.ts';

const question = (message: string) => ({ method: 'elicitation/create', params: { message } });
const DONE = { content: [{ type: 'text', text: 'done' }] };

/** A host's traffic: nothing but the task's id links its frames. */
function hostTask(created: object = { resultType: 'task', taskId: 't', status: 'working' }, params = {}) {
  const recording = testRecording();
  const { frame, reply, views, store } = recording;
  let id = 1;
  const seq = recording.call(id, 'slow', params);
  reply(id, created);
  const send = (method: string, more = {}) => frame('client', { id: ++id, method, params: { taskId: 't', ...more } });
  const call = () => views.story({ run: seq }).call;
  return {
    ...recording,
    seq,
    call,
    ask: (method: string, result: object, more = {}) => [send(method, more), reply(id, result)],
    refuse: (method: string, code: number, more = {}) => [send(method, more), frame('server', { id, error: { code } })],
    poll: (status: string, more = {}) => [send('tasks/get'), reply(id, { taskId: 't', status, ...more })],
    notice: (status: string, more = {}) =>
      frame('server', { method: 'notifications/tasks', params: { taskId: 't', status, ...more } }),
    document: () => {
      const own = call();
      return own && (JSON.parse(callDocument(own, (at) => storedFrame(store, at))) as unknown);
    },
  };
}

test('a task is one call, whose questions are asked once though every poll repeats them', () => {
  const { poll, ask, notice, call, document, views } = hostTask();
  poll('input_required', { inputRequests: { a: question('A?') } });
  poll('input_required', { inputRequests: { a: question('A?') } });
  notice('input_required', { inputRequests: { a: question('A?'), b: question('B?') } });
  expect(call()).toMatchObject({ status: 'waiting', rounds: [{ keys: ['a'] }, { keys: ['b'] }] });
  ask('tasks/update', {}, { inputResponses: { a: { action: 'accept' }, b: { action: 'decline' } } });
  poll('input_required', { inputRequests: { a: question('A?'), b: question('B?') } });
  expect(call()?.status).toBe('running');
  notice('completed', { result: DONE });
  expect(views.calls({ from: 0, count: 9 }).total).toBe(1);
  expect(document()).toEqual({
    params: { name: 'slow' },
    rounds: [
      { question: { message: 'A?' }, answer: { action: 'accept' } },
      { question: { message: 'B?' }, answer: { action: 'decline' } },
    ],
    result: DONE,
  });
});

test('a question is asked again if its answer is refused, and withdrawn if the task goes on', () => {
  const { poll, refuse, call } = hostTask();
  const asks = { inputRequests: { a: question('A?') }, lastUpdatedAt: '2026-01-01T00:00:02Z' };
  poll('input_required', asks);
  refuse('tasks/update', -32602, { inputResponses: { a: {} } });
  poll('input_required', asks);
  poll('working', { lastUpdatedAt: '2026-01-01T00:00:01Z' });
  expect(call()).toMatchObject({ status: 'waiting', task: { problem: expect.stringContaining('tasks/update') } });
  poll('working');
  expect(call()).toMatchObject({ status: 'running', rounds: [{}, { outlived: true }] });
});

test.each([
  ['completed', { result: { isError: true } }, { status: 'tool-error' }],
  ['failed', { error: { code: 1 } }, { status: 'error' }],
  ['cancelled', {}, { status: 'failed', failure: { kind: 'cancelled' } }],
  ['completed', {}, { status: 'failed', failure: { message: expect.stringContaining('no result') } }],
])('a task that is %s with %j ends its call', (status, more, ending) => {
  const { poll, call } = hostTask();
  poll(status, more);
  expect(call()).toMatchObject(ending);
});

test('only an unknown id ends the call, of all that a poll can fail with', () => {
  const { refuse, call } = hostTask();
  refuse('tasks/get', -32603);
  expect(call()?.status).toBe('running');
  refuse('tasks/get', -32602);
  expect(call()).toMatchObject({ status: 'error', task: { gone: true } });
});

test('a 2025-11-25 task ends with tasks/result, and owns the questions that name it', () => {
  const { poll, ask, frame, call, document, ...recording } = hostTask({ task: { taskId: 't' } }, { task: {} });
  frame('client', { id: 'other', method: 'tools/call', params: { name: 'newer' } });
  const _meta = { 'io.modelcontextprotocol/related-task': { taskId: 't' } };
  frame('server', { id: 'q', method: 'elicitation/create', params: { message: 'A?', _meta } });
  frame('client', { id: 'q', result: { action: 'accept' } });
  poll('completed');
  expect(call()?.status).toBe('running');
  ask('tasks/result', { ...DONE, _meta });
  expect(document()).toMatchObject({ rounds: [{ question: { message: 'A?' } }], result: DONE });
  expect(recording.views.calls({ from: 0, count: 9 }).total).toBe(2);
});

test('many polls fold away in the grid and in the diagram', () => {
  const { poll, views, seq, add } = hostTask();
  add({ type: 'note', text: 'between' });
  for (let count = 0; count < 50; count++) poll('working');
  poll('completed', { result: DONE });
  expect(views.rows({ from: 0, count: 99 }).rows).toMatchObject([
    { kind: 'call', status: 'completed', text: 'task · 51 polls', folded: true, end: 105 },
    { kind: 'note' },
  ]);
  expect(views.rows({ from: 0, count: 0, unfolded: [seq] }).total).toBe(54);
  const texts = views.sequence({ from: 0, count: 99, call: seq }).rows.map(({ text }) => text.replace(/ [·(].*/, ''));
  expect(texts.slice(2)).toEqual([
    'task created',
    'tasks/get',
    'working',
    '49 more polls, still working',
    'tasks/get',
    'completed',
    'Result',
  ]);
});

test('an interval is the server’s, unless that would flood it or outlast the task', () => {
  const delays = [undefined, 0, -5, 700, 300_000, 1e15].map((pollMs) => pollDelay({ status: 'working', pollMs }));
  expect(delays).toEqual([1000, 100, 100, 700, 300_000, 2 ** 31 - 1]);
  const within = [null, 3_600_000, 200_000, 0].map((ttlMs) => pollDelay({ status: 'working', pollMs: 300_000, ttlMs }));
  expect(within).toEqual([300_000, 300_000, 100_000, 60_000]);
});

test('whatever is said of a task, its call waits exactly while a round is open, and keeps its first result', () => {
  const keys = fc.subarray(['a', 'b', 'c']).map((some) => Object.fromEntries(some.map((key) => [key, question(key)])));
  const status = fc.constantFrom('working', 'input_required', 'input_required', 'completed', 'failed', 'odd');
  const step = fc.record({ how: fc.constantFrom('poll', 'notice', 'update', 'refuse'), status, keys });
  const property = fc.property(fc.array(step, { maxLength: 12 }), (steps) => {
    const { poll, notice, ask, refuse, call } = hostTask();
    let reply: number | undefined;
    for (const { how, status, keys } of steps) {
      if (how === 'update') ask('tasks/update', {}, { inputResponses: keys });
      else if (how === 'refuse') refuse('tasks/update', -32603, { inputResponses: keys });
      else (how === 'poll' ? poll : notice)(status, { inputRequests: keys, result: DONE, error: {} });
      reply ??= call()?.reply;
      expect(call()?.reply).toBe(reply);
      const open = call()?.rounds.some(({ humanMs }) => humanMs === undefined);
      if (!reply) expect(call()?.status).toBe(open ? 'waiting' : 'running');
    }
  });
  fc.assert(property, { seed: 9, numRuns: 200 });
});

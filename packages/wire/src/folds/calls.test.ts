import fc from 'fast-check';
import { expect, test } from 'vitest';
import { asking, testRecording } from '../filter/test-recording.ts';

function calls() {
  const recording = testRecording();
  const { add, frame, views } = recording;
  return {
    ...recording,
    callOf: (run: number) => views.story({ run }).call,
    push: (id: number, params = {}, after?: number) =>
      frame('server', { id, method: 'elicitation/create', params }, {}, after),
    answer: (id: number, after?: number) => frame('client', { id, result: { action: 'accept' } }, {}, after),
    fail: (request: number) => add({ type: 'failure', request, kind: 'timeout', message: 'Timed out.' }),
  };
}

test.each([
  ['complete', { result: {} }],
  ['tool-error', { result: { isError: true } }],
  ['error', { error: { code: -32602 } }],
  ['complete', { result: {}, error: null }],
])('a call ends as %s on %j', (status, reply) => {
  const { call, frame, callOf } = calls();
  const seq = call(1, 'order');
  frame('server', { id: 1, ...reply });
  expect(callOf(seq)).toMatchObject({ status, reply: 2, rounds: [] });
});

test('the wait for a sign-in is not counted as the server’s time', () => {
  const { add, call, frame, callOf } = calls();
  const seq = call(1, 'order');
  add({ type: 'http-request', conn: 1, method: 'POST', url: 'http://shop.test/', headers: [], carries: seq }, 9000);
  frame('server', { id: 1, result: {} }, {}, 20);
  expect(callOf(seq)).toMatchObject({ status: 'complete', serverMs: 20 });
});

test('a late reply does not undo a timeout', () => {
  const { call, reply, fail, callOf } = calls();
  fail(call(1, 'order'));
  reply(1, {});
  expect(callOf(1)).toMatchObject({ status: 'failed', failure: { kind: 'timeout' } });
});

test('progress goes to the call with its token', () => {
  const { call, frame, callOf } = calls();
  const seqs = [call(1, 'a', { _meta: { progressToken: 1 } }), call(2, 'b', { _meta: { progressToken: '1' } })];
  frame('server', { method: 'notifications/progress', params: { progressToken: '1', progress: 3 } });
  expect(seqs.map((seq) => callOf(seq)?.progress?.progress)).toEqual([undefined, 3]);
});

test('a fork shares the rounds before it and leaves the original alone', () => {
  const { call, reply, callOf } = calls();
  const first = call(1, 'order');
  reply(1, asking('Which?'));
  call(2, 'order', {}, { continues: first });
  reply(2, {});
  const before = structuredClone(callOf(first));
  const branch = call(3, 'order', {}, { continues: first, forks: true });
  expect(callOf(branch)).toMatchObject({ fork: { call: first, round: 0 }, rounds: [{ asked: 2, answer: branch }] });
  expect(callOf(first)).toEqual(before);
});

test('the traffic numbers a branch’s rounds as its result does', () => {
  const { call, reply, views } = calls();
  const first = call(1, 'order');
  reply(1, asking('Which?'));
  const branch = call(2, 'order', {}, { continues: first, forks: true });
  reply(2, asking('Where?'));
  call(3, 'order', {}, { continues: branch });
  expect(views.rows({ from: 1, count: 3 }).rows).toMatchObject([
    { kind: 'call', continues: first },
    { round: 2, text: 'Where?' },
    { round: 3 },
  ]);
});

test('a retry after its call has ended is a branch that can end', () => {
  const { call, reply, fail, callOf } = calls();
  const first = call(1, 'order');
  reply(1, asking('Which?'));
  fail(first);
  const retry = call(2, 'order', {}, { continues: first });
  reply(2, {});
  expect([callOf(first)?.status, callOf(retry)?.status]).toEqual(['failed', 'complete']);
});

test('pushed requests go to the newest running call, and it waits until all of its own are answered', () => {
  const { call, push, answer, callOf } = calls();
  const [older, newer] = [call(1, 'a'), call(2, 'b')];
  expect([push(1), push(2), push(3)].map((seq) => callOf(seq)?.seq)).toEqual([newer, older, newer]);
  answer(1);
  expect(callOf(newer)?.status).toBe('waiting');
  answer(3);
  expect([callOf(newer)?.status, callOf(older)?.status]).toEqual(['running', 'waiting']);
});

test('an answer to a push does not resume a call that waits on another round', () => {
  const { call, push, reply, answer, callOf } = calls();
  call(1, 'a');
  push(1);
  reply(1, asking('Which?'));
  answer(1);
  expect(callOf(1)?.status).toBe('waiting');
});

test('an answer that follows the end of its call is kept with its round', () => {
  const { call, push, answer, fail, callOf } = calls();
  const seq = call(1, 'a');
  push(1);
  fail(seq);
  const late = answer(1);
  expect(callOf(seq)).toMatchObject({ status: 'failed', rounds: [{ answer: late }] });
});

test('a push outside any call is a call of its own, and hears of its completion', () => {
  const { push, answer, frame, callOf } = calls();
  const seq = push(1, { mode: 'url', elicitationId: 'e1' });
  answer(1);
  frame('server', { method: 'notifications/elicitation/complete', params: { elicitationId: 'e1' } });
  expect(callOf(seq)).toMatchObject({ status: 'complete', rounds: [{ completed: ['e1'] }] });
});

test('any mix of rounds is one call, whose time is split between server and person', () => {
  const round = fc.record({ by: fc.constantFrom('push', 'result'), serverMs: fc.nat(99), humanMs: fc.nat(99) });
  fc.assert(
    fc.property(fc.array(round), (rounds) => {
      const { call, reply, push, answer, frame, callOf } = calls();
      let [id, request] = [1, call(1, 'order')];
      for (const { by, serverMs, humanMs } of rounds) {
        if (by === 'push') {
          push(id, {}, serverMs);
          answer(id, humanMs);
        } else {
          reply(id, asking('More?'), serverMs);
          request = frame('client', { id: ++id, method: 'tools/call' }, { continues: request }, humanMs);
        }
      }
      reply(id, {}, 0);
      const total = (share: 'serverMs' | 'humanMs') => rounds.reduce((sum, each) => sum + each[share], 0);
      const shares = { serverMs: total('serverMs'), humanMs: total('humanMs') };
      expect(callOf(request)).toMatchObject({ seq: 1, status: 'complete', rounds, ...shares });
    }),
    { seed: 1 },
  );
});

import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { asking, testRecording } from './filter/test-recording.ts';
import { rowKey } from './folds/row.ts';

const ALL = { from: 0, count: 1000 };

// A search works in slices of time, so the clock moves only when a test says.
vi.useFakeTimers();

function twoRounds() {
  const recording = testRecording();
  const { add, call, reply } = recording;
  call(1, 'order_book');
  reply(1, asking('Which edition?'));
  add({ type: 'stderr', conn: 1, text: 'meanwhile' });
  call(2, 'order_book', {}, { continues: 1 });
  reply(2, {});
  return recording.views;
}

it('keeps a call’s rounds under its heading, which stands for the whole call', () => {
  const views = twoRounds();
  expect(views.rows(ALL).rows.map(rowKey)).toEqual([-1, 1, 4, 3]);
  expect(views.detail({ seq: -1 })).toMatchObject({ first: { seq: 1 }, reply: { seq: 5 } });
  expect(views.detail({ seq: 1 })).toMatchObject({ reply: { seq: 2 } });
});

it('finds a folded round at its heading', () => {
  const views = twoRounds();
  const page = views.rows({ ...ALL, folded: [1], locate: 4 });
  expect(page.rows.map(rowKey)).toEqual([-1, 3]);
  expect(page).toMatchObject({ total: 2, located: 0 });
  expect(views.rows({ from: 'end', count: 1, folded: [1], locate: 3 })).toMatchObject({ from: 1, located: 1 });
});

it('gives the same answer when asked along the way as when asked at the end', () => {
  const filters = ['status:pending', '-status:error took:>1ms', 'edition', '-edition kind:request', 'is:round'];
  const step = fc.tuple(
    fc.constantFrom('call', 'retry', 'reply', 'ask', 'fail', 'look'),
    fc.integer({ min: 1, max: 4 }),
  );
  fc.assert(
    fc.property(fc.array(step, { maxLength: 60, size: 'max' }), (steps) => {
      const { add, call, reply, views, freshViews } = testRecording();
      const sent = new Map<number, number>();
      const look = (at: typeof views) => filters.map((filter) => at.rows({ ...ALL, filter }).rows.map(rowKey));
      for (const [action, id] of steps) {
        if (action === 'call') sent.set(id, call(id, 'tool'));
        else if (action === 'retry') sent.set(id, call(id, 'tool', {}, { continues: sent.get(id) }));
        else if (action === 'reply') reply(id, { isError: id === 1 });
        else if (action === 'ask') reply(id, asking('Which edition?'));
        else if (action === 'fail') add({ type: 'failure', request: sent.get(id), kind: 'timeout', message: 'silent' });
        else {
          look(views);
          views.sequence(ALL);
        }
      }
      expect(look(views)).toEqual(look(freshViews()));
      expect(views.sequence(ALL)).toEqual(freshViews().sequence(ALL));
    }),
    { seed: 20260728, numRuns: 300 },
  );
});

it('searches payloads a slice at a time, and says how much is left', () => {
  const { add, store, views } = testRecording();
  for (let line = 0; line < 50; line++) add({ type: 'stderr', conn: 1, text: `line ${line}` });
  const read = store.read.bind(store);
  store.read = (seq) => {
    vi.advanceTimersByTime(1);
    return read(seq);
  };
  const ask = () => views.rows({ ...ALL, filter: '"line 4"' });
  expect([ask(), ask(), ask()].map(({ total, untested }) => [total, untested])).toEqual([
    [1, 30],
    [1, 10],
    [11, 0],
  ]);
});

it('a row that carried no frame comes with its bodies, and is found by them', () => {
  const { add, views } = testRecording();
  const http = add({
    type: 'http-request',
    conn: 0,
    method: 'POST',
    url: 'http://as/token',
    headers: [],
    purpose: 'token',
  });
  add({ type: 'http-body', http, from: 'client', text: 'grant_type=authorization_code' });
  add({ type: 'http-response', http, status: 400, statusText: 'Bad Request', headers: [] });
  add({ type: 'http-body', http, from: 'server', text: '{"error":"invalid_grant"}' });
  expect(views.detail({ seq: http })?.bodies).toMatchObject({
    client: { event: { text: 'grant_type=authorization_code' } },
    server: { event: { text: '{"error":"invalid_grant"}' } },
  });
  expect(views.rows({ from: 0, count: 9, filter: 'invalid_grant' }).rows).toMatchObject([{ seq: http }]);
});

it.for([
  ['server/discover! initialize', ['era', undefined]],
  ['server/discover! initialize! initialize', ['era', 'era', undefined]],
  ['server/discover! initialize! server/discover! initialize', ['bad', 'bad', 'era', undefined]],
  ['initialize! initialize', ['bad', undefined]],
  ['server/discover!', ['bad']],
] as const)('keeps a refusal, and its alarm unless it only found the era: %s', ([opening, looks]) => {
  const { add, views } = testRecording();
  for (const [id, word] of opening.split(' ').entries()) {
    const [method, refused] = word.split('!');
    const outcome = refused === undefined ? { result: {} } : { error: { code: -32601 } };
    add({ type: 'frame', conn: 1, from: 'client', auto: true, text: JSON.stringify({ id, method }) });
    add({ type: 'frame', conn: 1, from: 'server', text: JSON.stringify({ id, ...outcome }) });
  }
  const { rows } = views.rows(ALL);
  expect(rows.map(({ tone, probe }) => tone ?? probe)).toEqual(looks);
  expect(rows[0]?.status).toBe('error -32601');
  expect(views.sequence(ALL).rows.flatMap(({ reply, tone }) => (reply ? [tone] : []))).toEqual(
    rows.map(({ tone }) => tone),
  );
  expect(views.rows({ ...ALL, filter: 'status:error' }).rows[0]?.seq).toBe(1);
});

it.for([
  [{ result: {} }, ['era', 'era', undefined]],
  [{ error: { code: -32603 } }, ['bad', 'warn', 'bad']],
] as const)('takes an error page as calmly as the request that it turned down: %j', ([outcome, looks]) => {
  const { add, views } = testRecording();
  const frame = (from: 'client' | 'server', message: object) =>
    add({ type: 'frame', conn: 1, from, auto: true, text: JSON.stringify(message) });
  const request = frame('client', { id: 1, method: 'server/discover' });
  const http = add({ type: 'http-request', conn: 1, method: 'POST', url: '/sse', headers: [], carries: request });
  add({ type: 'noise', conn: 1, http, text: '<pre>Cannot POST /sse</pre>' });
  add({ type: 'failure', request, kind: 'transport', message: 'HTTP 404' });
  frame('client', { id: 2, method: 'initialize' });
  frame('server', { id: 2, ...outcome });
  const { rows } = views.rows(ALL);
  expect(rows.map(({ tone, probe }) => tone ?? probe)).toEqual(looks);
  expect(rows[1]).toMatchObject({ text: '<pre>Cannot POST /sse</pre>', status: 'not a frame' });
});

it('takes the error that a check’s probe asked for calmly, but not silence', () => {
  const { add, call, views } = testRecording();
  const probe = (id: number) => call(id, 'nonesuch', {}, { experiment: 'probe:unknown-tool' });
  probe(1);
  add({ type: 'frame', conn: 1, from: 'server', text: '{"id":1,"error":{"code":-32602}}' });
  add({ type: 'failure', request: probe(2), kind: 'timeout', message: 'silent' });
  expect(views.rows(ALL).rows).toMatchObject([
    { probe: 'check', status: 'error -32602', tone: undefined },
    { probe: 'check', tone: 'bad' },
  ]);
});

it('tells an experiment from a fork that the person made', () => {
  const { call, reply, views } = testRecording();
  call(1, 'order_book');
  reply(1, asking('Which edition?'));
  call(2, 'order_book', {}, { continues: 1, forks: true });
  call(3, 'order_book', {}, { continues: 1, forks: true, experiment: 'altered-state' });
  expect(views.rows(ALL).rows.map((row) => row.experiment)).toEqual([undefined, undefined, true]);
});

it.for([
  ['cancelled', undefined],
  ['stopped', undefined],
  ['timeout', 'bad'],
] as const)('gives a heading the tone of the round that was %s', ([kind, tone]) => {
  const { add, call, reply, views } = testRecording();
  call(1, 'order_book');
  reply(1, asking('Which edition?'));
  add({ type: 'failure', request: call(2, 'order_book', {}, { continues: 1 }), kind, message: 'It is over.' });
  expect(views.rows(ALL).rows.map((row) => row.tone)).toEqual([tone, undefined, tone]);
});

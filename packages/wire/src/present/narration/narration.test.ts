import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Side } from '../../events.ts';
import { asking, testRecording } from '../../filter/test-recording.ts';
import { HOST_STEPS } from '../../host/steps.ts';
import { readRecording } from '../../recording.ts';
import { createViews, type Views } from '../../views.ts';
import { tellFrame } from './frame.ts';
import { CLIENT_NOTIFICATIONS, SERVER_NOTIFICATIONS } from './notifications.ts';
import { CLIENT_REQUESTS, SERVER_REQUESTS } from './requests.ts';

const NOTHING = { steps: [], kinds: [], tapped: false };

const story = (views: Views, hiding = NOTHING) =>
  views.steps({ at: { t: 0 }, reach: 1000, hiding }).lines.map(({ id, from, to, medium }) => ({
    route: `${from}>${to} ${medium}`,
    sentence: views.told({ step: id, name: 'shop' })?.sentence,
  }));

const call = { method: 'tools/call', name: 'order' };

test.for<[Side, string, { method: string; name?: string } | undefined, string]>([
  [
    'client',
    '{"id":1,"method":"initialize","params":{"protocolVersion":"2025-06-18","capabilities":{"roots":{}}}}',
    undefined,
    'proposing protocol 2025-06-18 and saying, once for the whole session, that it supports roots.',
  ],
  [
    'client',
    '{"id":1,"method":"tools/call","params":{"name":"add","arguments":{"n":9007199254740993}}}',
    undefined,
    'run its tool add with n = 9007199254740993.',
  ],
  [
    'server',
    '{"id":1,"result":{"tools":[{"name":"a"},{"name":"b"}],"nextCursor":"x"}}',
    { method: 'tools/list' },
    'shop lists 2 tools (a and b)',
  ],
  [
    'server',
    '{"id":1,"result":{"isError":true,"content":[{"type":"text","text":"Sold out"}]}}',
    call,
    'order failed, with the text “Sold out”; it is a result and not a JSON-RPC error',
  ],
  [
    'server',
    '{"id":1,"error":{"code":-32602,"message":"No such book"}}',
    call,
    'shop refuses order with error -32602 (invalid params): “No such book”.',
  ],
  [
    'server',
    '{"id":1,"error":{"code":-32022,"data":{"supported":["2025-11-25"]}}}',
    call,
    'speaks only protocol 2025-11-25.',
  ],
  [
    'server',
    '{"id":1,"result":{"task":{"taskId":"t1","pollInterval":500}}}',
    call,
    'answers at once with task t1, which the client can ask about every 500 ms.',
  ],
  ['server', '{"id":1,"method":"roots/list"}', undefined, 'asks for the list of folders'],
  ['client', '{"id":1,"result":{"action":"decline"}}', { method: 'elicitation/create' }, 'with the person’s refusal.'],
  [
    'server',
    '{"method":"notifications/progress","params":{"progress":1.50,"total":3}}',
    undefined,
    'progress of 1.50 out of 3',
  ],
  ['server', '{"method":"constructor"}', undefined, 'the notification constructor, which Wirebench does not know'],
  ['server', '{"id":7,"result":{}}', undefined, 'no request with that id is waiting'],
  ['server', '{"id":', undefined, 'no JSON-RPC message, since it is not JSON'],
])('%s: %s', ([from, text, request, words]) => {
  expect(tellFrame(text, { from, request, server: 'shop' }).sentence).toContain(words);
});

test('a model’s call is JSON-RPC only between client and server, and is never the person’s', () => {
  const { add, call: send, reply, views } = testRecording();
  const about = add({ type: 'host', step: 'proposed', name: 'shop_order', model: 'm1', text: '{"n":2}' });
  add({ type: 'host', step: 'allowed', about, name: 'shop_order', text: '' });
  send(1, 'order', { arguments: { n: 2 } }, { forHost: about });
  reply(1, { content: [] });
  add({ type: 'host', step: 'given', about, name: 'shop_order', text: 'Done' });
  expect(story(views).map(({ route }) => route)).toEqual([
    'model>client model',
    'client>person person',
    'person>client person',
    'client>server rpc',
    'server>client rpc',
    'client>model model',
  ]);
  expect(story(views)[0]?.sentence).toContain('The model (m1) proposes shop_order with n = 2');
  expect(views.mermaid({ call: 3 })).toMatch(/participant Model[^]*Model->>Wirebench: Propose[^]*Wirebench-->>Model/);
});

test('a fork is told as one, and a tap invents no step of the person', () => {
  const { call: send, reply, views } = testRecording();
  const first = send(1, 'order');
  reply(1, asking('Which?'));
  const answered = (edition: string) => ({ inputResponses: { q: { action: 'accept', content: { edition } } } });
  send(2, 'order', answered('hard'), { continues: first });
  send(3, 'order', answered('soft'), { continues: first, forks: true });
  expect(story(views).at(-1)?.sentence).toMatch(/earlier round of order .* edition = “soft”; this fork/);
  expect(story(views, { ...NOTHING, tapped: true }).map(({ route }) => route.split(' ')[1])).toEqual(
    Array(4).fill('rpc'),
  );
});

test('an experiment is told as what it sends, and the person neither answers nor is asked', () => {
  const { call: send, reply, views } = testRecording();
  const first = send(1, 'order');
  reply(1, asking('Which?'));
  const before = story(views).length;
  send(2, 'order', { requestState: 'x' }, { continues: first, forks: true, experiment: 'altered-state' });
  reply(2, asking('Which?'));
  const told = story(views).slice(before);
  expect(told.map(({ route }) => route)).toEqual(['client>server rpc', 'server>client rpc']);
  expect(told[0]?.sentence).toMatch(/with a changed copy of the state .*, to see what/);
});

test('a message that is too long to lay out is named with the size that the traffic shows', () => {
  const { call: send, reply, views, store } = testRecording();
  send(1, 'order');
  reply(1, { content: [{ type: 'text', text: 'x'.repeat(2000) }] });
  store.size = () => 2e7;
  const told = story(views);
  expect(told.find(({ route }) => route === 'server>client rpc')?.sentence).toContain('holds 2.1 kB, too much');
});

test('signing in is plain HTTP, and goes to no MCP server', () => {
  const { add, views } = testRecording();
  const http = add({
    type: 'http-request',
    conn: 1,
    method: 'POST',
    url: 'https://id.test/token',
    headers: [],
    purpose: 'token',
  });
  add({ type: 'http-response', http, status: 200, statusText: 'OK', headers: [] });
  add({ type: 'http-body', http, from: 'server', text: '{"scope":"read"}' });
  expect(story(views)).toEqual([
    { route: 'client>client http', sentence: expect.stringMatching(/access token.*HTTP 200\.$/) },
  ]);
  expect(JSON.stringify(views.told({ step: '1.send', name: 'shop' })?.brief)).toContain('"marked":true');
});

test.for(['recording-v1.jsonl', 'recording-v1-http.jsonl'])('every step of %s has a sentence', (name) => {
  const recording = readRecording(readFileSync(new URL(`../../../fixtures/${name}`, import.meta.url), 'utf8'));
  const told = story(createViews(recording.folds, recording));
  expect(told.length).toBeGreaterThan(0);
  for (const { sentence } of told) expect(sentence).toMatch(/\w.*\.$/);
});

const METHODS = [CLIENT_REQUESTS, SERVER_REQUESTS, CLIENT_NOTIFICATIONS, SERVER_NOTIFICATIONS].flatMap((table) => [
  ...table.keys(),
]);
const KEYS =
  `name uri arguments _meta capabilities extensions content contents text type tools resources messages task taskId status
  result error resultType inputRequests inputResponses requestState method params mode url requestedSchema properties action
  notifications code message data supported elicitations completion values argument progress model roots __proto__ toString`.split(
    /\s+/,
  );
const WORDS = [
  'input_required',
  'task',
  'completed',
  'failed',
  'accept',
  'url',
  'elicitation/create',
  'sampling/createMessage',
  -32022,
  -32042,
];

const { body } = fc.letrec<{ body: object; value: unknown }>((tie) => ({
  body: fc.dictionary(fc.constantFrom(...KEYS), tie('value'), { maxKeys: 8 }),
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom<unknown>(...WORDS, null, true, 'long '.repeat(300)),
    fc.string({ unit: 'binary' }),
    fc.double(),
    fc.array(tie('value'), { maxLength: 3 }),
    tie('body'),
  ),
}));

test('whatever crosses the wire, each step has one short sentence', () => {
  const method = fc.constantFrom(...METHODS, 'ui/initialize', 'ui/message', 'ui/notifications/tool-input', 'other');
  const exchange = fc.tuple(
    method,
    fc.boolean(),
    body,
    fc.constantFrom('result', 'error'),
    fc.oneof(body, fc.jsonValue()),
    fc.string(),
  );
  fc.assert(
    fc.property(fc.array(exchange, { maxLength: 4 }), fc.constantFrom(...HOST_STEPS), (exchanges, step) => {
      const { add, frame, views } = testRecording();
      for (const [id, [name, byClient, params, member, answer, junk]] of exchanges.entries()) {
        const request = { id: name.includes('notifications/') ? undefined : id, method: name, params };
        const seq = frame(byClient ? 'client' : 'server', request, { continues: id === 1 ? 1 : undefined });
        frame(byClient ? 'server' : 'client', { id, [member]: answer });
        add({ type: 'frame', conn: 1, from: 'client', text: junk });
        add({ type: 'app', run: 1, request: seq, by: 'app', text: JSON.stringify(request) });
        add({ type: 'app', run: 1, request: seq, by: 'host', text: JSON.stringify({ id, [member]: answer }) });
        add({ type: 'host', step, name: junk, text: byClient ? junk : JSON.stringify(answer) });
      }
      for (const { sentence = '' } of story(views)) {
        expect(sentence).toMatch(/^[^\n]{15,500}\.$/);
        expect(sentence).not.toMatch(/undefined|\[object|NaN/);
      }
    }),
    { seed: 20260728, numRuns: 100 },
  );
});

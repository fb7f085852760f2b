import { EXTENSIONS, type JsonObject, META } from '@wirebench/wire';
import { type Setup, type Traffic, tool } from '../../test-traffic.ts';
import { type Case, formOf, onSubscription } from './case.ts';

const extensions = { [EXTENSIONS.tasks.id]: {} };
const BOTH: Setup = {
  server: { tools: {}, prompts: {}, extensions },
  client: { elicitation: { form: {} }, extensions },
};
const AT = '2026-07-28T10:00:00Z';

const state = (status: string, more?: JsonObject) => ({
  taskId: 't1',
  status,
  createdAt: AT,
  lastUpdatedAt: AT,
  ttlMs: null,
  ...more,
});
const start = (t: Traffic, more?: JsonObject) =>
  t.ask('tools/call', { name: 'slow' }, { resultType: 'task', ...state('working', more) });
const poll = (t: Traffic, status: string, more?: JsonObject) =>
  t.ask('tasks/get', { taskId: 't1' }, state(status, more), { auto: true });
const asking = (key: string, field = 'city') => ({
  inputRequests: { [key]: { method: 'elicitation/create', params: formOf({ [field]: { type: 'string' } }) } },
});
const done = { result: { content: [] } };

const cases: Case[] = [
  [
    'task-undeclared',
    'has not declared',
    (t, e) => [
      t.ask(
        'server/discover',
        {},
        { supportedVersions: [t.revision], capabilities: { tools: {}, extensions: e({}, extensions) } },
      ),
      start(t),
    ],
  ],
  [
    'task-undeclared',
    'tasks/get',
    (t, e) =>
      t.ask('tasks/get', { taskId: 't1', _meta: { [META.capabilities]: e({}, { extensions }) } }, state('working')),
  ],
  [
    'task-method',
    'prompts/get',
    (t, e) => t.ask('prompts/get', { name: 'a' }, e({ resultType: 'task' }, { messages: [] })),
  ],
  ['task-shape', 'ttlMs', (t, e) => start(t, { ttlMs: e(undefined, 5) })],
  ['task-shape', 'result', (t, e) => poll(t, 'completed', e({}, done))],
  ['task-shape', 'error', (t, e) => poll(t, e('failed', 'completed'), { result: { content: [], isError: true } })],
  [
    'task-not-durable',
    '"t1"',
    (t, e) => [start(t, { ttlMs: e(1000, 1) }), t.error(t.request('tasks/get', { taskId: 't1' }), -32602)],
  ],
  ['task-identity', 'second', (t, e) => [start(t), start(t, { taskId: e('t1', 't2') })]],
  ['task-identity', 'went from', (t, e) => [poll(t, 'cancelled'), poll(t, e('working', 'cancelled'))]],
  ['task-identity', '"t2"', (t, e) => poll(t, 'working', { taskId: e('t2', 't1') })],
  [
    'task-key-reused',
    '"a"',
    (t, e) => [
      poll(t, 'input_required', asking('a')),
      poll(t, 'working'),
      poll(t, 'input_required', asking(e('a', 'b'))),
    ],
  ],
  [
    'task-key-reused',
    'second request',
    (t, e) => ['city', e('street', 'city')].map((field) => poll(t, 'input_required', asking('a', field))),
  ],
  ['task-acknowledgment', 'tasks/cancel', (t, e) => t.ask('tasks/cancel', { taskId: 't1' }, e(state('cancelled'), {}))],
  ['task-acknowledgment', 'resultType', (t, e) => poll(t, 'working', { resultType: e('task', 'complete') })],
  [
    'task-notice-unrequested',
    '"t1"',
    (t, e) => {
      const notifications = { taskIds: [e('t2', 't1')] };
      const id = t.request('subscriptions/listen', { notifications });
      t.notify('server', 'notifications/subscriptions/acknowledged', onSubscription(id, { notifications }));
      t.notify('server', 'notifications/tasks', onSubscription(id, state('working')));
    },
  ],
  [
    'task-answer-key',
    '"b"',
    (t, e) => {
      start(t);
      poll(t, 'input_required', asking('a'));
      t.ask('tasks/update', { taskId: 't1', inputResponses: { [e('b', 'a')]: { action: 'decline' } } }, {});
    },
  ],
  [
    'task-cancel-notification',
    '"t1"',
    (t, e) => {
      const requestId = start(t) - 1;
      if (e(true)) t.notify('client', 'notifications/cancelled', { requestId });
    },
  ],
  ['task-poll-interval', '"t1"', (t, e) => [1, 2].map(() => poll(t, 'working', { pollIntervalMs: e(1000, 1) }))],
  ['form-secret', '"password"', (t, e) => poll(t, 'input_required', asking('a', e('password', 'city')))],
  [
    'output-missing',
    '"slow"',
    (t, e) => {
      t.list('tools', [tool('slow', { outputSchema: e({ type: 'object' }) })]);
      start(t);
      poll(t, 'completed', done);
    },
  ],
];

export const TASK_EXTENSION = cases.map(([rule, names, write]): Case => [rule, names, write, BOTH]);

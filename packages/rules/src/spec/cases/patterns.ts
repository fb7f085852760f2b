import { type JsonObject, META } from '@wirebench/wire';
import { type Traffic, tool } from '../../test-traffic.ts';
import { ask, type Case, formOf, OLD, onSubscription, text } from './case.ts';

const [FORM, SAMPLE] = ['elicitation/create', 'sampling/createMessage'];
const STRING = { type: 'string' };
const call = (traffic: Traffic, _meta?: JsonObject) => traffic.request('tools/call', { name: 'slow', _meta });
const progress = (traffic: Traffic, progressToken: unknown, value = 1) =>
  traffic.notify('server', 'notifications/progress', { progressToken, progress: value });
const cancel = (traffic: Traffic, side: 'client' | 'server', requestId: unknown) =>
  traffic.notify(side, 'notifications/cancelled', { requestId });
const log = (traffic: Traffic, level: string, data: unknown = 'Hello') =>
  traffic.notify('server', 'notifications/message', { level, data });
const visit = (traffic: Traffic, url: string) => ask(traffic, FORM, { mode: 'url', message: 'Pay', url });
const push = (traffic: Traffic, method: string, params: JsonObject) =>
  traffic.frame('server', { id: 'q', method, params });
const retry = (traffic: Traffic, params: JsonObject) => traffic.request('tools/call', { name: 'order', ...params });
const sampling = (traffic: Traffic, ...contents: unknown[]) =>
  push(traffic, SAMPLE, {
    maxTokens: 9,
    messages: contents.map((content, index) => ({ role: index % 2 ? 'user' : 'assistant', content })),
  });
const use = (id: string) => ({ type: 'tool_use', id, name: 'a', input: {} });
const used = (toolUseId: string) => ({ type: 'tool_result', toolUseId, content: [] });

const notifications = { toolsListChanged: true };
const listen = (traffic: Traffic) => traffic.request('subscriptions/listen', { notifications });
function listening(traffic: Traffic, granted: JsonObject = notifications): number {
  const id = listen(traffic);
  traffic.notify('server', 'notifications/subscriptions/acknowledged', onSubscription(id, { notifications: granted }));
  return id;
}
const changed = (traffic: Traffic, id: unknown, kind = 'tools') =>
  traffic.notify('server', `notifications/${kind}/list_changed`, onSubscription(id));

const LOGGING = { server: { tools: {}, logging: {} } };
const TASKS = { ...OLD, server: { tools: {}, tasks: { requests: { tools: { call: {} } } } } };
const task = (status: string, taskId = 't1') => ({
  taskId,
  status,
  createdAt: '2026-01-02T03:04:05Z',
  lastUpdatedAt: '2026-01-02T03:04:05Z',
  ttl: null,
});
const start = (traffic: Traffic, result: JsonObject) => traffic.ask('tools/call', { name: 'slow', task: {} }, result);
const supporting = (traffic: Traffic, taskSupport: string, more?: JsonObject) =>
  traffic.list('tools', [tool('slow', { execution: { taskSupport }, ...more })]);
const related = (taskId: string) => ({ _meta: { 'io.modelcontextprotocol/related-task': { taskId } } });

export const PATTERNS: Case[] = [
  ['progress-token-unknown', '"7"', (t, e) => [call(t, { progressToken: 7 }), progress(t, e('7', 7))]],
  [
    'progress-token-in-use',
    '"p"',
    (t, e) => [call(t, { progressToken: 'p' }), call(t, { progressToken: e('p', 'q') }), progress(t, 'p')],
  ],
  [
    'progress-not-increasing',
    '"slow" went from 2 to 2',
    (t, e) => [call(t, { progressToken: 1 }), [0, 2, e(2, 2.5)].map((n) => progress(t, 1, n))],
  ],
  [
    'progress-after-reply',
    '"slow"',
    (t, e) => [
      t.ask(
        'tools/call',
        { name: 'slow', task: e(undefined, {}), _meta: { progressToken: 1 } },
        e({ content: [] }, { task: task('working') }),
      ),
      progress(t, 1),
    ],
    TASKS,
  ],
  ['cancel-unknown', '99', (t, e) => cancel(t, 'client', e(99, call(t)))],
  ['cancel-initialize', 'initialize', (t, e) => cancel(t, 'client', e(1, call(t))), OLD],
  ['cancel-by-server', 'subscription', (t, e) => cancel(t, 'server', e(call(t), listening(t)))],
  [
    'cancel-ignored',
    '"slow"',
    (t, e) => {
      const id = call(t);
      cancel(t, 'client', id);
      t.add({ type: 'note', text: 'Time passes.' }, e(2000, 20));
      t.result(id, { content: [] });
    },
  ],

  ['subscription-unrequested', 'no subscription', (t, e) => changed(t, e(undefined, e(false, true) && listening(t)))],
  ['subscription-unrequested', 'promptsListChanged', (t, e) => changed(t, listening(t), e('prompts', 'tools'))],
  ['subscription-id', 'subscriptionId', (t, e) => changed(t, e(undefined, listening(t)))],
  ['subscription-id', '"3"', (t, e) => changed(t, e('3', listening(t)))],
  ['subscription-id', 'result', (t, e) => t.result(listening(t), onSubscription(e(undefined, 3)))],
  ['subscription-unacknowledged', 'list_changed', (t, e) => changed(t, e(listen, listening)(t))],
  [
    'subscription-unacknowledged',
    'exited',
    (t, e) => [e(listen, listening)(t), t.add({ type: 'exit', conn: 1, code: 1, signal: null, asked: false })],
  ],
  ['subscription-acknowledgment', 'promptsListChanged', (t, e) => listening(t, { promptsListChanged: e(true, false) })],
  [
    'resource-update-unrequested',
    'a://b',
    (t, e) => [
      t.ask(e('ping', 'resources/subscribe'), { uri: 'a://b' }, {}),
      t.notify('server', 'notifications/resources/updated', { uri: 'a://b' }),
    ],
    OLD,
  ],

  [
    'log-unrequested',
    'logLevel',
    (t, e) => [call(t, { [META.logLevel]: e(undefined, 'info') }), log(t, 'info')],
    LOGGING,
    ['deprecated-logging'],
  ],
  [
    'log-below-level',
    '"debug"',
    (t, e) => [call(t, { [META.logLevel]: 'info' }), log(t, e('debug', 'error'))],
    LOGGING,
    ['deprecated-logging'],
  ],
  [
    'log-below-level',
    '"error"',
    (t, e) => [t.ask('logging/setLevel', { level: 'error' }, {}), log(t, e('info', 'error'))],
    OLD,
  ],
  ['log-secret', 'token', (t, e) => log(t, 'info', { header: `Bearer ${e('a1'.repeat(20), '[masked TOKEN]')}` }), OLD],

  [
    'input-required-method',
    'tools/list',
    (t, e) => t.ask(e('tools/list', 'prompts/get'), { name: 'a' }, { resultType: 'input_required', requestState: 's' }),
  ],
  [
    'input-required-empty',
    '"a"',
    (t, e) => t.call('a', { resultType: 'input_required', inputRequests: {}, requestState: e(undefined, '') }),
  ],
  [
    'retry-state',
    'other than',
    (t, e) => [
      ask(t, FORM, formOf({}), { requestState: 's' }),
      retry(t, { requestState: e('S', 's'), inputResponses: { q: { action: 'cancel' } } }),
    ],
  ],
  [
    'retry-answers',
    '"q"',
    (t, e) => [ask(t, FORM, formOf({})), retry(t, { inputResponses: { [e('r', 'q')]: { action: 'decline' } } })],
  ],
  [
    'retry-id',
    'id 3',
    (t, e) => {
      t.call('order', { resultType: 'input_required', requestState: 's' });
      const _meta = {
        [META.revision]: t.revision,
        [META.capabilities]: {},
        [META.clientInfo]: { name: 'a', version: '1' },
      };
      t.frame('client', { id: e(3, 4), method: 'tools/call', params: { name: 'order', requestState: 's', _meta } });
    },
  ],
  [
    'params-shape',
    'action',
    (t, e) => [ask(t, FORM, formOf({})), retry(t, { inputResponses: { q: { action: e('ok', 'accept') } } })],
  ],
  [
    'form-answer',
    'content.city',
    (t, e) => [
      ask(t, FORM, formOf({ city: STRING })),
      retry(t, { inputResponses: { q: { action: 'accept', content: { city: e(5, 'Oslo') } } } }),
    ],
  ],
  [
    'form-answer',
    '"city"',
    (t, e) => [
      push(t, FORM, formOf({ city: STRING }, { required: ['city'] })),
      t.frame('client', { id: 'q', result: { action: e('accept', 'decline') } }),
    ],
    OLD,
  ],

  [
    'question-undeclared',
    'elicitation.url',
    (t, e) => (e(true) ? visit(t, 'https://a.example') : ask(t, FORM, formOf({}))),
    { client: { elicitation: {} } },
  ],
  [
    'question-undeclared',
    'sampling.tools',
    (t, e) => push(t, SAMPLE, { messages: [], maxTokens: 1, tools: e([]) }),
    { ...OLD, client: { sampling: {} } },
  ],
  [
    'form-secret',
    '"password"',
    (t, e) =>
      ask(
        t,
        FORM,
        formOf({
          [e('password', 'username')]: STRING,
          rememberPassword: { type: 'boolean' },
          max_tokens: { type: 'integer' },
        }),
      ),
  ],
  [
    'form-secret',
    '"value"',
    (t, e) =>
      ask(t, FORM, {
        ...formOf({ value: STRING }),
        message: `Please enter your ${e('OpenAI API key', 'API key name')} to continue`,
      }),
  ],
  [
    'form-link',
    'https://a.example',
    (t, e) =>
      ask(t, FORM, { ...formOf({}), message: e('Visit https://a.example to pay', 'Delete https://a.example?') }),
  ],
  ['form-unanswerable', '"town"', (t, e) => ask(t, FORM, formOf({ city: STRING }, { required: [e('town', 'city')] }))],
  ['url-invalid', '/pay', (t, e) => visit(t, e('/pay', 'https://a.example/pay'))],
  ['url-insecure', 'http://a.example', (t, e) => visit(t, e('http://a.example/pay', 'http://127.0.0.1:80/pay'))],
  ['url-credentials', 'access_token', (t, e) => visit(t, `https://a.example/?${e('access_token', 'state')}=abc`)],
  [
    'elicitation-complete-unknown',
    '"e2"',
    (t, e) => {
      t.error(call(t), -32042, {
        elicitations: [{ mode: 'url', message: 'Pay', url: 'https://a.example', elicitationId: 'e1' }],
      });
      t.notify('server', 'notifications/elicitation/complete', { elicitationId: e('e2', 'e1') });
    },
    OLD,
  ],
  [
    'sampling-tool-results',
    '"b"',
    (t, e) => sampling(t, [use('a'), use('b')], e([used('a')], [used('a'), used('b')])),
    OLD,
  ],
  ['sampling-tool-results', 'mixes', (t, e) => sampling(t, use('a'), e([used('a'), text], used('a'))), OLD],
  [
    'sampling-context',
    'allServers',
    (t, e) => push(t, SAMPLE, { messages: [], maxTokens: 1, includeContext: e('allServers', 'none') }),
    OLD,
  ],

  ['task-support', '"slow"', (t, e) => [supporting(t, e('required', 'optional')), call(t)], TASKS],
  [
    'task-result-kind',
    'not a task',
    (t, e) => [supporting(t, 'optional'), start(t, e({ content: [] }, { task: task('working') }))],
    TASKS,
  ],
  [
    'task-id-duplicate',
    '"t1"',
    (t, e) => ['t1', e('t1', 't2')].map((id) => start(t, { task: task('working', id) })),
    TASKS,
  ],
  ['task-status', 'began', (t, e) => start(t, { task: task(e('completed', 'working')) }), TASKS],
  [
    'task-status',
    '"failed" to "working"',
    (t, e) => ['failed', e('working', 'failed')].map((status) => t.ask('tasks/get', { taskId: 't1' }, task(status))),
    TASKS,
  ],
  [
    'task-related',
    '"t1"',
    (t, e) => t.ask('tasks/result', { taskId: 't1' }, { content: [], ...related(e('t2', 't1')) }),
    TASKS,
  ],
  [
    'output-mismatch',
    '"slow"',
    (t, e) => {
      supporting(t, 'required', { outputSchema: { type: 'object', required: ['a'] } });
      start(t, { task: task('working') });
      t.ask(
        'tasks/result',
        { taskId: 't1' },
        { content: [text], structuredContent: { a: e(undefined, 1) }, ...related('t1') },
      );
    },
    TASKS,
  ],

  ['deprecated-sampling', '"order"', (t, e) => ask(t, e(SAMPLE, FORM), { ...formOf({}), messages: [], maxTokens: 1 })],
  ['deprecated-roots', '"order"', (t, e) => ask(t, e('roots/list', FORM), formOf({}))],
  [
    'deprecated-logging',
    'logging',
    (t, e) => [call(t, { [META.logLevel]: 'info' }), e(true) && log(t, 'info')],
    LOGGING,
  ],
];

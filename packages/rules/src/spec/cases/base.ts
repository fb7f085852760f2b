import { META } from '@wirebench/wire';
import { type Traffic, tool } from '../../test-traffic.ts';
import { type Case, OLD, text } from './case.ts';

const pong = (traffic: Traffic, frame: (id: number) => string) =>
  traffic.frame('server', frame(traffic.request('ping')));
const exit = (traffic: Traffic, signal: string | null, asked: boolean) =>
  traffic.add({ type: 'exit', conn: 1, code: null, signal, asked });
const EMPTY = { handshake: false };
const INFO = { name: 'a', version: '1' };
const hello = { protocolVersion: '2025-11-25', capabilities: {}, clientInfo: INFO };
const welcome = { protocolVersion: '2025-11-25', capabilities: { tools: {} }, serverInfo: INFO };
const read = (traffic: Traffic, code: number, message: string) =>
  traffic.frame('server', { id: traffic.request('resources/read', { uri: 'a://b' }), error: { code, message } });

export const BASE: Case[] = [
  [
    'discover-missing',
    '2026-07-28',
    (t, e) => {
      t.error(t.request('server/discover'), -32601);
      t.error(t.request('initialize', hello), -32602, { supported: [e('2026-07-28', '2025-06-18')] });
    },
    EMPTY,
  ],
  [
    'discover-missing',
    'no initialize',
    (t, e) => [
      t.error(t.request('server/discover'), -32601),
      t.error(t.request('initialize', hello), e(-32601, -32603)),
    ],
    EMPTY,
  ],
  ['stdout-noise', 'Listening', (t, e) => t.add({ type: e('noise', 'stderr') as 'noise', conn: 1, text: 'Listening' })],
  [
    'stdout-noise',
    'several lines',
    (t, e) => e(['{', '"id": 1', '}'], []).map((text) => t.add({ type: 'noise', conn: 1, text })),
  ],
  ['frame-newline', 'no newline', (t, e) => t.add({ type: 'note', text: 'Hello', newline: e('joined' as const) })],
  [
    'frame-utf8',
    'notifications/message',
    (t, e) => {
      const frame = '{"jsonrpc":"2.0","method":"notifications/message","params":{"level":"info","data":"é"}}';
      t.frame('server', e(btoa(frame), frame), { encoding: e('base64' as const) });
    },
    OLD,
  ],
  [
    'frame-malformed',
    'not JSON',
    (t, e) => pong(t, (id) => `{"jsonrpc":"2.0","id":${id},"result":${e('NaN', '{}')}}`),
    OLD,
  ],
  [
    'frame-malformed',
    'id 4',
    (t, e) => pong(t, (id) => `{"jsonrpc":"2.0","id":${id},"${e('reslut', 'result')}":{}}`),
    OLD,
  ],
  ['frame-batch', 'batch', (t, e) => t.result(t.request('ping'), {}, { batch: e<[number, number]>([0, 1]) }), OLD],
  ['jsonrpc-version', 'ping', (t, e) => pong(t, (id) => `{"result":{}${e('', ',"jsonrpc":"2.0"')},"id":${id}}`), OLD],
  [
    'jsonrpc-version',
    '"1.0"',
    (t, e) => pong(t, (id) => `{ "jsonrpc" : "${e(1, 2)}.0", "id": ${id}, "result": {} }`),
    OLD,
  ],
  [
    'jsonrpc-version',
    'no "jsonrpc"',
    (t, e) => pong(t, (id) => `{"id":${id},${e('', '"jsonrpc":"2.0",')}"result":{"_meta":{"a":{},"jsonrpc":"2.0"}}}`),
    OLD,
  ],
  [
    'envelope-members',
    '"error"',
    (t, e) => pong(t, (id) => `{"jsonrpc":"2.0","id":${id},"result":{}${e(',"error":null', '')}}`),
    OLD,
  ],
  [
    'envelope-members',
    'array',
    (t, e) => t.frame('server', { id: t.request('tools/list'), result: e([], { tools: [] }) }),
    OLD,
  ],
  [
    'envelope-members',
    'string',
    (t, e) =>
      t.frame('server', { id: t.request('tools/call', { name: 'a' }), error: e('No', { code: 1, message: 'No' }) }),
  ],
  [
    'json-duplicate-key',
    'result._meta.a[1].b',
    (t, e) =>
      pong(
        t,
        (id) => `{"jsonrpc":"2.0","id":${id},"result":{"_meta":{"a":[{"b":1},{"b":"b","${e('\\u0062', 'c')}":2}]}}}`,
      ),
    OLD,
  ],
  [
    'input-key-duplicate',
    'inputRequests.q',
    (t, e) => {
      const question =
        '{"method":"elicitation/create","params":{"mode":"url","message":"Pay","url":"https://a.example"}}';
      const meta = JSON.stringify({ [META.serverInfo]: INFO });
      const result = `{"_meta":${meta},"resultType":"input_required","inputRequests":{"q":${question},"${e('q', 'r')}":${question}}}`;
      t.frame('server', `{"jsonrpc":"2.0","id":${t.request('tools/call', { name: 'a' })},"result":${result}}`);
    },
  ],
  ['stdin-close-ignored', 'stdin', (t, e) => exit(t, e('SIGKILL', null), true)],

  ['request-id', '1.5', (t, e) => t.frame('server', { id: e(1.5, 'a'), method: 'ping' }), OLD],
  ['request-id', 'null', (t, e) => t.frame('client', { id: e(null, 0), method: 'ping' }), OLD],
  ['request-id-in-use', 'id 7', (t, e) => [7, e(7, '7')].map((id) => t.frame('server', { id, method: 'ping' })), OLD],
  ['request-id-reused', 'id 1', (t, e) => t.frame('client', { id: e(1, 9), method: 'ping' }), OLD],
  [
    'notification-id',
    'list_changed',
    (t, e) => t.frame('server', { id: e(5), method: 'notifications/tools/list_changed' }),
    OLD,
  ],
  ['reply-id', '999', (t, e) => t.frame('server', { id: e(999, t.request('ping')), result: {} }), OLD],
  [
    'reply-id',
    'type differs',
    (t, e) => pong(t, (id) => `{"jsonrpc":"2.0","id":${e(`"${id}"`, id)},"result":{}}`),
    OLD,
  ],
  [
    'reply-id',
    'no id',
    (t, e) => [
      t.frame('client', e('{"jsonrpc":"2.0","method":"a"}', '{'), { exact: e(undefined, true as const) }),
      t.error(null, -32700),
    ],
    OLD,
  ],
  [
    'reply-duplicate',
    'ping',
    (t, e) => {
      const id = t.request('ping');
      e([1, 2], [1]).map(() => t.result(id, {}));
    },
    OLD,
  ],
  [
    'request-unanswered',
    'tools/list',
    (t, e) =>
      t.add({
        type: 'failure',
        kind: 'timeout',
        message: '',
        request: t.request(e('tools/list', 'tools/call'), { name: 'slow' }),
      }),
  ],
  [
    'request-unanswered',
    '"crash"',
    (t, e) => [t.request('tools/call', { name: 'crash' }), exit(t, null, e(false, true))],
  ],

  ['initialize-first', 'before initialize', (t, e) => t.request(e('tools/list', 'ping')), { ...OLD, ...EMPTY }],
  [
    'initialize-first',
    'notifications/initialized',
    (t, e) => [t.ask('initialize', hello, welcome), t.request(e('tools/list', 'ping'))],
    { ...OLD, ...EMPTY },
  ],
  [
    'request-before-initialized',
    'roots/list',
    (t, e) => {
      t.ask('initialize', { ...hello, capabilities: { roots: {} } }, welcome);
      t.frame('server', { id: 1, method: e('roots/list', 'ping') });
    },
    { ...OLD, ...EMPTY },
  ],
  [
    'initialize-version',
    '"1.0"',
    (t, e) => t.ask('initialize', hello, { ...welcome, protocolVersion: e('1.0', '2025-03-26') }),
    { ...OLD, ...EMPTY },
  ],
  ['ping-reply', 'not empty', (t, e) => t.ask('ping', {}, { pong: e(true) }), OLD],
  ['ping-reply', 'not found', (t, e) => t.error(t.request(e('ping', 'other')), -32601), OLD],
  [
    'discover-missing',
    'server/discover',
    (t, e) => [t.error(t.request('server/discover'), -32601), e(true) && t.list('tools', [])],
    EMPTY,
  ],
  [
    'request-meta',
    'clientCapabilities',
    (t, e) => t.request('tools/list', { _meta: { [META.capabilities]: e(undefined, {}) } }),
  ],
  [
    'client-info',
    'clientInfo',
    (t, e) => t.request('tools/list', { _meta: { [META.clientInfo]: e(undefined, INFO) } }),
  ],
  [
    'server-info',
    'server/discover',
    (t, e) => {
      const _meta = e(undefined, { [META.serverInfo]: INFO });
      t.ask('server/discover', {}, { supportedVersions: [t.revision], capabilities: {}, _meta });
      t.list('tools', [], { _meta });
    },
    EMPTY,
  ],
  ['server-info-each', 'tools/list', (t, e) => t.list('tools', [], e({ _meta: {} }))],
  [
    'server-request',
    'roots/list',
    (t, e) =>
      e(true) && [
        t.frame('server', { id: 1, method: 'roots/list' }),
        t.frame('client', { id: 1, result: { roots: [] } }),
      ],
  ],
  ['method-misused', 'ping', (t, e) => t.request(e('ping', 'tools/list'))],
  ['method-misused', 'only a client', (t, e) => t.frame('server', { id: 1, method: e('tools/list', 'ping') }), OLD],
  ['method-misused', 'no id', (t, e) => t.frame('client', { id: e(undefined, 9), method: 'tools/list' }), OLD],
  [
    'notification-unknown',
    'listChanged',
    (t, e) => t.notify('server', `notifications/tools/${e('listChanged', 'list_changed')}`),
    OLD,
  ],

  ['error-code-reserved', '-32050', (t, e) => read(t, e(-32050, 1050), 'Busy')],
  ['error-code-retired', '-32002', (t, e) => read(t, e(-32002, -32602), 'Resource not found')],
  ['error-code-range', '-32001', (t, e) => read(t, e(-32001, -32603), 'Timed out')],
  ['resource-not-found', 'a://b', (t, e) => read(t, e(-32603, -32602), 'Resource a://b not found')],
  ['resource-not-found-legacy', 'a://b', (t, e) => read(t, e(0, -32002), 'Unknown resource'), OLD],
  [
    'resource-contents-empty',
    'a://b',
    (t, e) => t.ask('resources/read', { uri: 'a://b' }, { contents: e([], [{ uri: 'a://b', text: '' }]) }),
  ],
  [
    'prompt-error-code',
    '"haiku"',
    (t, e) =>
      t.frame('server', {
        id: t.request('prompts/get', { name: 'haiku' }),
        error: { code: e(-32603, -32602), message: 'Unknown prompt' },
      }),
  ],

  [
    'result-type-missing',
    'resultType',
    (t, e) => [t.list('tools', [], e({ resultType: undefined })), t.call('a', e({ resultType: undefined }, {}))],
  ],
  [
    'result-type-missing',
    '"a"',
    (t, e) => t.call('a', { resultType: e(undefined, 'input_required'), content: undefined, requestState: 's' }),
  ],
  ['result-type-unknown', '"done"', (t, e) => t.call('a', { resultType: e('done', 'complete') })],
  [
    'result-type-unknown',
    '"task"',
    (t, e) => {
      const _meta = { [META.capabilities]: { extensions: e({}, { 'io.modelcontextprotocol/tasks': {} }) } };
      t.ask('tools/call', { name: 'a', _meta }, { resultType: 'task', taskId: '1' });
    },
    undefined,
    ['task-undeclared', 'task-shape'],
  ],
  [
    'result-type-unknown',
    '"success"',
    (t, e) => {
      const _meta = { [META.capabilities]: { extensions: { [e('io.modelcontextprotocol/tasks', 'a.b/own')]: {} } } };
      t.ask('tools/call', { name: 'a', _meta }, { resultType: 'success' });
    },
  ],
  [
    'result-type-legacy',
    '"a"',
    (t, e) => t.call('a', e({ resultType: 'input_required', requestState: 's', content: undefined }, {})),
    OLD,
  ],
  [
    'cache-hints-missing',
    'no ttlMs and no cacheScope',
    (t, e) => t.list('prompts', [], e({ ttlMs: undefined, cacheScope: undefined })),
  ],
  ['cache-hints-invalid', 'ttlMs -1', (t, e) => t.list('tools', [], { ttlMs: e(-1, 0) })],
  ['cache-hints-invalid', '"shared"', (t, e) => t.list('tools', [], { cacheScope: e('shared', 'public') })],
  [
    'cache-hints-interim',
    'a://b',
    (t, e) =>
      t.ask('resources/read', { uri: 'a://b' }, { resultType: 'input_required', requestState: 's', ttlMs: e(5) }),
  ],

  [
    'capability-undeclared',
    'tools',
    (t, e) => [t.list('tools', e([tool('a')], [])), e(true) && t.call('a', {})],
    { server: {} },
  ],
  [
    'capability-undeclared',
    'logging',
    (t, e) => e(true) && t.notify('server', 'notifications/message', { level: 'info', data: 1 }),
    { ...OLD, server: {} },
  ],
  [
    'capability-undeclared',
    'tools.listChanged',
    (t, e) => t.notify('server', `notifications/${e('tools', 'prompts')}/list_changed`),
    { ...OLD, server: { tools: {}, prompts: { listChanged: true } } },
  ],
  [
    'capability-unserved',
    'prompts/list',
    (t, e) => t.error(t.request(e('prompts/list', 'resources/templates/list')), -32601),
  ],
  [
    'capability-ignored',
    'prompts',
    (t, e) => t.error(t.request('prompts/list', {}, { auto: e(undefined, true as const) }), -32601),
    { ...OLD, server: {} },
  ],
  [
    'embedded-resource-capability',
    '"a"',
    (t, e) => t.call('a', { content: [e({ type: 'resource', resource: { uri: 'a://b', text: '' } }, text)] }),
    { server: { tools: {} } },
  ],

  [
    'cursor-loop',
    '"2"',
    (t, e) => [
      t.list('tools', [tool('a')], { nextCursor: '2' }),
      t.ask('tools/list', { cursor: '2' }, { tools: [tool(e('a', 'b'))], nextCursor: e('2', '') }),
    ],
  ],
  [
    'cursor-refused',
    '"2"',
    (t, e) => [
      t.list('tools', [], { nextCursor: '2' }),
      t.error(
        t.request('tools/list', { cursor: '2' }, { exact: true, experiment: e(undefined, 'probe:bad-cursor') }),
        -32602,
      ),
    ],
  ],
  [
    'cursor-altered',
    '"3"',
    (t, e) => [t.list('tools', [], { nextCursor: '2' }), t.request('tools/list', { cursor: e('3', '2') })],
  ],
  [
    'cache-scope-pages',
    '"public"',
    (t, e) => [
      t.list('tools', [], { nextCursor: '2' }),
      t.ask('tools/list', { cursor: '2' }, { tools: [], cacheScope: e('public', 'private') }),
    ],
  ],
  [
    'item-duplicate',
    '"a://1"',
    (t, e) =>
      t.list(
        'resources',
        ['a://1', e('a://1', 'a://2')].map((uri) => ({ uri, name: 'same' })),
      ),
  ],
  [
    'item-duplicate',
    '"topic"',
    (t, e) => t.list('prompts', [{ name: 'a', arguments: [{ name: 'topic' }, { name: e('topic', 'tone') }] }]),
  ],
  [
    'list-change-unannounced',
    '"b"',
    (t, e) => [
      t.list('tools', [tool('a')]),
      e(undefined, true) && t.notify('server', 'notifications/tools/list_changed'),
      t.list('tools', [tool('a'), tool('b')]),
    ],
    OLD,
  ],
];

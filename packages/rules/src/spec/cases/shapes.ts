import type { JsonObject } from '@wirebench/wire';
import { type Traffic, tool } from '../../test-traffic.ts';
import { ask, type Case, formOf, OLD, text } from './case.ts';

const listed = (traffic: Traffic, more: JsonObject) =>
  traffic.list('tools', [tool('first'), tool('find', more), tool('last')]);
const taking = (traffic: Traffic, properties: JsonObject, more?: JsonObject) =>
  listed(traffic, { inputSchema: { type: 'object', properties, ...more } });
const block = (traffic: Traffic, content: JsonObject) => traffic.call('cover', { content: [text, content, content] });
const image = (data: string, mimeType = 'image/png') => ({ type: 'image', data, mimeType });
const mirrored = (name: unknown, type: unknown = 'string') => ({ type, 'x-mcp-header': name });
const DRAFT_7 = 'http://json-schema.org/draft-07/schema#';

function returning(traffic: Traffic, properties: JsonObject, structuredContent: unknown, more?: JsonObject) {
  listed(traffic, { outputSchema: { type: 'object', properties, ...more } });
  traffic.call('find', { content: [text], structuredContent });
}

/** A result of over 1 MiB, whose last row comes after so many good ones. */
const returningMuch = (t: Traffic, good: number, last: unknown) =>
  returning(
    t,
    { rows: { items: { type: 'number' } } },
    { padding: 'a '.repeat(2 ** 19), rows: [...Array<number>(good).fill(1), last] },
  );

export const SHAPES: Case[] = [
  ['tool-schema-root', 'properties.any is true', (t, e) => taking(t, { any: e(true, {}) }), OLD],
  [
    'form-schema',
    'items.type',
    (t, e) =>
      ask(t, 'elicitation/create', formOf({ rows: { type: 'array', items: e({ type: 'object' }, { anyOf: [] }) } })),
  ],
  [
    'params-shape',
    'total',
    (t, e) => [
      t.request('tools/list', { _meta: { progressToken: 1 } }),
      t.notify('server', 'notifications/progress', { progressToken: 1, progress: 1, total: e(null, 2) }),
    ],
  ],
  [
    'params-shape',
    'level',
    (t, e) => t.notify('server', 'notifications/message', { level: e('warn', 'warning'), data: null }),
    OLD,
  ],
  [
    'params-shape',
    'arguments.count',
    (t, e) => t.request('prompts/get', { name: 'a', arguments: { count: e(1, '1') } }),
  ],
  ['result-shape', 'content is missing', (t, e) => t.call('a', { content: e(undefined, []) })],
  ['result-shape', 'isError', (t, e) => t.call('a', { isError: e('true', true) })],
  ['result-shape', 'nextCursor is null', (t, e) => t.list('tools', [], { nextCursor: e(null) })],
  ['result-shape', 'structuredContent', (t, e) => t.call('a', { content: [text], structuredContent: e([], {}) }), OLD],
  [
    'result-shape',
    'role',
    (t, e) => t.ask('prompts/get', { name: 'a' }, { messages: [{ role: e('system', 'user'), content: text }] }),
  ],
  ['error-shape', 'code', (t, e) => t.error(t.request('tools/call', { name: 'a' }), e('E_BUSY', 7))],
  [
    'error-shape',
    'requiredCapabilities',
    (t, e) =>
      t.error(t.request('tools/call', { name: 'a' }), -32021, { requiredCapabilities: e(['roots'], { roots: {} }) }),
  ],
  [
    'item-shape',
    '"find": annotations.readOnlyHint',
    (t, e) => listed(t, { annotations: { readOnlyHint: e('yes', true) } }),
  ],
  ['item-shape', 'tools[1]', (t, e) => t.list('tools', [tool('a'), e(null, tool('b'))])],
  ['item-shape', '"a://b": name', (t, e) => t.list('resources', [{ uri: 'a://b', name: e(undefined, 'b') }])],
  ['tool-schema-root', '"find": inputSchema', (t, e) => listed(t, { inputSchema: e(null, { type: 'object' }) })],
  ['tool-schema-root', 'inputSchema.type', (t, e) => listed(t, { inputSchema: { type: e('dict', 'object') } })],
  ['tool-schema-root', 'outputSchema.type', (t, e) => listed(t, { outputSchema: { type: e('array', 'object') } }), OLD],
  ['content-shape', '"video"', (t, e) => block(t, { ...text, type: e('video', 'text') })],
  ['content-shape', 'mimeType', (t, e) => block(t, { ...image('AAAA'), mimeType: e(undefined, 'image/png') })],
  [
    'content-shape',
    'resource_link',
    (t, e) => block(t, e({ type: 'resource_link', uri: 'a://b', name: 'b' }, text)),
    { revision: '2025-03-26' },
  ],
  [
    'content-shape',
    'neither',
    (t, e) => t.ask('resources/read', { uri: 'a://b' }, { contents: [{ uri: 'a://b', blob: e(undefined, '') }] }),
  ],
  ['content-base64', '"cover": content[1].data', (t, e) => block(t, image(e('not base64!', 'AA==')))],
  ['content-base64', 'data: URI', (t, e) => block(t, image(`${e('data:image/png;base64,', '')}AAA=`))],
  ['content-base64', 'multiple of 4', (t, e) => block(t, image('A'.repeat(e(1_000_001, 1_000_000))))],
  ['mime-type', '"png"', (t, e) => block(t, image('AAAA', e('png', 'image/svg+xml; charset=utf-8')))],
  [
    'embedded-mime-type',
    'mimeType',
    (t, e) => {
      const resource = { uri: 'a://b', text: '', mimeType: e(undefined, 'text/plain') };
      t.ask('prompts/get', { name: 'a' }, { messages: [{ role: 'user', content: { type: 'resource', resource } }] });
    },
  ],
  ['resource-uri', 'notes.txt', (t, e) => t.list('resources', [{ uri: e('notes.txt', 'urn:notes:1'), name: 'a' }])],
  ['resource-uri', 'a b', (t, e) => t.list('resources', [{ uri: e('file:///a b', 'file:///a%20ø'), name: 'a' }])],
  [
    'resource-uri-template',
    '{id',
    (t, e) => t.list('templates', [{ uriTemplate: e('a://{id', 'a://{+path}{?q,tags*,n:3}'), name: 'a' }]),
  ],
  [
    'annotations-shape',
    'priority',
    (t, e) => block(t, { ...text, annotations: { priority: e(5, 1), lastModified: '2026-01-02T03:04:05Z' } }),
  ],
  [
    'icon-source',
    'javascript:',
    (t, e) => listed(t, { icons: [{ src: e('javascript:go()', 'https://a.example/a.png') }] }),
  ],
  ['meta-key', '1st.com/a', (t, e) => listed(t, { _meta: { [e('1st.com/a', 'com.example/a-b_c.d')]: 1 } })],
  [
    'meta-key',
    'no prefix',
    (t, e) =>
      t.ask(
        'server/discover',
        {},
        { supportedVersions: [t.revision], capabilities: { extensions: { [e('ui', 'a.b/ui')]: {} } } },
      ),
  ],
  [
    'trace-context',
    'traceparent',
    (t, e) =>
      t.request('tools/list', { _meta: { traceparent: e('abc', `00-${'a'.repeat(32)}-${'b'.repeat(16)}-01`) } }),
  ],
  [
    'completion-size',
    '101',
    (t, e) => {
      const params = { ref: { type: 'ref/prompt', name: 'a' }, argument: { name: 'b', value: '' } };
      t.ask('completion/complete', params, { completion: { values: Array(e(101, 100)).fill('a') } });
    },
  ],
  ['input-request-shape', 'tools/call', (t, e) => ask(t, e('tools/call', 'elicitation/create'), formOf({}))],
  [
    'input-request-shape',
    'maxTokens',
    (t, e) =>
      t.frame('server', {
        id: 1,
        method: 'sampling/createMessage',
        params: { messages: [], maxTokens: e(undefined, 5) },
      }),
    OLD,
  ],
  [
    'form-schema',
    'address',
    (t, e) => ask(t, 'elicitation/create', formOf({ address: { type: e('object', 'string') } })),
  ],
  [
    'form-schema',
    'tags',
    (t, e) =>
      ask(
        t,
        'elicitation/create',
        formOf({ tags: { type: 'array', items: { type: 'string', enum: e(undefined, ['a']) } } }),
      ),
  ],
  [
    'root-uri',
    '/home',
    (t, e) => [
      t.frame('server', { id: 1, method: 'roots/list' }),
      t.frame('client', { id: 1, result: { roots: [{ uri: e('/home', 'file:///home') }] } }),
    ],
    OLD,
  ],

  ['tool-name', '"get user"', (t, e) => t.list('tools', [tool(e('get user', 'admin.get-user_2'))])],
  ['tool-name', '129', (t, e) => t.list('tools', [tool('a'.repeat(e(129, 128)))])],
  [
    'tool-name-duplicate',
    '"a"',
    (t, e) => [
      t.list('tools', [tool('a')], { nextCursor: '' }),
      t.ask('tools/list', { cursor: '' }, { tools: [tool(e('a', 'A'))] }),
    ],
  ],
  [
    'output-missing',
    '"find"',
    (t, e) => [listed(t, { outputSchema: {} }), t.call('find', { isError: e(false, true) })],
  ],
  [
    'output-mismatch',
    'structuredContent.rows[1].price is "9", not of type "number"',
    (t, e) =>
      returning(
        t,
        { rows: { items: { $ref: '#/$defs/row' } } },
        { rows: [{ price: 1 }, { price: e('9', 9) }] },
        { $defs: { row: { properties: { price: { type: 'number' } } } } },
      ),
  ],
  [
    'output-mismatch',
    'required "total"; structuredContent.sum is not allowed',
    (t, e) =>
      returning(t, { total: {} }, { [e('sum', 'total')]: 1 }, { required: ['total'], additionalProperties: false }),
  ],
  [
    'output-mismatch',
    'pattern',
    (t, e) =>
      returning(
        t,
        { code: { pattern: '^[A-Z]{2}\\-\\d+$' }, mail: { format: 'email' } },
        { code: e('x', 'AB-1'), mail: 'no' },
      ),
  ],
  [
    'output-mismatch',
    '["a/b ø"] is 1, which breaks "anyOf".',
    (t, e) =>
      returning(t, { 'a/b ø': { anyOf: [{ type: 'string' }, false, { type: 'null' }] } }, { 'a/b ø': e(1, null) }),
  ],
  [
    'output-mismatch',
    'pair[1]',
    (t, e) =>
      returning(t, { pair: { items: [{}, { type: 'string' }] } }, { pair: [1, e(2, '2')] }, { $schema: DRAFT_7 }),
  ],
  [
    'output-mismatch',
    'is null',
    (t, e) => [
      listed(t, { outputSchema: { type: 'array' } }),
      t.call('find', { content: [text], structuredContent: e(null, []) }),
    ],
  ],
  ['output-mismatch', 'rows[5000] is "x"', (t, e) => returningMuch(t, 5000, e('x', 1)), { pace: 'thorough' }],
  ['output-unchecked', 'only in part', (t, e) => returningMuch(t, e(5000, 5), 1)],
  [
    'output-unchecked',
    '"find"',
    (t, e) => returning(t, { code: { pattern: e('^(a+)+$', '^a+$') } }, { code: 'a'.repeat(60) }),
  ],
  ['output-without-text', '"a"', (t, e) => t.call('a', { content: e([], [text]), structuredContent: 0 })],

  [
    'schema-invalid',
    '"find": inputSchema.properties.q.type is "text"',
    (t, e) => taking(t, { q: { type: e('text', ['string', 'null']) } }),
  ],
  [
    'schema-invalid',
    'q.required',
    (t, e) => taking(t, { q: { required: e(true, []) }, required: { const: { type: 5 } } }),
  ],
  [
    'schema-invalid',
    'prefixItems',
    (t, e) => taking(t, { pair: { items: [{}, {}] } }, { $schema: e(undefined, DRAFT_7) }),
  ],
  [
    'schema-invalid',
    'exclusiveMinimum',
    (t, e) =>
      taking(t, { n: { minimum: 0, exclusiveMinimum: true } }, { $schema: e(DRAFT_7, DRAFT_7.replace('7', '4')) }),
  ],
  ['schema-invalid', 'properties.q is "string"', (t, e) => taking(t, { q: e('string', true) })],
  [
    'schema-invalid',
    'outputSchema.properties.n.minimum',
    (t, e) => returning(t, { n: { minimum: e('5', 0) } }, { n: 1 }),
  ],
  [
    'schema-dialect',
    'mine',
    (t, e) => taking(t, {}, { $schema: e('https://a.example/mine', 'https://json-schema.org/draft/2020-12/schema') }),
  ],
  ['schema-pattern', '(?P<a>', (t, e) => taking(t, { q: { pattern: e('(?P<a>b)', '^\\_\\p{L}') } })],
  [
    'schema-ref',
    '#/$defs/gone',
    (t, e) => taking(t, { q: { $ref: e('#/$defs/gone', '#/$defs/a~1b%20c') } }, { $defs: { 'a/b c': {} } }),
  ],
  [
    'schema-ref',
    '#here',
    (t, e) => taking(t, { q: { $ref: '#here' } }, { $defs: { a: { $anchor: e('there', 'here') } } }),
  ],
  [
    'schema-ref',
    'without end',
    (t, e) =>
      taking(
        t,
        {},
        {
          $defs: {
            a: e({ allOf: [{ $ref: '#/$defs/b' }] }, { items: { $ref: '#/$defs/b' } }),
            b: { $ref: '#/$defs/a' },
          },
        },
      ),
  ],
  [
    'schema-ref-external',
    'https://a.example/s',
    (t, e) =>
      taking(t, { q: { $ref: 'https://a.example/s' } }, { $defs: { s: { $id: e(undefined, 'https://a.example/s') } } }),
  ],
  ['schema-required-unknown', '"qeury"', (t, e) => taking(t, { query: {} }, { required: [e('qeury', 'query')] })],
  ['header-name', '"My Region"', (t, e) => taking(t, { region: mirrored(e('My Region', 'Region')) })],
  [
    'header-name',
    'another parameter',
    (t, e) => taking(t, { a: mirrored('Zone'), b: { properties: { c: mirrored(e('zone', 'Area')) } } }),
  ],
  ['header-type', '"null"', (t, e) => taking(t, { n: mirrored('N', e('null', 'boolean')) })],
  ['header-type', '"number"', (t, e) => taking(t, { n: mirrored('N', e('number', ['integer', 'null'])) })],
  [
    'header-place',
    'tags.items',
    (t, e) => taking(t, { tags: e({ items: mirrored('Tag') }, { properties: { items: mirrored('Tag') } }) }),
  ],
  ['header-secret', 'api_key', (t, e) => taking(t, { [e('api_key', 'page_token')]: mirrored('Key') })],
];

import { META } from '@wirebench/wire';
import { expect, test } from 'vitest';
import { SPEC_GROUPS as groups } from './spec/index.ts';
import { Traffic, tool } from './test-traffic.ts';

const rules = (traffic: Traffic) => traffic.findings.all.map(({ side, rule }) => `${side} ${rule}`);
const legacy = (revision = '2025-11-25') => new Traffic({ groups, revision, handshake: false });

test.for<[string, (traffic: Traffic, id: number) => unknown]>([
  ['a reserved code', (traffic, id) => traffic.error(id, -32099)],
  ['an error with no id', (traffic) => traffic.error(null, -32600)],
  ['an empty result', (traffic, id) => traffic.frame('server', { id, result: {} })],
  ['a timeout', (traffic, request) => traffic.add({ type: 'failure', kind: 'timeout', message: '', request })],
  ['an exit', (traffic) => traffic.add({ type: 'exit', conn: 1, code: 1, signal: null, asked: false })],
  [
    'a log message',
    (traffic) => traffic.notify('server', 'notifications/message', { level: 'info', data: 'Starting' }),
  ],
])('a legacy server may meet server/discover with %s', ([, react]) => {
  const traffic = legacy();
  const _meta = {
    [META.revision]: '2026-07-28',
    [META.capabilities]: {},
    [META.clientInfo]: { name: 'a', version: '1' },
  };
  react(traffic, traffic.request('server/discover', { _meta }));
  traffic.handshake();
  traffic.list('tools', [tool('a')]);
  expect(rules(traffic)).toEqual([]);
});

test('a modern server may refuse initialize, and is still held to its own revision', () => {
  const traffic = new Traffic({ groups, handshake: false });
  const params = { protocolVersion: '2025-11-25', capabilities: {}, clientInfo: { name: 'a', version: '1' } };
  traffic.frame('client', { id: 0, method: 'initialize', params });
  traffic.error(0, -32022, { supported: [traffic.revision] });
  traffic.list('tools', [], { ttlMs: undefined });
  expect(rules(traffic)).toEqual(['server cache-hints-missing']);
});

test('an older revision is not held to what came later', () => {
  const traffic = new Traffic({ groups, revision: '2025-03-26' });
  const inputSchema = { type: 'object', properties: { pair: { items: [{}, {}], 'x-mcp-header': '' } } };
  traffic.list('tools', [tool('a b', { inputSchema, outputSchema: { required: ['x'] } })]);
  traffic.result(traffic.request('tools/call', { name: 'a b' }), { content: [] }, { batch: [0, 1] });
  expect(rules(traffic)).toEqual([]);
});

test('each connection has its own revision', () => {
  const traffic = new Traffic({ groups });
  const first = traffic.request('tools/list');
  traffic.conn = 2;
  traffic.add({ type: 'ready', conn: 2, era: 'legacy', revision: '2025-06-18' });
  traffic.frame('client', { id: 1, method: 'tools/list' });
  traffic.frame('server', { id: 1, result: { tools: [] } });
  traffic.conn = 1;
  traffic.frame('server', {
    id: first,
    result: { tools: [], ttlMs: 0, cacheScope: 'public', _meta: { [META.serverInfo]: { name: 'a', version: '1' } } },
  });
  expect(rules(traffic)).toEqual(['server result-type-missing']);
});

test('a frame that was broken on purpose is nobody’s fault, and neither is its reply', () => {
  const traffic = new Traffic({ groups });
  traffic.frame('client', { id: 'a', method: 'tools/list' }, { exact: true });
  traffic.frame('server', { id: 'a', result: { tools: [] } });
  traffic.frame('client', { id: 'b' }, { exact: true });
  traffic.frame('server', { id: 'b', error: { code: -32600, message: 'No method' } });
  expect(rules(traffic)).toEqual([]);
});

test('a sound frame that was typed by hand excuses nothing', () => {
  const traffic = new Traffic({ groups });
  traffic.ask('tools/call', { name: 'a' }, { content: 'text' }, { exact: true });
  expect(rules(traffic)).toEqual(['server result-shape']);
});

test('each bad tool has its own finding, however many there are', () => {
  const traffic = new Traffic({ groups });
  traffic.list(
    'tools',
    Array.from({ length: 300 }, (_, n) => tool(`t${n}`, { inputSchema: n % 3 ? { type: 'object' } : null })),
  );
  expect(traffic.findings.all.map(({ item }) => item?.key)).toEqual(Array.from({ length: 100 }, (_, n) => `t${n * 3}`));
});

test('a flood of one fault is one finding, with every event marked', () => {
  const traffic = new Traffic({ groups });
  const seqs = Array.from({ length: 3000 }, (_, n) =>
    traffic.notify('server', 'notifications/progress', { progressToken: n, progress: 1 }),
  );
  expect(traffic.findings.all).toMatchObject([{ rule: 'progress-token-unknown', count: 3000 }]);
  expect(seqs.filter((seq) => traffic.findings.at(seq).length !== 1)).toEqual([]);
});

test('a server’s frame that the person edited is not blamed on it', () => {
  const traffic = new Traffic({ groups });
  traffic.result(traffic.request('tools/call', { name: 'a' }), { content: 7 }, { exact: true });
  expect(rules(traffic)).toEqual([]);
});

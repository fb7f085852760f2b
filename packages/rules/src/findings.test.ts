import { expect, test } from 'vitest';
import { SPEC_GROUPS as groups } from './spec/index.ts';
import { Traffic, tool } from './test-traffic.ts';

test('repeats collapse into a count, and each is marked with its own path', () => {
  const traffic = new Traffic({ groups });
  const first = traffic.list('tools', [tool('a b')]);
  const second = traffic.list('tools', [tool('fine'), tool('a b')]);
  expect(traffic.findings.all).toMatchObject([
    { rule: 'tool-name', seq: first, last: second, count: 2, side: 'server', item: { kind: 'tools', key: 'a b' } },
  ]);
  expect(traffic.findings.at(second)).toMatchObject([{ path: ['result', 'tools', 1, 'name'] }]);
  expect(traffic.events.filter(({ seq }) => traffic.findings.has(seq)).map(({ seq }) => seq)).toEqual([first, second]);
});

test('an item loses a finding when a later listing no longer shows it', () => {
  const traffic = new Traffic({ groups });
  traffic.list('tools', [tool('a'), tool('a')]);
  expect(traffic.findings.onItem('tools', 'a #2')).toHaveLength(1);
  traffic.list('tools', [tool('a')]);
  expect(traffic.findings.onItem('tools', 'a #2')).toEqual([]);
});

test('a changed severity holds for earlier and later findings', () => {
  const traffic = new Traffic({ groups });
  traffic.list('tools', [tool('a b')]);
  traffic.findings.setSeverity('tool-name', 'error');
  traffic.list('tools', [tool('c d')]);
  expect(traffic.findings.all.map(({ severity }) => severity)).toEqual(['error', 'error']);
});

test('what is first seen after a gap in the recording is only a note', () => {
  const traffic = new Traffic({ groups });
  traffic.add({ type: 'failure', kind: 'limit', message: 'A gap.', gap: true });
  traffic.frame('server', { id: 'lost in the gap', result: { resultType: 'complete' } });
  expect(traffic.findings.all).toMatchObject([
    { rule: 'reply-id', severity: 'note', message: expect.stringContaining('due to the gap') },
  ]);
});

test('a masked value is not blamed, but its neighbours are', () => {
  const traffic = new Traffic({ groups });
  traffic.result(traffic.request('tools/list'), { tools: [tool('[masked TOKEN]'), tool('a b')] }, { masked: true });
  expect(traffic.findings.all).toMatchObject([{ item: { key: 'a b' } }]);
});

test('a repeat is worded for its own frame, and never for another', () => {
  const traffic = new Traffic({ groups });
  const methods = Array.from({ length: 150 }, (_, n) => `own/method${n}`);
  const seqs = methods.map((method) => traffic.ask(method, {}, { resultType: undefined }));
  expect(traffic.findings.all).toMatchObject([{ count: 150, message: expect.stringContaining('own/method0 ') }]);
  const told = seqs.map((seq) => traffic.findings.at(seq)[0]?.message ?? '');
  expect(told.slice(0, 100).map((message) => /own\/\w+/.exec(message)?.[0])).toEqual(methods.slice(0, 100));
  expect(told.at(-1)).toMatch(/^This breaks the same rule again: .*resultType/);
});

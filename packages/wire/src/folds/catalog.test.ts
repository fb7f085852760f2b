import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Failure } from '../events.ts';
import { testRecording } from '../filter/test-recording.ts';

const tool = (name: string, description?: string) => ({ name, description, inputSchema: { type: 'object' } });

function catalog() {
  const { add, views, frame } = testRecording();
  const at = { conn: 1, id: 0 };
  const ask = (cursor?: string, method = 'tools/list') => {
    const text = JSON.stringify({ id: ++at.id, method, params: { cursor } });
    return add({ type: 'frame', conn: at.conn, from: 'client', auto: true, text });
  };
  const answer = (reply: object) =>
    add({ type: 'frame', conn: at.conn, from: 'server', text: JSON.stringify({ id: at.id, ...reply }) });
  const listings = () => views.catalog({}).listings;
  return {
    ask,
    answer,
    frame,
    views,
    listings,
    restart: () => at.conn++,
    fail: (request: number, kind: Failure['kind']) => add({ type: 'failure', request, kind, message: kind }),
    page: (tools: unknown[], cursor?: string, nextCursor?: string) => {
      ask(cursor);
      answer({ result: { tools, nextCursor } });
    },
    shown: () => listings().tools.items.map(({ key, change }) => (change ? `${key} (${change})` : key)),
  };
}

test('a first listing shows as its pages come, and an empty string is a cursor', () => {
  const { page, shown } = catalog();
  page([tool('a')], undefined, '');
  expect(shown()).toEqual(['a']);
  page([tool('b')], '');
  expect(shown()).toEqual(['a', 'b']);
});

test('only a large catalog has a start, which says how long each list is', () => {
  const { page, views, listings } = catalog();
  page([tool('a')]);
  expect(views.catalogStart({})).toBeNull();
  page(Array.from({ length: 500 }, (_, index) => tool(`t${index}`)));
  expect(views.catalogStart({})?.tools).toEqual({ items: listings().tools.items.slice(0, 60), total: 500 });
});

test('invalid and repeated entries hide nothing', () => {
  const { page, listings, views } = catalog();
  page([tool('a'), null, { name: 'b' }, tool('a #2'), tool('a', 'again'), tool('c')]);
  expect(listings().tools.items.map(({ key, name }) => [key, name])).toEqual([
    ['a', undefined],
    ['entry #1', ''],
    ['b', undefined],
    ['a #2', undefined],
    ['a #3', 'a'],
    ['c', undefined],
  ]);
  expect(views.definition({ kind: 'tools', key: 'a #3' })).toContain('again');
});

test('a repeated cursor ends the listing and says so', () => {
  const { page, shown, listings } = catalog();
  page([tool('a')], undefined, 'x');
  page([tool('a')], 'x', 'x');
  expect(shown()).toEqual(['a']);
  expect(listings().tools.problem).toContain('repeated the cursor "x"');
});

test('marks and removals outlast a listing that changes nothing', () => {
  const { page, shown, listings } = catalog();
  page([tool('a'), tool('b'), tool('twin'), tool('twin'), tool('gone')]);
  for (let times = 0; times < 2; times++) {
    page([tool('c'), tool('a'), tool('b', 'edited'), tool('twin'), tool('twin')]);
    expect(shown()).toEqual(['c (new)', 'a', 'b (changed)', 'twin', 'twin #2']);
    expect(listings().tools.removed).toEqual(['gone']);
  }
});

test('a listing that broke off is not what the next is compared with', () => {
  const { page, ask, answer, shown, listings } = catalog();
  page([tool('a'), tool('b')]);
  page([tool('a')], undefined, 'x');
  ask('x');
  answer({ error: { code: -32603, message: 'busy' } });
  expect(listings().tools).toMatchObject({ items: [{ key: 'a' }], removed: [], problem: 'tools/list failed: busy' });
  page([tool('a'), tool('b')]);
  expect(shown()).toEqual(['a', 'b']);
});

test('a listing that Wirebench stopped leaves the whole one on show', () => {
  const { page, ask, fail, listings } = catalog();
  page([tool('a'), tool('b')]);
  const before = structuredClone(listings());
  page([tool('a')], undefined, 'x');
  fail(ask('x'), 'stopped');
  expect(listings()).toEqual(before);
});

test('late replies and the person’s own requests leave the catalog alone', () => {
  const { page, ask, answer, fail, frame, listings } = catalog();
  page([tool('a')]);
  fail(ask(), 'timeout');
  answer({ result: { tools: [tool('late')], nextCursor: 'x' } });
  frame('client', { id: 'own', method: 'tools/list' });
  frame('server', { id: 'own', result: { tools: [] } });
  expect(listings().tools).toMatchObject({ items: [{ key: 'a' }], problem: 'tools/list failed: timeout' });
});

test('a list that a restarted server no longer offers is emptied', () => {
  const { page, ask, answer, restart, listings, views } = catalog();
  ask(undefined, 'prompts/list');
  answer({ result: { prompts: [{ name: 'greet' }] } });
  page([tool('a')]);
  restart();
  page([tool('a')]);
  expect(listings()).toMatchObject({ tools: { items: [{ key: 'a' }] }, prompts: { items: [], removed: ['greet'] } });
  expect(views.definition({ kind: 'prompts', key: 'greet' })).toBeNull();
});

test('however it is paged, a listing replaces the one before it at once, with a key for each entry', () => {
  const entry = fc.constantFrom('a', 'b', 'a #2', '', 'entry #1').map((name) => tool(name));
  fc.assert(
    fc.property(fc.array(fc.array(entry), { minLength: 1 }), (pages) => {
      const { page, shown, listings, views } = catalog();
      page([tool('old')]);
      pages.forEach((tools, n) => {
        expect([shown(), views.definition({ kind: 'tools', key: 'old' })]).toEqual([['old'], expect.any(String)]);
        page(tools, n > 0 ? `${n}` : undefined, n < pages.length - 1 ? `${n + 1}` : undefined);
      });
      const { items, removed } = listings().tools;
      expect(items.map(({ key, name = key }) => name)).toEqual(pages.flat().map(({ name }) => name));
      expect([new Set(shown()).size, removed]).toEqual([items.length, ['old']]);
    }),
    { seed: 1 },
  );
});

test('a second instance does not take over the identity, but a restarted server does', () => {
  const { add, views } = testRecording();
  const start = (conn: number, name: string, fresh?: true) => {
    add({ type: 'frame', conn, from: 'client', auto: true, fresh, text: '{"id":1,"method":"initialize"}' });
    add({ type: 'frame', conn, from: 'server', text: JSON.stringify({ id: 1, result: { serverInfo: { name } } }) });
    return views.catalog({}).identity?.info.name;
  };
  expect([start(1, 'first'), start(2, 'fresh', true)]).toEqual(['first', 'first']);
  expect(start(3, 'restarted')).toBe('restarted');
});

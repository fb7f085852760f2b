import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { completeFilter } from './complete.ts';
import { FILTER_FIELDS } from './fields.ts';
import { parseFilter } from './parse.ts';
import { payloadPattern } from './pattern.ts';
import { quoteValue, termsOf } from './terms.ts';
import { asking, testRecording } from './test-recording.ts';

const SEEDED = { seed: 20260728, numRuns: 300 };

// A search works in slices of time; with the clock stopped, one slice is all of it.
vi.useFakeTimers();

function shop() {
  const { add, frame, call, reply, views } = testRecording();
  const rows: Record<string, number> = {};
  rows.search = call(1, 'search_titles', { arguments: { query: 'cold sea' } });
  reply(1, { text: 'Tromsø' }, 700);
  rows.read = frame('client', { id: 'a', method: 'resources/read', params: { uri: 'book://0' } });
  frame('server', { id: 'a', error: { code: -32602, message: 'No such book' } });
  rows.broken = call(2, 'book_cover', {}, { replays: rows.search });
  reply(2, { isError: true, text: 'x'.repeat(2000) });
  rows.order = call(3, 'order_book');
  reply(3, asking('Which edition?'));
  rows.late = call(4, 'restock');
  add({ type: 'failure', request: rows.late, kind: 'timeout', message: 'Silent for a minute' }, 60_000);
  rows.waiting = call(5, 'restock');
  rows.stderr = add({ type: 'stderr', conn: 1, text: 'cache warmed' });
  rows.log = frame('server', { method: 'notifications/message', params: { level: 'error', data: 'disk' } });
  return (filter: string) =>
    views
      .rows({ from: 0, count: 99, filter })
      .rows.map(({ seq }) => Object.keys(rows).find((name) => rows[name] === seq));
}

describe('a filter', () => {
  it.each([
    ['method:tools/call status:error', 'broken late'],
    ['status:error', 'read broken late'],
    ['status:complete', 'search'],
    ['status:pending,input-required', 'order waiting'],
    ['status:failed', 'late'],
    ['took:>500ms took:<1s', 'search'],
    ['size:>=2kB', 'broken'],
    ['NAME:Restock -status:pending', 'late'],
    ['id:a', 'read'],
    ['id:1', 'search'],
    ['code:-32602', 'read'],
    ['-32602', 'read'],
    ['from:server', 'stderr log'],
    ['-kind:request,notification', 'stderr'],
    ['level:>=warning', 'log'],
    ['level:warning', ''],
    ['at:>1min kind:request', 'waiting'],
    ['is:replay', 'broken'],
    ['book://0', 'read'],
    ['"cold sea" TROMSØ', 'search'],
    ['"sea cold"', ''],
    ['name:restock -silent', 'waiting'],
  ])('%s finds “%s”', (filter, names) => {
    expect(parseFilter(filter).mistake).toBeUndefined();
    expect(shop()(filter).join(' ')).toBe(names);
  });

  it.each([
    ['metod:ping', 'There is no field “metod”'],
    ['status:eror', '“eror” does not fit: status takes one of error,'],
    ['status:constructor', '“constructor” does not fit'],
    ['took:500ms', 'took takes a comparison'],
    ['size:>2ms', '“>2ms” does not fit'],
    ['name:', 'A value is missing: name'],
    ['"cold sea', 'The quote before “cold sea” is not closed'],
    ['é'.repeat(1001), 'past the limit'],
  ])('names the mistake in %.20s, and applies the other terms', (filter, mistake) => {
    expect(parseFilter(filter).mistake).toContain(mistake);
    expect(shop()(`kind:stderr ${filter}`)).toEqual(['stderr']);
  });

  it('parses whatever is typed, and leaves nothing but spaces out of its terms', () => {
    const marks = fc.constantFrom('-', '"', '\\', ',', ' ', ':', '//', '>', '<=', '1e999', 'ms', '(', '[', '*', '\n');
    const field = fc.constantFrom(...FILTER_FIELDS.map(({ name }) => `${name}:`), '__proto__', 'constructor');
    const typed = fc.array(fc.oneof(marks, field, fc.string({ unit: 'binary', maxLength: 3 })));
    const found = shop();
    fc.assert(
      fc.property(typed, (parts) => {
        const filter = parts.join('');
        const covered = termsOf(filter).map(({ start, end }) => filter.slice(start, end));
        expect(covered.join('').replace(/\s/g, '')).toBe(filter.replace(/\s/g, ''));
        expect(found('')).toEqual(expect.arrayContaining(found(filter)));
      }),
      SEEDED,
    );
  });

  it('keeps the rows that pass every term, and a minus keeps the others', () => {
    const fields = FILTER_FIELDS.flatMap(({ name, example, suggestions }) =>
      [example, ...suggestions].map((value) => `${name}:${value}`),
    );
    const term = fc.constantFrom(...fields, 'restock', '"cold sea"', 'book://0', 'disk');
    const found = shop();
    fc.assert(
      fc.property(fc.array(fc.tuple(fc.boolean(), term), { maxLength: 4 }), (terms) => {
        const passes = (row?: string) => terms.every(([negated, each]) => found(each).includes(row) !== negated);
        const filter = terms.map(([negated, each]) => (negated ? `-${each}` : each)).join(' ');
        expect(found(filter)).toEqual(found('').filter(passes));
      }),
      SEEDED,
    );
  });

  it('reads back any quoted value', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'binary' }), fc.string(), (one, other) => {
        const terms = termsOf(`name:${quoteValue(one)} -id:${quoteValue(other)}`);
        expect(terms.map(({ value }) => value)).toEqual([one, other]);
      }),
      SEEDED,
    );
  });

  it('finds any text however JSON escaped it', () => {
    const escape = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
    fc.assert(
      fc.property(fc.string({ unit: 'binary' }), (text) => {
        const json = JSON.stringify(text);
        for (const payload of [text, json, json.replace(/[^ -~]|[<>&]/g, escape), json.replaceAll('/', '\\/')])
          expect(payloadPattern(text).test(payload)).toBe(true);
      }),
      SEEDED,
    );
  });
});

describe('completion', () => {
  const offered = (filter: string, caret = filter.length) =>
    completeFilter(filter, caret, { name: ['order_book', 'two words'] }).map((each) => each.filter);

  it('offers fields, then their values, in place', () => {
    expect(offered('')).toHaveLength(FILTER_FIELDS.length);
    expect(offered('disk -sta')).toEqual(['disk -status:']);
    expect(offered('kind:stderr,no disk', 14)).toEqual(['kind:stderr,notification disk', 'kind:stderr,note disk']);
    expect(offered('name:')).toEqual(['name:order_book ', 'name:"two words" ']);
  });

  it('has only examples and suggestions that parse', () => {
    for (const { name, example, suggestions } of FILTER_FIELDS)
      for (const value of [example, ...suggestions]) expect(parseFilter(`${name}:${value}`).mistake).toBeUndefined();
  });

  it('keeps the caret inside the filter, whatever is typed', () => {
    const typed = fc
      .array(fc.constantFrom('name:', 'kind:', '-', '"', '\\', ',', ' ', 's', ':', '/'))
      .map((parts) => parts.join(''));
    fc.assert(
      fc.property(typed, fc.nat(), (filter, at) => {
        for (const each of completeFilter(filter, at % (filter.length + 1), { name: ['a b'] }))
          expect(each.filter.slice(0, each.caret).trimEnd().endsWith(each.label)).toBe(true);
      }),
      SEEDED,
    );
  });
});

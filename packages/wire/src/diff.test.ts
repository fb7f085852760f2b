import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { align } from './compare/align.ts';
import { canonicalJson } from './compare/canonical.ts';
import { formatPath, parseIgnores } from './compare/path.ts';
import { shownDifference } from './compare/shown.ts';
import { differences } from './diff.ts';
import { jsonText } from './json/arbitrary.ts';
import { indentJson } from './json/edit.ts';

const json = JSON.stringify;
const brief = (left: unknown, right: unknown, ...ignore: string[]) =>
  Array.from(
    differences(json(left), json(right), parseIgnores(ignore)),
    (each) => `${each.left ? '-' : ''}${each.right ? '+' : ''} ${formatPath(each.path)}`,
  );
const rows = (count: number, at = 0) => Array.from({ length: count }, (_, n) => ({ n, text: `row ${n}`, at }));

describe('differences', () => {
  it('ignores layout, key order and how a string is escaped', () => {
    expect([...differences('{"a":"é","b":[1, 2]}', '{ "b": [1,2], "a": "\\u00e9" }')]).toEqual([]);
  });

  it('counts digits that a parser would round away', () => {
    expect([...differences('{"id":9007199254740993,"p":1.10}', '{"id":9007199254740992,"p":1.1}')]).toEqual([
      { path: ['id'], left: '9007199254740993', right: '9007199254740992' },
      { path: ['p'], left: '1.10', right: '1.1' },
    ]);
  });

  it('tells an absent value from null', () => {
    expect([...differences('{"a":null,"l":[1]}', '{"l":[1,2]}')]).toEqual([
      { path: ['a'], left: 'null', right: undefined },
      { path: ['l', 1], left: undefined, right: '2' },
    ]);
  });

  it('looks inside JSON held in text, but never takes that for the JSON itself', () => {
    const held = (json: string) => JSON.stringify(json);
    expect([...differences(held('{"n":1}'), held('{"n":2}'))]).toEqual([{ path: ['n'], left: '1', right: '2' }]);
    expect([...differences(held('{"n":1}'), '{"n":1}')]).toHaveLength(1);
  });

  it('finds none exactly when the canonical texts are equal', () => {
    fc.assert(
      fc.property(jsonText, jsonText, (a, b) => {
        expect([...differences(a, indentJson(canonicalJson(a)))]).toEqual([]);
        expect(JSON.parse(canonicalJson(a))).toEqual(JSON.parse(a));
        expect([...differences(a, b)].length === 0).toBe(canonicalJson(a) === canonicalJson(b));
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  it('reports one inserted, removed or changed row of 50,000 as one difference each', () => {
    const before = rows(50_000);
    const after = [{ n: -1 }, ...before.with(30_000, { n: 30_000, text: 'new', at: 0 }).toSpliced(40_000, 1)];
    expect(brief(before, after)).toEqual(['+ .[0]', '-+ .[30001].text', '- .[40000]']);
  });

  it('still knows an item that has changed, by what is not ignored, by its id or by its shape', () => {
    expect(brief(rows(50, 1).slice(1), rows(50, 2), 'at')).toEqual(['+ .[0]']);
    expect(
      brief(
        [{ id: 2, at: 1 }],
        [
          { id: 1, at: 2 },
          { id: 2, at: 2 },
        ],
      ),
    ).toEqual(['+ .[0]', '-+ .[1].at']);
    expect(brief([{ text: 'a' }], [{ data: '' }, { text: 'b' }])).toEqual(['+ .[0]', '-+ .[1].text']);
  });

  it('ignores a name at any depth, and a dotted path from the top or from the result', () => {
    const reply = (at: number) => ({ result: { at, text: json({ at }) } });
    expect(brief(reply(1), reply(2), 'at')).toEqual([]);
    expect(brief(reply(1), reply(2), '.at')).toEqual(['-+ .result.text.at']);
    expect(brief(reply(1), reply(2), '.result.text.at')).toEqual(['-+ .result.at']);
  });

  it('goes to any depth', () => {
    const deep = (leaf: number) => `${'[{"a":'.repeat(20_000)}${leaf}${'}]'.repeat(20_000)}`;
    expect(Array.from(differences(deep(1), deep(2)), ({ path }) => path.length)).toEqual([40_000]);
  });
});

describe('align', () => {
  const shared = (a: number[], b: number[]) =>
    a.reduce(
      (above, item) =>
        b.reduce(
          (row, other, at) => [
            ...row,
            Math.max(row[at] ?? 0, above[at + 1] ?? 0, item === other ? (above[at] ?? 0) + 1 : 0),
          ],
          [0],
        ),
      [0],
    )[b.length] ?? 0;

  it('matches as many equal items as can be matched in order', () => {
    const list = fc.array(fc.nat(3), { maxLength: 14 });
    fc.assert(
      fc.property(list, list, (a, b) => {
        const pairs = [...align(a, b).entries()].filter(([, other]) => other >= 0);
        expect(pairs.every(([at, other], n) => a[at] === b[other] && other > (pairs[n - 1]?.[1] ?? -1))).toBe(true);
        expect(pairs).toHaveLength(shared(a, b));
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  it('keeps its place through thousands of edits', () => {
    const all = Array.from({ length: 30_000 }, (_, n) => n);
    const kept = all.filter((n) => n % 3 > 0);
    expect([...align(kept, all)]).toEqual(kept);
  });
});

describe('a shown difference', () => {
  const shown = (left: string, right: string) => shownDifference({ path: [], left: json(left), right: json(right) });

  it('is cut around the first character that differs', () => {
    const { left, right } = shown(`${'a'.repeat(9000)}X${'b'.repeat(9000)}`, `${'a'.repeat(9000)}Y${'b'.repeat(9000)}`);
    expect([left, right]).toEqual([
      expect.stringMatching(/^…a{50}Xb{149}…$/),
      expect.stringMatching(/^…a{50}Yb{149}…$/),
    ]);
  });

  it('names the lines that differ in a long text', () => {
    expect(shown('a\nb\nc\nd', 'new\na\nb\nC\nd').lines?.first).toMatchObject([
      { left: undefined, rightLine: 1, right: 'new' },
      { leftLine: 3, left: 'c', rightLine: 4, right: 'C' },
    ]);
  });
});

import { describe, expect, it } from 'vitest';
import { differences } from './diff.ts';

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
});

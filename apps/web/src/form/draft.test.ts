import { describe, expect, test } from 'vitest';
import { type Draft, draftFromJson, draftJson, draftText, draftValue, newDraft } from './draft.ts';
import { type Member, stringValue, UNSET, type Value } from './value.ts';

const tool = (properties: string, required: string[] = []) =>
  `{"type":"object","properties":{${properties}},"required":${JSON.stringify(required)}}`;
const fresh = (schema: string, defaults: Draft['defaults'] = 'required') =>
  draftJson(newDraft(schema, defaults), schema);
const holding = (...members: Member[]): Draft => ({
  kind: 'form',
  defaults: 'required',
  value: { kind: 'object', members },
});
const number = (text: string): Value => ({ kind: 'number', text });

describe('a new draft', () => {
  const schema = tool('"9":{"default":1.50},"b":{"default":true},"1":{"const":18446744073709551615}', ['1', '9']);

  test('holds required defaults and constants, in the order and digits of the schema', () => {
    expect(fresh(schema)).toEqual({ text: '{"9":1.50,"1":18446744073709551615}' });
  });

  test('holds every default for a question', () => {
    expect(fresh(schema, 'all')).toEqual({ text: '{"9":1.50,"b":true,"1":18446744073709551615}' });
  });

  test('holds no null for a question, whose answer cannot have one', () => {
    expect(fresh(tool('"a":{"default":null},"b":{"default":0}'), 'all')).toEqual({ text: '{"b":0}' });
  });

  test('holds a required object only for the defaults inside it', () => {
    const nested = tool(`"a":${tool('"x":{"default":1}', ['x'])},"b":${tool('"x":{"default":1}')}`, ['a', 'b']);
    expect(fresh(nested)).toEqual({ text: '{"a":{"x":1}}' });
  });

  test('follows a default into the properties that it makes required', () => {
    const conditional = `{"properties":{"mode":{"default":"zip"}},"required":["mode"],
      "if":{"properties":{"mode":{"const":"zip"}}},"then":{"properties":{"level":{"default":6}},"required":["level"]}}`;
    expect(fresh(conditional)).toEqual({ text: '{"mode":"zip","level":6}' });
  });

  test.each(['', '{', '5', 'null', '[]', 'false', '{"$ref":"#"}', tool('"a":{"$ref":"#"}', ['a'])])(
    'is an empty object for the schema %j',
    (broken) => expect(fresh(broken)).toEqual({ text: '{}' }),
  );

  test('stays small when required references multiply', () => {
    const level = (next: number) =>
      tool(`"v":{"default":1},"l":{"$ref":"#/d/${next}"},"r":{"$ref":"#/d/${next}"}`, ['v', 'l', 'r']);
    const bomb = `{"$ref":"#/d/0","d":[${Array.from({ length: 60 }, (_, index) => level(index + 1)).join()},true]}`;
    expect(draftText(newDraft(bomb, 'required'), bomb).length).toBeLessThan(100_000);
  });
});

describe('a stored draft', () => {
  const before = tool('"version":{"const":"v1"},"query":{"type":"string"}', ['version']);

  test('takes its defaults from the schema of today and keeps what the person typed', () => {
    const typed = holding({ key: 'query', value: stringValue('fern') });
    const stored: Draft = { ...typed, kind: 'form', value: draftValue(typed, before) };
    const after = tool('"version":{"const":"v2"},"limit":{"default":5}', ['version', 'limit']);
    expect(draftJson(stored, before)).toEqual({ text: '{"version":"v1","query":"fern"}' });
    expect(draftJson(stored, after)).toEqual({ text: '{"version":"v2","limit":5,"query":"fern"}' });
  });

  test('leaves out a required default that the person unset', () => {
    expect(draftJson(holding({ key: 'version', value: UNSET }), before)).toEqual({ text: '{}' });
  });

  test('gains nothing when it was written as JSON', () => {
    expect(draftJson(draftFromJson('{"query": 1.0}'), before)).toEqual({ text: '{"query":1.0}' });
  });
});

describe('what is not JSON yet', () => {
  test.each(['1e', '-', '007', 'true', '1,"b":2'])(
    '%j in a number box is a problem, and shows in the editor',
    (text) => {
      const draft = holding({ key: 'a', value: number(text) });
      expect(draftJson(draft, '{}')).toEqual({ problem: 'a: Not a JSON number' });
      expect(draftText(draft, '{}')).toBe(`{"a":${text}}`);
    },
  );

  test('a blank row is left out at the end of a list, and is a problem before another', () => {
    const list = (...items: Value[]) => draftJson(holding({ key: 'a', value: { kind: 'array', items } }), '{}');
    expect(list(number('1'), UNSET)).toEqual({ text: '{"a":[1]}' });
    expect(list(UNSET, number('1'))).toEqual({ problem: 'a[0]: Empty, but a later item is set' });
  });

  test('broken text from the editor reaches the form as it is', () => {
    const draft = draftFromJson('{"a":\n');
    expect(draftJson(draft, '{}')).toEqual({ problem: expect.stringContaining('Not JSON') });
    expect(draftValue(draft, '{}')).toEqual({ kind: 'json', text: '{"a":\n' });
  });
});

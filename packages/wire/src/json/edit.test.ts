import fc from 'fast-check';
import { expect, test } from 'vitest';
import { jsonObjectText, jsonText } from './arbitrary.ts';
import { compactJson, indentJson, objectText, oneLineJson, setAt } from './edit.ts';
import { entriesAt, textAt } from './spans.ts';
import { asObject, isObject } from './values.ts';

fc.configureGlobal({ seed: 1, numRuns: 500 });

const path = fc.array(fc.constantFrom('a', 'b', '1', '__proto__', 'new "key"'), { minLength: 1, maxLength: 3 });

function setParsed(value: unknown, [key, ...rest]: string[], leaf: unknown): unknown {
  if (key === undefined) return leaf;
  const members = new Map(Object.entries(asObject(value)));
  if (leaf === undefined && !(isObject(value) && members.has(key))) return value;
  const inner = setParsed(members.get(key), rest, leaf);
  if (inner === undefined) members.delete(key);
  else members.set(key, inner);
  return Object.fromEntries(members);
}

test('setting and removing agree with the same change to the parsed value', () => {
  fc.assert(
    fc.property(
      fc.oneof(jsonObjectText, jsonText),
      path,
      fc.option(jsonText, { nil: undefined }),
      (text, keys, value) => {
        const changed = setAt(text, keys, value);
        expect(JSON.parse(changed)).toEqual(setParsed(JSON.parse(text), keys, value && JSON.parse(value)));
        expect(textAt(changed, keys)).toBe(value?.trim());
      },
    ),
  );
});

test('the other members stay as they were written', () => {
  fc.assert(
    fc.property(jsonObjectText, path, fc.option(jsonText, { nil: undefined }), (text, keys, value) => {
      const others = (each: string) => entriesAt(each).filter(([key]) => key !== keys[0]);
      expect(others(setAt(text, keys, value))).toEqual(others(text));
    }),
  );
});

test('an object is built from its entries, without those that have no value', () => {
  fc.assert(
    fc.property(jsonObjectText, (text) => {
      expect(entriesAt(objectText([['unset', undefined], ...entriesAt(text)]))).toEqual(entriesAt(text));
    }),
  );
});

test('laying out changes only the space between tokens', () => {
  fc.assert(
    fc.property(jsonText, (text) => {
      const tokens = text.replace(/("(?:[^"\\]|\\.)*")|\s+/g, '$1');
      expect(compactJson(text)).toBe(tokens);
      expect(compactJson(indentJson(text))).toBe(tokens);
      expect(oneLineJson(text)).toBe(/[\r\n]/.test(text) ? tokens : text);
    }),
  );
});

test('indenting matches JSON.stringify', () => {
  fc.assert(
    fc.property(fc.jsonValue(), (value) => {
      expect(indentJson(JSON.stringify(value))).toBe(JSON.stringify(value, null, 2));
    }),
  );
});

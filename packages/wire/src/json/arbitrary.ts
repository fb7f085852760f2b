// For tests: JSON text as servers really write it, with any spacing, needless escapes, long numbers and duplicate keys.
// oxlint-disable-next-line no-restricted-imports -- only tests import this file
import fc from 'fast-check';

const space = fc.constantFrom('', '', '', ' ', '\n  ', '\t', '\r\n');
const padded = (inner: fc.Arbitrary<string>) => fc.tuple(space, inner, space).map((parts) => parts.join(''));

const piece = fc.constantFrom(
  ...Array.from('abu09é漢😀 ,:[]{}'),
  '\\"',
  '\\\\',
  '\\n',
  '\\/',
  '\\u0061',
  '\\ud83d\\ude00',
);
export const jsonString = fc.array(piece, { maxLength: 12 }).map((pieces) => `"${pieces.join('')}"`);

const key = fc.oneof(jsonString, fc.constantFrom('"a"', '"\\u0061"', '"b"', '"2"', '"1"', '"__proto__"'));
const scalar = fc.constantFrom('0', '-0', '1.0', '-2.5E+3', '12345678901234567890', 'true', 'false', 'null');

const { value, object } = fc.letrec<{ value: string; array: string; object: string }>((tie) => {
  const list = (item: fc.Arbitrary<string>) =>
    fc.tuple(fc.array(item, { maxLength: 5 }), space).map(([items, blank]) => items.join(',') || blank);
  return {
    value: padded(
      fc.oneof({ maxDepth: 4, depthSize: 'large' }, fc.oneof(scalar, jsonString), tie('array'), tie('object')),
    ),
    array: list(tie('value')).map((items) => `[${items}]`),
    object: list(fc.tuple(padded(key), tie('value')).map((member) => member.join(':'))).map((items) => `{${items}}`),
  };
});

export const jsonText = value;
export const jsonObjectText = padded(object);

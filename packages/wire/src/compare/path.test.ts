import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatPath, InvalidPath, parsePath, valuesAt } from './path.ts';

const DOCUMENT = `{"rows":[{"id":1.0,"a b":{"id":2}},{"id":3}],"text":${JSON.stringify('{"id":12345678901234567890}')}}`;
const found = (path: string) => Array.from(valuesAt(DOCUMENT, parsePath(path)), ({ text }) => text);

describe('paths', () => {
  it('reads back any path that it prints', () => {
    const path = fc.array(
      fc.oneof(fc.nat(), fc.string({ unit: 'binary' }), fc.constantFrom('*', '**', 'a', '$', '..')),
    );
    fc.assert(
      fc.property(path, (steps) => {
        expect(parsePath(formatPath(steps))).toEqual(steps);
      }),
      { seed: 1 },
    );
  });

  it.each([
    ['.rows[0].id', ['1.0']],
    ['$.rows.1.id', ['3']],
    ["rows[0]['a b'].id", ['2']],
    ['.rows[*].id', ['1.0', '3']],
    ['.rows[].*.id', ['2']],
    ['..id', ['1.0', '2', '3', '12345678901234567890']],
    ['rows.**.id', ['1.0', '2', '3']],
    ['.text.id', ['12345678901234567890']],
    ['.rows[2]', []],
  ])('finds %s', (path, values) => expect(found(path)).toEqual(values));

  it.each(['', '/rows/0', '.rows[', '.rows[0]id', '.a b', '.rows.', '.ro*', '...a', '["\\x"]'])('refuses %j', (path) =>
    expect(() => parsePath(path)).toThrow(InvalidPath),
  );
});

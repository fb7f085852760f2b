import fc from 'fast-check';
import { expect, test } from 'vitest';
import { jsonText } from './arbitrary.ts';
import {
  childrenAt,
  childrenOf,
  entriesAt,
  type JsonPath,
  kindOf,
  nestsDeeperThan,
  rootSpan,
  type Span,
  sliceOf,
  spanAt,
  stringOf,
  textAt,
  valueEnd,
} from './spans.ts';

fc.configureGlobal({ seed: 1, numRuns: 500 });

function rebuild(text: string, span: Span): unknown {
  const kind = kindOf(text, span);
  const children = childrenOf(text, span);
  if (kind === 'array') return children.map((child) => rebuild(text, child));
  if (kind === 'object') return Object.fromEntries(children.map((child) => [child.key, rebuild(text, child)]));
  if (kind === 'string') return stringOf(text, span);
  if (kind === 'number') return Number(sliceOf(text, span));
  return kind === 'null' ? null : sliceOf(text, span) === 'true';
}

function* walk(value: unknown, path: JsonPath = []): Generator<[JsonPath, unknown]> {
  yield [path, value];
  if (typeof value !== 'object' || value === null) return;
  for (const [key, inner] of Object.entries(value))
    yield* walk(inner, [...path, Array.isArray(value) ? Number(key) : key]);
}

test('spans describe the value that JSON.parse finds', () => {
  fc.assert(
    fc.property(jsonText, (text) => {
      const span = rootSpan(text);
      expect(valueEnd(text, span.start)).toBe(span.end);
      expect(rebuild(text, span)).toEqual(JSON.parse(text));
    }),
  );
});

test('every path leads to the text of its value, and of duplicate keys to the last', () => {
  fc.assert(
    fc.property(jsonText, (text) => {
      for (const [path, value] of walk(JSON.parse(text))) {
        expect(JSON.parse(textAt(text, path) ?? '')).toEqual(value);
        expect(childrenAt(text, path)).toEqual(childrenOf(text, spanAt(text, path)));
        expect(textAt(text, [...path, 'absent'])).toBeUndefined();
      }
    }),
  );
});

test('a path is lost where a later duplicate does not have it', () => {
  expect(textAt('{"a":{"b":1},"a":{}}', ['a', 'b'])).toBeUndefined();
  expect(childrenAt('{"a":{"b":[1]},"a":2}', ['a', 'b'])).toEqual([]);
});

test('depth counts brackets, but not those in strings', () => {
  const depthOf = (text: string, span: Span): number =>
    /object|array/.test(kindOf(text, span))
      ? 1 + Math.max(0, ...childrenOf(text, span).map((child) => depthOf(text, child)))
      : 0;
  fc.assert(
    fc.property(jsonText, fc.nat(5), (text, limit) => {
      expect(nestsDeeperThan(text, limit)).toBe(depthOf(text, rootSpan(text)) > limit);
    }),
  );
});

test('entries keep their digits, order and duplicates', () => {
  expect(entriesAt('{"x": {"2": 1.0, "1": 12345678901234567890, "2": "\\/"}}', ['x'])).toEqual([
    ['2', '1.0'],
    ['1', '12345678901234567890'],
    ['2', '"\\/"'],
  ]);
});

test('a scan of text that was cut short stays inside it', () => {
  fc.assert(
    fc.property(jsonText, fc.nat(), (whole, cut) => {
      const text = whole.trim().slice(0, 1 + (cut % whole.length));
      expect(valueEnd(text, 0)).toBeLessThanOrEqual(text.length);
    }),
  );
});

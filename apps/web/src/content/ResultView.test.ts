import fc from 'fast-check';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { ResultView } from './ResultView.tsx';

/** The text of the first render, in which no effect has run and nothing has loaded. */
function shown(method: string, result: unknown): string {
  const text = typeof result === 'string' ? result : JSON.stringify(result);
  const view = createElement(ResultView, { method, text, path: [], onOpenResource() {} });
  return renderToStaticMarkup(view)
    .replace(/<[^>]*>/g, '')
    .replaceAll('&quot;', '"');
}

const call = (text: string, structuredContent: unknown) =>
  shown('tools/call', { content: [{ type: 'text', text }], structuredContent });

// Objects with the protocol's keys in any arrangement. Each MARK becomes a word of its own, which must be on show.
const KEYS =
  'text data blob uri name title description mimeType id toolUseId input role size isError priority lastModified other';
const TYPES = ['text', 'image', 'audio', 'resource', 'resource_link', 'tool_use', 'tool_result', 'new'];
const { shape } = fc.letrec<{ shape: unknown; inner: unknown }>((tie) => ({
  inner: fc.oneof(
    { maxDepth: 2 },
    fc.constantFrom('MARK', null, 7),
    tie('shape'),
    fc.array(tie('shape'), { maxLength: 2 }),
  ),
  shape: fc
    .tuple(
      fc.constantFrom(...TYPES),
      fc.dictionary(fc.constantFrom(...KEYS.split(' ')), fc.constantFrom('MARK', 'MARK', ['MARK'], true)),
      fc.dictionary(fc.constantFrom('content', 'resource', 'annotations', 'structuredContent'), tie('inner'), {
        maxKeys: 2,
      }),
    )
    .map(([type, leaves, branches]) => ({ type, ...leaves, ...branches })),
}));

test.each([
  ['tools/call', 'content'],
  ['resources/read', 'contents'],
  ['prompts/get', 'messages'],
])('no value in a result of %s is dropped, however malformed', (method, key) => {
  fc.assert(
    fc.property(shape, (item) => {
      let marks = 0;
      const text = JSON.stringify({ [key]: [item], extra: 'MARK' }).replaceAll('MARK', () => `mark-${marks++}!`);
      fc.pre(text.length < 1200);
      const page = shown(method, text);
      for (let mark = 0; mark < marks; mark++) expect(page).toContain(`mark-${mark}!`);
    }),
    { seed: 1, numRuns: 400 },
  );
});

test.each(['null', '[1.0]', '{"content":"words"}', '{"resultType":"input_required"}'])(
  '%s is shown as JSON',
  (result) => {
    expect(shown('tools/call', result).replaceAll(' ', '')).toContain(result);
  },
);

test('of duplicate keys the last is the content, and the first is shown too', () => {
  expect(shown('tools/call', '{"content":[{"type":"text","text":"first","text":"last"}]}')).toMatch(
    /last.*"text": "first"/,
  );
});

test.each([null, false, 0, '', []])('structured content may be %j', (structuredContent) => {
  expect(call('words', structuredContent)).toContain(`Structured contentCopy${JSON.stringify(structuredContent)}`);
});

test('text that repeats the structured content is folded, whatever its spacing and escapes', () => {
  expect(call('{\n "city": "Troms\\u00f8"\n}', { city: 'Tromsø' })).toContain('Text: the same JSON');
  expect(call('[1, 2]', { result: [1, 2] })).toContain('Text: the same JSON');
  expect(call('only words', { result: 'only words' })).toMatch(/only wordsStructured content: the same text$/);
});

test.each(['{"a":2}', '{"a":1.0}', '{"a":1} and more', '{"a":1', '{"a":"1"}', '{"b":1}'])(
  '%s does not repeat {"a":1}',
  (text) => {
    expect(call(text, { a: 1 })).not.toContain('the same');
  },
);

test('JSON in text that is nested past the limit stays text', () => {
  expect(call('['.repeat(5000) + ']'.repeat(5000), undefined)).toMatch(/^TextCopy\[{5000}/);
});

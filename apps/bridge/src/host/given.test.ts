import { type Errand, textOfParts } from '@wirebench/wire';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GIVEN_LIMITS, givenOf } from './given.ts';

const given = (result: unknown, kind: Errand['kind'] = 'call') =>
  givenOf(kind, JSON.stringify({ result }), (text) => text.replaceAll('hunter22', '[masked]'));
const text = (words: string, audience?: string[]) => ({ type: 'text', text: words, annotations: { audience } });

test('a block for the user alone is left out, and is not replaced by structuredContent', () => {
  const content = [text('both', ['user', 'assistant']), text('private', ['user']), text('plain')];
  expect(textOfParts(given({ content }).parts)).toBe('both\n\nplain');
  const hidden = given({ content: [text('private', ['user'])], structuredContent: { words: 'private' } });
  expect(textOfParts(hidden.parts)).toBe('[The result was shown to the person only.]');
  expect(hidden.notes).toHaveLength(2);
});

test('structuredContent stands in for missing content, with its digits', () => {
  const reply = '{"result":{"content":[],"structuredContent":{"id": 9007199254740993},"_meta":{"a":1}}}';
  expect(givenOf('call', reply, String).parts).toEqual([{ type: 'text', text: '{"id":9007199254740993}' }]);
});

test('an error gives its message without its data, and one that asks for a visit gives neither', () => {
  const error = (code: number) => JSON.stringify({ error: { code, message: 'See https://a.example', data: 'more' } });
  expect([-32602, -32042].map((code) => textOfParts(givenOf('call', error(code), String).parts))).toEqual([
    'The server refused with error -32602: See https://a.example',
    'The server refused with error -32042: the person must first visit a page.',
  ]);
});

test('a huge result is cut after its secrets are hidden, and both model and person are told', () => {
  const { parts, notes } = given({
    content: [text(`${'x'.repeat(GIVEN_LIMITS.characters - 4)}hunter22`), text('more')],
  });
  expect(textOfParts(parts).slice(GIVEN_LIMITS.characters - 5)).toBe(
    'x[mas\n\n[The host cut this short, by 8 characters.]',
  );
  expect(notes).toEqual([expect.stringContaining('50,000 characters')]);
  expect(given({ content: Array.from({ length: 5000 }, () => text('x')) }).parts).toHaveLength(GIVEN_LIMITS.parts + 1);
});

test('media goes through within its limit, text in a blob is read, and other bytes are described', () => {
  const image = (bytes: number) => ({
    type: 'image',
    mimeType: 'image/png',
    data: Buffer.alloc(bytes).toString('base64'),
  });
  expect(given({ content: [image(3), image(GIVEN_LIMITS.mediaBytes)] }).parts).toEqual([
    { type: 'media', mimeType: 'image/png', base64: 'AAAA' },
    { type: 'text', text: '[The host left out 1 media block.]' },
  ]);
  const blob = btoa('key=hunter22');
  const contents = ['text/plain', 'application/zip'].map((mimeType) => ({ uri: 'a:b', mimeType, blob }));
  expect(textOfParts(given({ contents }, 'resource').parts)).toBe(
    'The resource a:b:\nkey=[masked]\n\nThe resource a:b:\n\n[12 B of application/zip, which cannot be shown]',
  );
});

test('any result at all gives the model something', () => {
  const field = fc.constantFrom('type', 'text', 'resource', 'content', 'role', 'annotations', 'blob', 'mimeType');
  const blocks = fc.array(fc.dictionary(field, fc.oneof(fc.jsonValue(), fc.constantFrom('text', 'image', 'resource'))));
  fc.assert(
    fc.property(fc.constantFrom('call', 'prompt', 'resource'), fc.oneof(blocks, fc.jsonValue()), (kind, list) => {
      expect(given({ content: list, contents: list, messages: list }, kind).parts).not.toEqual([]);
    }),
    { seed: 1, numRuns: 200 },
  );
});

import { expect, test } from 'vitest';
import { FieldSchema } from '../typed-text.ts';

const $defs = {
  'a/b c': { type: 'integer' },
  anchored: { $anchor: 'here', type: 'integer' },
  inner: { $id: 'inner.json', $ref: '#/$defs/own', $defs: { own: { type: 'integer' } } },
  annotated: { id: 'Annotated', $ref: '#/$defs/anchored' },
};
const typesBehind = ($ref: string) =>
  new FieldSchema({ $id: 'https://a.example/s', type: 'object', properties: { n: { $ref } }, $defs }).property('n')
    .types;

test.each(['#/$defs/a~1b%20c', '#here', 'inner.json', 'https://a.example/s#here', '#/$defs/annotated'])(
  'a field is typed through %s',
  (ref) => expect(typesBehind(ref)).toEqual(['integer']),
);

test.each(['#nowhere', '#/$defs/constructor', 'https://b.example/s'])('%s says nothing of a field', (ref) =>
  expect(typesBehind(ref)).toEqual([]),
);

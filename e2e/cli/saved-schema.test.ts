import { readFileSync } from 'node:fs';
import { type Schema, Validator } from '@cfworker/json-schema';
import { SavedFile } from '@wirebench/engine';
import { expect, test } from 'vitest';

const shipped = new URL('../../dist/saved-calls.schema.json', import.meta.url);
const validator = new Validator(JSON.parse(readFileSync(shipped, 'utf8')) as Schema, '7');
const docs = readFileSync(new URL('../../docs/replay.md', import.meta.url), 'utf8');

const FULL = {
  $schema: 'saved-calls.schema.json',
  wirebench: 1,
  description: 'All of it',
  ignore: ['at'],
  calls: [
    {
      name: 'a',
      description: 'One call',
      method: 'tools/call',
      params: {},
      answers: [{ key: 'k', question: {}, answer: {} }],
      ignore: ['.result.id'],
      expect: { result: {}, equals: { a: 1 }, matches: { a: 'b' }, isError: false, noFindings: true, withinMs: 5 },
    },
  ],
};
const VALUES = [undefined, null, true, false, 0, 1, 1.5, -1, '', ' ', 'text', [], [1], ['a'], {}, { a: 'b' }];

/** The value with each of its parts in turn replaced by each of VALUES, and with members added to each object. */
function* mutations(value: unknown): Generator {
  yield* VALUES;
  if (Array.isArray(value)) for (const changed of mutations(value[0])) yield changed === undefined ? [] : [changed];
  else if (typeof value === 'object' && value !== null) {
    yield* ['owner', 'x-error'].map((name) => ({ ...value, [name]: {} }));
    if ('result' in value) yield* [{ ...value, error: {} }, { error: {} }];
    for (const [name, member] of Object.entries(value))
      for (const changed of mutations(member)) yield { ...value, [name]: changed };
  }
}

function reads(text: string): boolean {
  try {
    new SavedFile('calls.json').parse(text);
    return true;
  } catch {
    return false;
  }
}

test('the reader and the shipped schema agree on every change to a full file', () => {
  const texts = [FULL, ...mutations(FULL)].flatMap((each) => JSON.stringify(each) ?? []);
  const valid = (text: string) => validator.validate(JSON.parse(text)).valid;
  expect(texts.filter((text) => reads(text) !== valid(text))).toEqual([]);
  expect(texts.filter(reads).length).toBeGreaterThan(50);
  expect(texts.filter((text) => !reads(text)).length).toBeGreaterThan(200);
});

test('the example in the manual is valid', () => {
  const { source, notes } = new SavedFile('replay.md').parse(/```jsonc\n(.*?)```/s.exec(docs)?.[1]);
  expect([notes, validator.validate(JSON.parse(source.root ? source.json(source.root) : '')).errors]).toEqual([[], []]);
});

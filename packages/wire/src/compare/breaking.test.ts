import { describe, expect, it } from 'vitest';
import { breakingReasons } from './breaking.ts';

const reasons = (field: string, before: unknown, after: unknown) =>
  breakingReasons(JSON.stringify({ [field]: before }), JSON.stringify({ [field]: after }), [field]);
const object = (properties: object, more: object = {}) => ({ type: 'object', properties, ...more });
const [text, whole] = [{ type: 'string' }, { type: 'integer' }];
const closed = { additionalProperties: false };
const tagged = (kind: string, more: object = {}) =>
  object({ kind: { const: kind }, [kind]: text, ...more }, { required: ['kind', kind] });

/** A schema for the argument `a`, a narrower one, and what is said of going from the first to the second. */
const NARROWED: [wide: unknown, narrow: unknown, said: string][] = [
  [{ type: ['string', 'null'] }, text, 'a no longer takes null'],
  [{ anyOf: [text, { type: 'number' }] }, text, 'a no longer takes numbers'],
  [{ type: 'number' }, whole, 'a no longer takes fractions'],
  [{}, { type: 'object' }, 'a no longer takes arrays, strings, numbers, true, false or 1 more'],
  [text, { enum: ['x', 'y'] }, 'a now takes only "x" or "y"'],
  [{ enum: ['x', 'y', 'z'] }, { oneOf: [{ const: 'x' }, { const: 'y' }] }, 'a no longer takes "z"'],
  [{ ...whole, maximum: 100 }, { ...whole, maximum: 50 }, 'a now has maximum 50, where it had maximum 100'],
  [
    { type: 'number', minimum: 0 },
    { type: 'number', exclusiveMinimum: 0 },
    'a now has exclusiveMinimum 0, where it had minimum 0',
  ],
  [{ ...whole, multipleOf: 2 }, { ...whole, multipleOf: 4 }, 'a now has multipleOf 4, where it had multipleOf 2'],
  [text, { ...text, minLength: 1 }, 'a now has minLength 1'],
  [text, { ...text, pattern: '^(a+)+$' }, 'a now has pattern ^(a+)+$'],
  [{ type: 'array' }, { type: 'array', uniqueItems: true }, 'a now has uniqueItems true'],
  [{ items: object({}) }, { items: object({}, { required: ['b c'] }) }, 'a[*]["b c"] is now required'],
  [{ prefixItems: [text, { type: 'number' }] }, { prefixItems: [text, whole] }, 'a[1] no longer takes fractions'],
  [object({}), { allOf: [object({}), { required: ['b'] }] }, 'a.b is now required'],
  [object({ b: text }, closed), object({}, closed), 'a.b is no longer accepted'],
  [object({}), object({}, closed), 'a no longer takes anything that it does not declare'],
  [
    { oneOf: ['x', 'y', 'z'].map((kind) => tagged(kind)) },
    { oneOf: [tagged('y'), tagged('x')] },
    'a.kind no longer takes "z"',
  ],
  [
    { anyOf: [tagged('x'), tagged('y', { n: { type: 'number' } })] },
    { anyOf: [tagged('y', { n: whole }), tagged('x')] },
    'a.n no longer takes fractions',
  ],
];

describe('breaking changes', () => {
  it.each(NARROWED)('finds that %j became %j, and for an output the reverse', (wide, narrow, said) => {
    const [a, b] = [object({ a: wide }), object({ a: narrow })];
    expect(reasons('inputSchema', a, b)).toEqual([`Argument ${said}.`]);
    expect(reasons('inputSchema', b, a)).toEqual([]);
    expect(reasons('outputSchema', a, b)).toEqual([]);
    expect(reasons('outputSchema', b, a)).toEqual([expect.stringMatching(/^Output a/)]);
  });

  it.each([
    [object({ a: text }), object({ a: { ...text, description: 'A', default: 'x', minLength: 0 }, b: whole })],
    [object({ a: text }), object({})],
    [{}, object({ a: text })],
    [object({ a: text }), object({ a: { $ref: '#/$defs/t' } }, { $defs: { t: text } })],
    [object({ a: text }), object({ a: { $ref: '#t' } }, { $defs: { t: { ...text, $anchor: 't' } } })],
    [object({ a: { ...whole, exclusiveMinimum: 0 } }), object({ a: { ...whole, minimum: 1 } })],
    [object({ a: { enum: [1, 2] } }), object({ a: { type: 'number', minimum: 1, maximum: 2 } })],
    [object({ a: { type: 'boolean' } }), object({ a: { enum: [true, false] } })],
    [object({ a: { multipleOf: 0.3 } }), object({ a: { multipleOf: 0.1 } })],
    [object({}, { required: ['a'] }), { anyOf: [{ required: ['b'] }, { required: ['a'] }] }],
  ])('lets %j become %j', (before, after) => expect(reasons('inputSchema', before, after)).toEqual([]));

  it('follows references that recur, and names the place once', () => {
    const tree = (required: string[]) =>
      object(
        { root: { $ref: '#/$defs/node' } },
        { $defs: { node: object({ kids: { items: { $ref: '#/$defs/node' } } }, { required }) } },
      );
    expect(reasons('inputSchema', tree([]), tree(['id']))).toEqual(['Argument root.id is now required.']);
  });

  it('gives up on a schema whose choices multiply without end, and says so', () => {
    const choices = (more: object) => ({
      allOf: Array.from({ length: 40 }, (_, n) => ({ anyOf: [{ required: [`a${n}`] }, { required: [`b${n}`] }] })),
      ...more,
    });
    expect(reasons('inputSchema', choices({}), choices({ required: ['c'] }))).toEqual([
      expect.stringContaining('too complex'),
    ]);
  });

  it('knows a prompt’s required arguments, a lost output schema and a tool that now needs a task', () => {
    expect(reasons('arguments', [{ name: 'a' }], [{ name: 'a', required: true }, { name: 'b' }])).toEqual([
      'Argument a is now required.',
    ]);
    expect(reasons('outputSchema', object({}), undefined)).toEqual(['The output no longer has a schema.']);
    expect(reasons('outputSchema', undefined, object({}))).toEqual([]);
    expect(reasons('execution', undefined, { taskSupport: 'required' })).toHaveLength(1);
  });
});

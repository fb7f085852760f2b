// The schemas of the form tests, as text, by the name of the tool that has each.
import { compactJson } from '@wirebench/wire';
import cases from '../fixtures/forms.json' with { type: 'json' };

export const FORM_CASES = cases.map(({ inputSchema, ...rest }) => ({ ...rest, schema: JSON.stringify(inputSchema) }));

const text = { type: 'string' };
const tool = (properties: object, rest: object = {}) => JSON.stringify({ type: 'object', properties, ...rest });
const numbered = (count: number, schema: (index: number) => object) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`p${index}`, schema(index)]));
const titled = (...names: string[]) => names.map((title) => ({ const: `#${title[0]}`, title }));

const shape = {
  oneOf: [
    { title: 'Circle', type: 'object', properties: { radius: { type: 'number' } }, required: ['radius'] },
    { title: 'Square', type: 'object', properties: { side: { type: 'number' } }, required: ['side'] },
  ],
};

export const SCHEMAS = {
  order: tool(
    {
      isbn: { ...text, pattern: '^\\d{13}$', description: 'The ISBN of the title.' },
      copies: { type: 'integer', minimum: 1, maximum: 100 },
      note: { type: ['string', 'null'] },
      wrap: { type: 'boolean', default: false },
      country: { enum: ['Denmark', 'Estonia', 'Finland', 'Iceland', 'Norway', 'Sweden'] },
      tags: { type: 'array', items: { enum: ['new', 'signed'] } },
      lines: { type: 'array', items: { type: 'object', properties: { sku: text } } },
      stock: { type: 'object', additionalProperties: { type: 'integer' } },
      cover: { ...text, contentEncoding: 'base64' },
      shape,
    },
    { required: ['isbn'] },
  ),
  digits: compactJson(`{"type": "object", "required": ["2", "1"], "properties": {
    "2": {"type": "number", "default": 1.50},
    "1": {"const": 9007199254740993},
    "max": {"type": "integer", "maximum": 9223372036854775807},
    "pick": {"enum": [18446744073709551614, 18446744073709551615]}}}`),
  question: tool({
    titled: { ...text, oneOf: titled('Red', 'Green') },
    legacy: { ...text, enum: ['s', 'l'], enumNames: ['Small', 'Large'] },
    several: { type: 'array', maxItems: 2, items: { anyOf: titled('Amber', 'Blue', 'Cyan') } },
    email: { ...text, format: 'email' },
  }),
  conditional: compactJson(`{"type": "object", "properties": {"by": {"enum": ["post", "hand"]}},
    "allOf": [{"properties": {"weight": {"type": "number"}}}],
    "if": {"properties": {"by": {"const": "post"}}, "required": ["by"]},
    "then": {"properties": {"address": {"type": "string"}, "class": {"default": 2}}, "required": ["address", "class"]}}`),
  nested: tool({
    grid: { type: 'array', items: { type: 'array', items: { type: 'integer' } } },
    id: { type: ['string', 'integer', 'null'] },
    headers: { type: 'object', patternProperties: { '^x-': { type: 'boolean' } }, additionalProperties: false },
  }),
  broken: tool({
    fine: text,
    dangling: { $ref: '#/$defs/Missing' },
    remote: { $ref: 'https://schemas.invalid/address.json' },
    misspelt: { type: 'str' },
    vast: { type: 'object', properties: numbered(1500, () => text) },
  }),
  enormous: tool({ a: { ...text, description: 'x'.repeat(2_100_000) } }),
  'not-a-schema': '"object"',
  backtracking: tool({ word: { ...text, pattern: '^(a+)+$' }, count: { type: 'integer' } }),
  multiplying: tool(
    { word: { $ref: '#/$defs/p0' } },
    {
      $defs: {
        ...numbered(60, (index) => ({ allOf: [{ $ref: `#/$defs/p${index + 1}` }, { $ref: `#/$defs/p${index + 1}` }] })),
        p60: text,
      },
    },
  ),
  wide: tool(numbered(200, () => text)),
  'wide-items': tool({ rows: { type: 'array', items: { type: 'object', properties: numbered(40, () => text) } } }),
};

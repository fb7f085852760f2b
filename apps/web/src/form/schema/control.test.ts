import { expect, test } from 'vitest';
import { valueFromJson } from '../value.ts';
import { memberShape, propertiesOf } from './children.ts';
import { choiceLabel, controlOf } from './control.ts';
import { resolve } from './resolve.ts';
import { rootShape } from './root.ts';
import { summaryOf } from './summary.ts';

const DEFINITIONS = `{"Size":{"enum":["s","m"]},"Loop":{"$ref":"#/$defs/Loop"},"anchored":{"$anchor":"here","type":"boolean"},
  "inner":{"$id":"https://example.com/inner","$ref":"#/$defs/own","$defs":{"own":{"type":"integer"}}},
  "Cat":{"properties":{"lives":{}}},"Dog":{"properties":{"bark":{}}}}`;

const shapeOf = (property: string) =>
  memberShape(rootShape(`{"properties":{"a":${property}},"$defs":${DEFINITIONS}}`), 'a');

function labels(property: string): string[] {
  const control = controlOf(shapeOf(property));
  if (control.kind === 'union') return control.branches.map((branch) => branch.label);
  return control.kind === 'choice' ? control.choices.map(choiceLabel) : [];
}

test.each([
  ['{"type":"integer","minimum":1,"maximum":20}', 'integer, 1 to 20'],
  ['{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}', 'integer'],
  ['{"type":"integer","maximum":18446744073709551615}', 'integer, at most 18446744073709551615'],
  ['{"anyOf":[{"type":"string","format":"uri"},{"type":"null"}]}', 'string or null, uri'],
  ['{"anyOf":[{"not":{}},{"type":"string"}]}', 'string'],
  ['{"anyOf":[{"$ref":"#/$defs/Size"},{"type":"null"}]}', 'one of 2 or null'],
  ['{"type":["integer","string"]}', 'integer or string'],
  ['{"allOf":[{"type":"number"},{"type":["integer","string"]}]}', 'integer'],
  ['{"items":{"type":"string"},"minItems":1}', 'array of strings, at least 1 item'],
  ['{"patternProperties":{"^x-":{"$ref":"#here"}}}', 'map of booleans'],
  ['{"$ref":"https://example.com/inner"}', 'integer'],
  ['{"type":"array","items":[{"type":"string"}]}', 'tuple'],
  ['true', 'any JSON'],
  ['false', 'not allowed'],
])('%s reads as %s', (property, summary) => {
  expect(summaryOf(shapeOf(property))).toBe(summary);
});

test.each([
  ['{"enum":["r","g"],"enumNames":["Red","Green"]}', ['Red', 'Green']],
  ['{"oneOf":[{"const":"r","title":"Red"},{"enum":["g","b"]}]}', ['Red', 'g', 'b']],
  ['{"type":["boolean","string","null"]}', ['boolean', 'string']],
  ['{"enum":[1.50,""," x",null]}', ['1.50', '""', '" x"', 'null']],
  ['{"anyOf":[{"$ref":"#/$defs/Cat"},{"$ref":"#/$defs/Dog"}]}', ['Cat', 'Dog']],
  ['{"oneOf":[{"properties":{"via":{"const":"mail"}}},{"required":["id"]}]}', ['mail', '{id}']],
  [
    '{"anyOf":[{"type":"string"},{"type":"string"},{"items":{"type":"string"}}]}',
    ['string (1)', 'string (2)', 'array of string'],
  ],
])('%s offers %j', (property, expected) => {
  expect(labels(property)).toEqual(expected);
});

test.each([
  ['{"$ref":"https://example.com/other"}', 'nothing is fetched'],
  ['{"$ref":"#/$defs/100%"}', 'points to nothing'],
  ['{"$ref":"#/$defs/Loop"}', 'refers to itself'],
  ['"string"', 'must be an object or a boolean'],
  ['{"type":"str"}', 'not a JSON Schema type'],
  ['{"enum":[]}', 'is empty'],
  [`{"enum":[${Array.from({ length: 5001 }, (_, index) => index).join()}]}`, 'More than 5,000 choices'],
])('broken schema %# names its problem', (property, words) => {
  expect(controlOf(shapeOf(property))).toEqual({ kind: 'broken', problem: expect.stringContaining(words) });
});

test.each([
  ['{"kind":"b"}', 'b'],
  ['{"kind":"b","x":1}', 'b'],
  ['{"x":1}', 'a'],
  ['{}', undefined],
])('%s is taken to be in branch %s', (json, label) => {
  const branch = (kind: string, key: string) =>
    `{"properties":{"kind":{"const":"${kind}"},"${key}":{}},"required":["kind","${key}"]}`;
  const union = shapeOf(`{"oneOf":[${branch('a', 'x')},${branch('b', 'y')}]}`);
  expect(resolve(union, valueFromJson(json)).forks[0]?.taken?.label).toBe(label);
});

test.each([
  ['{"n":5}', ['n', 'large']],
  ['{"n":1,"card":1}', ['n', 'small', 'address']],
])('conditions give %s the properties %j', (json, names) => {
  const shape = shapeOf(`{"properties":{"n":{}},"dependencies":{"card":["address"]},
    "if":{"properties":{"n":{"minimum":3}}},"then":{"properties":{"large":{}}},"else":{"properties":{"small":{}}}}`);
  expect([...propertiesOf(resolve(shape, valueFromJson(json)).shape).keys()]).toEqual(names);
});

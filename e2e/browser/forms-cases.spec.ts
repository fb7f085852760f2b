// Each case of fixtures/forms.json: what the person does, and the exact arguments that the server must receive.
import { Bench, expect } from './fixture.ts';
import { FormDriver } from './formsDriver.ts';
import { test } from './formsFixture.ts';
import { FORM_CASES } from './formsSchemas.ts';

const untouched = async () => {};

const STEPS: Record<string, (form: FormDriver) => Promise<void>> = {
  'pydantic-optional-untouched': (form) => form.type(['title', 'Tides']),
  'go-typed-then-cleared': async (form) => {
    await form.type(['item', 'rope'], ['note', 'x'], ['count', '7']);
    await form.box('note').press('Backspace');
    await form.box('count').press('Backspace');
  },
  'no-parameters': untouched,
  'zod4-optional-defaults-untouched': (form) => form.type(['query', 'fern']),
  'zod4-required-defaults-and-const': untouched,
  'pydantic-explicit-null': async (form) => {
    await form.type(['title', 'Tides']);
    await form.press('Set author to null');
    await form.pick(['signed', 'null']);
  },
  'explicit-empty-string': (form) => form.press('Set prefix to an empty string', 'Set separator to an empty string'),
  'csharp-false-and-zero': async (form) => {
    await form.type(['retries', '0'], ['weight', '0']);
    await form.pick(['notify', 'false']);
  },
  'openapi-nullable-keyword': async (form) => {
    await form.type(['ticket', '40']);
    await form.press('Set assignee to null');
  },
  'optional-object-untouched': (form) => form.type(['metric', 'load']),
  'pydantic-list-of-models': async (form) => {
    await form.press('Add to lines', 'Add item to lines', 'Add item to lines');
    await form.within('lines[0]').type(['sku', 'a']);
    await form.within('lines[1]').type(['sku', 'b'], ['qty', '5']);
    await form.within('lines[2]').type(['sku', 'c']);
    await form.press('Remove lines[1]');
  },
  'pydantic-enum-refs': (form) => form.pick(['lid', 'large']),
  'enum-values-keep-their-type': (form) => form.pick(['level', '0'], ['unit', '""'], ['first', '"1"'], ['second', '1']),
  'schemars-documented-enum': async (form) => {
    await form.pick(['mode', 'full']);
    await form.type(['threads', '4']);
  },
  'schemars-64-bit-integers': async (form) => {
    await form.type(['id', '18446744073709551615'], ['offset', '-9223372036854775807']);
    await form.press('Add to related');
    await form.type(['related[0]', '9007199254740993']);
  },
  'decimals-keep-their-digits': (form) =>
    form.type(
      ['longitude', '-3.050'],
      ['gain', '2.0'],
      ['ratio', '0.12345678901234567890123'],
      ['epsilon', '1e-9'],
      ['count', '2'],
    ),
  'pydantic-text-that-looks-like-json': (form) =>
    form.type(['title', '007'], ['author', 'null'], ['shelf', '{"row":2}']),
  'pydantic-union-branch-switch': async (form) => {
    await form.pick(['Kind of shape', 'Circle']);
    await form.type(['radius', '9']);
    await form.pick(['Kind of shape', 'Square']);
    await form.type(['side', '4']);
  },
  'zod4-optional-union-untouched': (form) => form.type(['text', 'hello']),
  'top-level-one-of': async (form) => {
    await form.pick(['Kind of Arguments', 'By name']);
    await form.type(['name', 'oak']);
  },
  'zod4-recursive-root': async (form) => {
    await form.type(['label', 'trunk']);
    await form.press('Add to children');
    await form.within('children[0]').type(['label', 'branch']);
    await form.within('children[0]').press('Add to children');
    await form.within('children[0]').within('children[0]').type(['label', 'leaf']);
  },
  'refs-to-siblings-and-escaped-pointers': (form) => form.type(['closes', '17:30'], ['speed', '30']),
  'openapi-awkward-names': async (form) => {
    await form.press('Add to a');
    await form.type(
      ['a.b', 'flat'],
      ['b', 'deep'],
      ['page[size]', '10'],
      ['full name', 'Red Kite'],
      ['in/out', 'in'],
      ['$top', '5'],
    );
  },
  'prototype-and-keyword-names': (form) =>
    form.type(['__proto__', 'one'], ['constructor', 'two'], ['type', 'three'], ['properties', 'four']),
  'zod4-record': async (form) => {
    await form.press('Add to stock', 'Add entry to stock');
    await form.type(['Key 1 of stock', 'bolt.m4'], ['bolt.m4', '12'], ['Key 2 of stock', 'tmp'], ['tmp', '0']);
    await form.box('Key 2 of stock').fill('wing nut');
  },
  'zod4-tuple-2020-12': async (form) => {
    await form.type(['cell[0]', '4'], ['cell[1]', '0']);
    await form.pick(['cell[2]', 'false']);
  },
  'boolean-schemas': async (form) => {
    await form.press('Add to list', 'Add item to list');
    await form.type(['value', '{"k":[1,"x"]}'], ['list[0]', 'null'], ['list[1]', '"y"'], ['anything', '0']);
  },
};

test('each case sends exactly what was entered', async ({ page, schemasLink }) => {
  test.slow();
  await page.goto(schemasLink);
  const [bench, form] = [new Bench(page), new FormDriver(page)];
  for (const { id, sentArguments } of FORM_CASES)
    await test.step(id, async () => {
      const steps = STEPS[id];
      if (!steps) throw new Error(`No steps are written for ${id}.`);
      await bench.choose(id);
      await expect(bench.result).not.toContainText('received');
      await steps(form);
      await form.expectSends(sentArguments);
    });
});

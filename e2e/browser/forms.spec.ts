import { expect } from '@playwright/test';
import { expectAccessible } from '../support/axe.ts';
import { test } from './formsFixture.ts';

const ISBN = '9780000000019';

test('errors show in place, what is missing only after Run, and the value can be sent anyway', async ({ openForm }) => {
  const form = await openForm('order');
  await form.type(['copies', '500']);
  await expect(form.box('copies')).toHaveAccessibleDescription(/Must be at most 100/);
  await expect(form.box('isbn')).toHaveAttribute('aria-invalid', 'false');
  await form.expectSends('{"copies":500}', 'Send anyway');
});

test('half a number is never sent, and survives a reload with the chosen branch', async ({ openForm, page }) => {
  const form = await openForm('order');
  await form.pick(['Kind of shape', 'Square']);
  await form.type(['isbn', ISBN], ['copies', '1e']);
  await expect(page.getByText('copies: Not a JSON number').first()).toBeVisible();
  await page.reload();
  await expect(form.box('copies')).toHaveValue('1e');
  await expect(form.radio('Kind of shape', 'Square')).toBeChecked();
  await form.box('copies').fill('1e1');
  await form.type(['side', '4']);
  await form.expectSends(`{"isbn":"${ISBN}","copies":1e1,"shape":{"side":4}}`);
});

test('lines, a file, a long list and empty values, from the keyboard where it has a way', async ({
  openForm,
  page,
}) => {
  const form = await openForm('order');
  await form.type(['isbn', ISBN], ['note', ' one']);
  await page.keyboard.press('Shift+Enter');
  await page.keyboard.type('two\nthree ');
  await form.scope.getByRole('combobox', { name: 'country' }).selectOption('Norway');
  await form.press('Set tags to an empty array', 'Set lines to an empty array');
  const chooser = page.waitForEvent('filechooser');
  await form.press('Choose a file for cover');
  await (await chooser).setFiles({ name: 'a.bin', mimeType: 'image/png', buffer: Buffer.from([0, 255, 16]) });
  const sent = `{"isbn":"${ISBN}","note":" one\\ntwo\\nthree ","country":"Norway","tags":[],"lines":[],"cover":"AP8Q"}`;
  await form.expectPreview(sent);
  await form.box('isbn').press('Enter');
  await expect(page.getByRole('region', { name: 'Result' })).toContainText(`received ${sent}`);
});

test('null and unset are a key press away, and a new row takes the keyboard', async ({ openForm, page }) => {
  const form = await openForm('order');
  await form.box('note').focus();
  for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await form.expectPreview('{"note":null}');
  await page.keyboard.press('Backspace');
  await form.press('Add to lines');
  await page.keyboard.type('a');
  await form.press('Add item to lines');
  await page.keyboard.type('b');
  await form.expectPreview('{"lines":[{"sku":"a"},{"sku":"b"}]}');
});

test('the digits and the order of the schema are kept, and 64-bit bounds are exact', async ({ openForm }) => {
  const form = await openForm('digits');
  await form.type(['max', '9223372036854775808']);
  await expect(form.box('max')).toHaveAccessibleDescription(/Must be at most 9223372036854775807/);
  await form.box('max').fill('9223372036854775807');
  await form.scope.getByRole('combobox', { name: 'pick' }).selectOption('18446744073709551615');
  await form.expectSends('{"2":1.50,"1":9007199254740993,"max":9223372036854775807,"pick":18446744073709551615}');
});

test('the field kinds of a question show titles and send values', async ({ openForm }) => {
  const form = await openForm('question');
  await form.pick(['titled', 'Green'], ['legacy', 'Large']);
  for (const name of ['Cyan', 'Amber', 'Blue']) await form.scope.getByRole('checkbox', { name }).check();
  await expect(form.within('several').scope).toHaveAccessibleDescription(/Must have at most 2 items/);
  await form.scope.getByRole('checkbox', { name: 'Amber' }).uncheck();
  await form.expectSends('{"titled":"#G","legacy":"l","several":["#C","#B"]}');
});

test('a condition brings its fields and defaults, and takes the defaults away again', async ({ openForm }) => {
  const form = await openForm('conditional');
  await form.type(['weight', '1.0']);
  await expect(form.box('address')).toBeHidden();
  await form.pick(['by', 'post']);
  await form.expectPreview('{"by":"post","weight":1.0,"class":2}');
  await expect(form.box('address')).toBeVisible();
  await form.pick(['by', 'hand']);
  await form.expectSends('{"by":"hand","weight":1.0}');
});

test('nested arrays, a list of types and patterned keys', async ({ openForm }) => {
  const form = await openForm('nested');
  await form.press('Add to grid', 'Add item to grid[0]', 'Add item to grid', 'Add to headers');
  await form.pick(['Kind of id', 'integer']);
  await form.type(['grid[0][0]', '1'], ['id', '7'], ['Key 1 of headers', 'x-trace']);
  await form.pick(['x-trace', 'true']);
  await form.expectSends('{"grid":[[1],[]],"id":7,"headers":{"x-trace":true}}');
});

test('an example fills the form and runs', async ({ openForm }) => {
  const form = await openForm('pydantic-union-branch-switch');
  await form.press('Fill with an example');
  await form.expectSends('{"shape":{"kind":"circle","radius":1}}');
  await form.press('Reset');
  await form.expectPreview('{}');
});

test('the form and the editor stay in step, and what the schema does not describe survives', async ({
  openForm,
  page,
}) => {
  const form = await openForm('order');
  await form.type(['copies', '2.0']);
  await form.openTab('JSON');
  await expect(page.locator('.monaco-editor')).toContainText('"copies": 2.0');
  await form.writeJson('{"extra":[1.0],"copies":"two","shape":{"side":1}}');
  await expect(page.locator('.monaco-editor .squiggly-warning').first()).toBeVisible();
  await form.openTab('Form');
  await expect(form.box('copies')).toHaveValue('"two"');
  await expect(form.box('extra')).toHaveValue('[1.0]');
  await form.type(['note', 'x']);
  await form.expectSends('{"note":"x","extra":[1.0],"copies":"two","shape":{"side":1}}', 'Send anyway');
});

test('broken JSON can be mended in the form, and then gets its controls back', async ({ openForm }) => {
  const form = await openForm('order');
  await form.writeJson('{"copies":');
  await form.openTab('Form');
  await expect(form.box('Arguments')).toHaveAccessibleDescription(/Not JSON/);
  await form.box('Arguments').fill('{"copies":3}');
  await form.press('Show Arguments as a form');
  await expect(form.box('copies')).toHaveValue('3');
});

test('the editor completes from the schema, adds nothing by itself, and lets the keyboard go', async ({
  openForm,
  page,
}) => {
  const form = await openForm('order');
  await form.writeJson('{');
  await page.keyboard.type('"is');
  await expect(page.locator('.suggest-widget')).toContainText('isbn');
  await page.keyboard.press('Escape');
  await page.keyboard.type(`bn":"${ISBN}"}`);
  await form.expectPreview(`{"isbn":"${ISBN}"}`);
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(page.getByRole('region', { name: 'Result' })).toContainText(`received {"isbn":"${ISBN}"}`);
  await page.keyboard.press('Tab');
  await expect(page.getByRole('button', { name: 'Fill with an example' })).toBeFocused();
});

test('a broken field names its problem and takes JSON, and nothing is fetched', async ({ openForm, page }) => {
  const requested: string[] = [];
  page.on('request', (request) => requested.push(new URL(request.url()).hostname));
  const form = await openForm('broken');
  const problems = {
    dangling: /points to nothing/,
    remote: /nothing is fetched/,
    misspelt: /not a JSON Schema type/,
    vast: /1,000 properties/,
  };
  for (const [name, words] of Object.entries(problems)) await expect(form.box(name)).toHaveAccessibleDescription(words);
  await form.type(['fine', 'x'], ['remote', '{"a":1}']);
  await form.openTab('JSON');
  await expect(page.locator('.monaco-editor')).toContainText('remote');
  await form.expectSends('{"fine":"x","remote":{"a":1}}');
  expect(requested).not.toContain('schemas.invalid');
});

for (const [tool, words] of [
  ['enormous', /the limit is 2.0 MB/],
  ['not-a-schema', /must be an object/],
] as const)
  test(`a schema that cannot be read still runs: ${tool}`, async ({ openForm }) => {
    const form = await openForm(tool);
    await expect(form.box('Arguments')).toHaveAccessibleDescription(words);
    await form.box('Arguments').fill('{"a":1}');
    await form.expectSends('{"a":1}');
  });

for (const [tool, words] of [
  ['backtracking', 'its patterns are skipped'],
  ['multiplying', 'takes too long'],
] as const)
  test(`a check that would never end is given up, and named: ${tool}`, async ({ openForm }) => {
    const form = await openForm(tool);
    const word = `${'a'.repeat(60)}!`;
    await form.box('word').fill(word);
    await expect(form.scope).toContainText(words);
    await form.expectSends(`{"word":"${word}"}`);
  });

test('the last of 200 properties can be filled', async ({ openForm }) => {
  const form = await openForm('wide');
  await form.type(['p199', 'z'], ['p0', 'a']);
  await form.expectSends('{"p0":"a","p199":"z"}');
});

test('a long list of wide objects draws an item when asked', async ({ openForm }) => {
  const form = await openForm('wide-items');
  await form.writeJson(`{"rows":[${'{},'.repeat(99)}{"p1":"last"}]}`);
  await form.openTab('Form');
  await expect(form.scope.getByRole('textbox')).toHaveCount(0);
  await form.press('Show rows[99]');
  await expect(form.box('p1')).toHaveValue('last');
});

test('both views pass axe', async ({ openForm, page }) => {
  const form = await openForm('order');
  await form.writeJson('{"isbn":"1","note":null,"wrap":true,"lines":[{}],"stock":{"a":1},"shape":{"side":1},"x":0}');
  await expect(page.getByRole('list', { name: 'Problems' })).toBeVisible();
  await expectAccessible(page, '.value-editor');
  await form.openTab('Form');
  await expect(form.box('isbn')).toHaveAttribute('aria-invalid', 'true');
  await expectAccessible(page, '.value-editor');
});

test('a prompt argument completes from the server', async ({ page, schemasLink }) => {
  await page.goto(schemasLink);
  await page.getByRole('searchbox', { name: 'Filter', exact: true }).fill('paint');
  await page.getByRole('option', { name: 'paint' }).click();
  const colour = page.getByRole('textbox', { name: 'colour' });
  await colour.pressSequentially('a');
  const suggestions = page.getByRole('listbox', { name: 'Suggestions for colour' }).getByRole('option');
  await expect(suggestions).toHaveText(['amber', 'azure']);
  for (const key of ['ArrowUp', 'Enter']) await colour.press(key);
  await expect(colour).toHaveValue('azure');
});

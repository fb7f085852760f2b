import { expect, test } from 'vitest';
import { formDefaults, questionsIn } from './questions.ts';

test('a form that is accepted as it stands holds its defaults, but no null', () => {
  const properties = '{"note":{"default":null},"price":{"default":1.50},"city":{}}';
  const asked = `{"id":1,"method":"elicitation/create","params":{"requestedSchema":{"properties":${properties}}}}`;
  expect(questionsIn(asked, 'push').map(formDefaults)).toEqual(['{"price":1.50}']);
});

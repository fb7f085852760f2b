import { expect, test } from 'vitest';
import { alteredState } from './alter.ts';

const params = '{"arguments":{"who":"Ann"},"inputResponses":{"q":{"action":"accept","content":{"city":"Oslo"}}}}';

test.each([
  ['{"city":"Oslo","step":"dates"}', '{"city":"Osl1","step":"dates"}'],
  ['{ "trip": {"who": "Ann"}, "n": 2 }', '{ "trip": {"who": "An1"}, "n": 2 }'],
  ['{"step":"pay","price":1.50}', '{"step":"pay","price":1}'],
  ['{"note":"a\\n"}', '{"note":"a\\n1"}'],
  ['{"to":"Tromsø ???>>>"}', '{"to":"Tromsø ???>>>1"}'],
])('the state %s stays JSON, also in base64', (state, altered) => {
  expect(alteredState(state, params)).toBe(altered);
  for (const encoding of ['base64', 'base64url'] as const) {
    const sent = alteredState(Buffer.from(state).toString(encoding), params);
    expect(Buffer.from(sent, encoding).toString()).toBe(altered);
    expect(sent).not.toMatch(encoding === 'base64' ? /[-_]/ : /[+/]/);
  }
});

test.each([
  ['v1.eyJhIjoxfQ.c2ln', 'v1.eyJhIjAxfQ.c2ln'],
  ['{}', '{A'],
  ['', 'A'],
])('any other state, such as %j, has its middle changed', (state, altered) => {
  expect(alteredState(state, params)).toBe(altered);
});

import { expect, test } from 'vitest';
import { secretsOfLink } from './withheld.ts';

test.each([
  ['https://pay.example/checkout/cs_live_a1B2c3?lang=en#key=Zm9vYmFyYg==', ['cs_live_a1B2c3', 'Zm9vYmFyYg==']],
  ['https://me:hunter2hunter2@login.example.org:8443/authorize?scope=calendar', ['hunter2hunter2']],
  ['https://a.example?code=one%2Ftwo+3&x=%E0%A4%A', ['one%2Ftwo+3', 'one/two 3', '%E0%A4%A']],
  ['https://a.example/c2VjcmV0IQ==/Settings', ['c2VjcmV0IQ==']],
  ['', []],
])('what may be secret in %j', (link, secrets) => {
  expect([...new Set(secretsOfLink(link))]).toEqual(secrets);
});

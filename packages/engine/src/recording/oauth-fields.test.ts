import type { EventBody } from '@wirebench/wire';
import { expect, test } from 'vitest';
import { Masker } from './masker.ts';

const fresh = () => new Masker({ transport: 'http', url: 'https://h.example/mcp', headers: [] });
const body = (text: string): EventBody => ({ type: 'http-body', http: 1, from: 'client', text });

test('a secret that is learnt later is restored, and a credential never is', () => {
  const masker = fresh();
  masker.secret('password', 'from-a-prompt');
  masker.credential('access_token', 'from-a-sign-in');
  masker.credential('code', '123456789');
  const masked = masker.text('["from-a-prompt","from-a-sign-in",123456789]');
  expect(masked).toBe('["[masked password]","[masked access_token]","[masked number]"]');
  expect(masker.restore(masked)).toBe('["from-a-prompt","[masked access_token]","[masked number]"]');
});

test.each([
  [
    'grant_type=authorization_code&code=ab&code_verifier=c',
    'grant_type=authorization_code&code=[masked]&code_verifier=[masked]',
  ],
  ['token=x&token_type_hint=refresh_token', 'token=[masked]&token_type_hint=refresh_token'],
  ['{"access_token" : "a\\"b","token_type":"Bearer"}', '{"access_token" : "[masked]","token_type":"Bearer"}'],
  ['{"error":{"code":"E1"},"token":"t"}', '{"error":{"code":"E1"},"token":"t"}'],
])('short secrets are hidden in their place: %s', (text, expected) => {
  expect(fresh().event(body(text))).toEqual(body(expected));
});

test('only the latest of a great many proofs are looked for', () => {
  const masker = fresh();
  masker.credential('access_token', 'the-one-token');
  for (let n = 1000; n < 2000; n++) masker.credential('dpop', `proof-${n}`);
  expect(masker.text('proof-1000 proof-1999 the-one-token')).toBe('proof-1000 [masked dpop] [masked access_token]');
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readDemand } from './demand.ts';

const read = (header: string) => readDemand(new Headers({ 'www-authenticate': header }));

test.each([
  ['Bearer', { schemes: ['bearer'], scopes: [] }],
  ['bearer SCOPE = "a  b",Error=invalid_token', { scopes: ['a', 'b'], error: 'invalid_token' }],
  ['Basic realm="x", scope="no", Bearer scope="yes"', { schemes: ['basic', 'bearer'], scopes: ['yes'] }],
  [
    'Negotiate abc==, DPoP algs="ES256 RS256", error="use_dpop_nonce"',
    { schemes: ['negotiate', 'dpop'], error: 'use_dpop_nonce' },
  ],
  [
    'Bearer resource_metadata=https://h.example/m?a=b, scope=c',
    { resourceMetadata: 'https://h.example/m?a=b', scopes: ['c'] },
  ],
  ['Bearer required_scope="no" error="insufficient_scope"', { scopes: [], error: 'insufficient_scope' }],
])('reads %s', (header, expected) => expect(read(header)).toMatchObject(expected));

test('nothing inside a quoted value is taken for a parameter or a scheme', () => {
  const pieces = fc.array(fc.constantFrom('"', '\\', ', ', 'scope=', 'DPoP ', 'x'));
  const check = fc.property(pieces, (parts) => {
    const description = parts.join('');
    const header = `Bearer error_description="${description.replace(/["\\]/g, '\\$&')}", scope="a"`;
    expect(read(header)).toMatchObject({ schemes: ['bearer'], description, scopes: ['a'] });
  });
  fc.assert(check, { seed: 1 });
});

import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Finder } from './finder.ts';
import { findSuspects } from './suspects.ts';

function found(value: unknown): string[] {
  const values = new Set<string>();
  findSuspects(typeof value === 'string' ? value : JSON.stringify(value), (_, each) => values.add(each));
  return [...values];
}

// Put together here, so that no scanner takes this file for a leak.
const random = 'aB3dE6gH9jK2mN5pQ8sT1vW4yZ7cF0hL3nR6';
const part = (value: object) => Buffer.from(JSON.stringify(value)).toString('base64url');
const JWT = `${part({ alg: 'HS256' })}.${part({ sub: 'ann' })}.${random}`;
const KEY = [
  '-----BEGIN RSA PRIVATE',
  `KEY-----\n${random}${random}\n${random}==\n-----END RSA PRIVATE`,
  'KEY-----',
].join(' ');

test.each([
  `ghp_${random}`,
  `sk-ant-api03-${random}`,
  `sk-proj-${random}`,
  `sk_live_${random}`,
  `xoxb-1234-${random}`,
  `AKIA${'Q7'.repeat(8)}`,
  JWT,
  KEY,
])('a well-known shape is found in prose, in JSON and in JSON in JSON: %#', (secret) => {
  expect(found(`using ${secret}.`.replace(/\.$/, ' now'))).toEqual([secret]);
  expect(found({ note: `first\n${secret}` })).toEqual([secret]);
  expect(found({ text: JSON.stringify({ rows: [secret] }) })).toEqual([secret]);
});

test.each<[unknown, string]>([
  [{ password: 'correct horse' }, 'correct horse'],
  [{ db: { adminPassword: 'hunter2' } }, 'hunter2'],
  [{ api_key: 'plain-but-named' }, 'plain-but-named'],
  [{ apiKey: '0b9f1c1e-7c55-4f0e-9d55-3f1f6a3c9a10' }, '0b9f1c1e-7c55-4f0e-9d55-3f1f6a3c9a10'],
  [{ token: random }, random],
  [{ headers: { Authorization: 'Basic YW5uOmh1bnRlcjI=' } }, 'YW5uOmh1bnRlcjI='],
  [{ pin: 4821 }, '4821'],
  [{ env: [{ name: 'DB_PASSWORD', value: 'swordfish' }] }, 'swordfish'],
  [{ STRIPE_KEY: random }, random],
  ['{"password":"first-one","password":"x"}', 'first-one'],
  ['{"rows":[{"client_secret":"cut-short-after"},{"a', 'cut-short-after'],
  ['connecting to postgres://ann:p%40ssw0rd@db/shop', 'p@ssw0rd'],
  ['HOST=db\nDB_PASSWORD=swordfish\nPORT=5432', 'swordfish'],
  ['Server=db;User Id=ann;Password=Tr0ub4dor;', 'Tr0ub4dor'],
  ["config {'password': 'two words'}", 'two words'],
  ['password: hunter2', 'hunter2'],
  ['mysql --password s3cr3t-pw shop', 's3cr3t-pw'],
  [`GET https://api.example/v1?q=1&access_token=${random}&x=2`, random],
  [`https://bucket.example/a.png?X-Amz-Signature=${random}`, random],
])('a named value is found: %j', (value, secret) => {
  expect(found(value)).toEqual([secret]);
});

test.each<unknown>([
  { page_token: random, nextPageToken: random, continuationToken: random, nextCursor: part({ offset: 100, random }) },
  { _meta: { progressToken: random }, max_tokens: 100_000, token: 'the', tokens: ['hello', 'world'] },
  { key: random, sortKey: random, signature: random, idempotency_key: random },
  { sha: 'da39a3ee5e6b4b0d3255bfef95601890afd80709', id: '0b9f1c1e-7c55-4f0e-9d55-3f1f6a3c9a10' },
  { type: 'image', data: `${random.repeat(10)}/AKIA${'Q7'.repeat(8)}/${random}` },
  {
    properties: { password: { type: 'string', description: 'The password: at least eight letters' } },
    required: ['password'],
  },
  { password: '********', api_key: '<your key>', secret: '${SECRET}', access_token: '[masked access_token]' },
  { password: 'Enter your password', token_url: 'https://auth.example/token', has_password: 'maybe', pin: 'top' },
  'const password = readPassword(); token: string; api_key = os.environ.API_KEY',
  'Password: required. Send a Bearer authentication-header-of-some-kind',
  'task-management-and-risk-assessment-tools sk-learn-compatible-estimators',
  `https://api.example/v1?page_token=${random}&code=US`,
])('data raises no alarm: %j', (value) => {
  expect(found(value)).toEqual([]);
});

test('a very long word is read without overflowing the stack', () => {
  expect(found(`Bearer a1${'a'.repeat(2e7)}`)).toHaveLength(1);
});

test('the finder agrees with a plain search', () => {
  const text = (minLength: number, maxLength: number) =>
    fc.string({ unit: fc.constantFrom('a', 'b', '€'), minLength, maxLength });
  fc.assert(
    fc.property(fc.uniqueArray(text(4, 12), { minLength: 1 }), text(0, 20), (needles, filler) => {
      const finder = new Finder<string>();
      for (const needle of needles) finder.add(needle, needle);
      const haystack = needles.join(filler);
      const expected = needles.flatMap((needle) =>
        Array.from(haystack, (_, at) => at)
          .filter((at) => haystack.startsWith(needle, at))
          .map((at) => `${at} ${needle}`),
      );
      expect(
        finder
          .find(haystack)
          .map(({ start, found: needle }) => `${start} ${needle}`)
          .sort(),
      ).toEqual(expected.sort());
    }),
    { seed: 7, numRuns: 60 },
  );
});

test('thousands of PINs are sought without a pass for each', () => {
  const finder = new Finder<number>();
  for (let pin = 1000; pin < 10_000; pin++) finder.add(String(pin), pin);
  const passes = vi.spyOn(String.prototype, 'indexOf');
  const pins = finder.find('The PIN is 4711.');
  const count = passes.mock.calls.length;
  passes.mockRestore();
  expect([pins, count]).toEqual([[{ start: 11, end: 15, found: 4711 }], 0]);
});

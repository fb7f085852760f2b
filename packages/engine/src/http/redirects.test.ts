// Only the functions are called: no request is made to any of these.
import type { IncomingMessage } from 'node:http';
import { expect, test } from 'vitest';
import { barredHop, nextHop } from './redirects.ts';

test.for<[string, string, boolean]>([
  ['https://a.example/mcp', 'https://b.example/mcp', false],
  ['http://a.example/mcp', 'https://a.example/mcp', false],
  ['http://localhost:1/mcp', 'http://127.0.0.1:2/mcp', false],
  ['https://a.example/mcp', 'http://a.example/mcp', true],
  ['http://a.example/mcp', 'http://localhost:6280/', true],
  ['http://a.example/mcp', 'http://0x7f.1/', true],
  ['http://a.example/mcp', 'http://[::ffff:127.0.0.1]/', true],
  ['http://a.example/mcp', 'http://169.254.169.254/', true],
  ['http://localhost:1/mcp', 'http://metadata.google.internal/', true],
  ['https://a.example/mcp', 'https://[fe80::1]/', true],
  ['http://169.254.7.7/mcp', 'http://169.254.7.7/mcp/', false],
])('a redirect from %s to %s is barred: %s', ([from, to, barred]) => {
  expect(barredHop('POST', 307, new URL(from), new URL(to)) !== undefined).toBe(barred);
});

test('a refused address is not offered as a URL to try', () => {
  const response = { statusCode: 302, headers: { location: 'http://0xa9fea9fe/' } } as IncomingMessage;
  const refusal = nextHop('POST', new URL('http://a.example/mcp'), response, 1);
  expect(refusal).toMatchObject({ cause: 'address', message: expect.stringContaining('link-local') });
  expect(refusal).not.toHaveProperty('elsewhere');
});

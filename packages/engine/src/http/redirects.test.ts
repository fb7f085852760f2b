import { expect, test } from 'vitest';
import { barredHop } from './redirects.ts';

test.for<[string, string, boolean]>([
  ['https://a.example/mcp', 'https://b.example/mcp', false],
  ['http://a.example/mcp', 'https://a.example/mcp', false],
  ['http://localhost:1/mcp', 'http://127.0.0.1:2/mcp', false],
  ['https://a.example/mcp', 'http://a.example/mcp', true],
  ['http://a.example/mcp', 'http://localhost:6280/', true],
  ['http://a.example/mcp', 'http://0x7f.1/', true],
  ['http://a.example/mcp', 'http://[::ffff:127.0.0.1]/', true],
])('a redirect from %s to %s is barred: %s', ([from, to, barred]) => {
  expect(barredHop('POST', 307, new URL(from), new URL(to)) !== undefined).toBe(barred);
});

import { expect, test } from 'vitest';
import { isLoopback, webUrl } from './links.ts';

test.each(['http://localhost:3000/mcp', 'https://example.com/?a=1&b=$(c)', ' HTTPS://Example.com'])(
  '%s is admitted',
  (link) => expect(webUrl(link)?.href).toMatch(/^https?:\/\/\S+$/),
);

test.each([
  'javascript:alert(1)',
  ' java\nscript:alert(1)',
  'data:text/html,x',
  'file:///notes.txt',
  'blob:https://example.com/1',
  'vscode://open',
  'ws://localhost',
  '//example.com',
  '/api/ping',
  '--help',
  'https://',
  '',
])('%j is not', (link) => expect(webUrl(link)).toBeUndefined());

test('loopback is known in any spelling, and no look-alike passes for it', () => {
  const local = ['LocalHost', 'shop.localhost.', '127.0.0.2', '127.1', '[::1]', '[::ffff:127.0.0.1]'];
  const others = ['localhost.example', 'notlocalhost', '127.0.0.1.example', '0.0.0.0', '[::ffff:7f:1]'];
  expect([...local, ...others].filter((host) => isLoopback(new URL(`http://${host}`)))).toEqual(local);
});

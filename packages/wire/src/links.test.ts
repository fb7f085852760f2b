import { expect, test } from 'vitest';
import { webUrl } from './links.ts';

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

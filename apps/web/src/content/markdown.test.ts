import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { MarkdownRenderer } from './MarkdownRenderer.tsx';
import { isAffordable } from './markdownCost.ts';
import { looksLikeMarkdown } from './markdownLook.ts';

const render = (text: string) => renderToStaticMarkup(createElement(MarkdownRenderer, { text }));

test.each([
  '## Results\nNone today.',
  '# Title\n\nA paragraph.',
  'This is **important**.',
  'Call `list_items` first.',
  'See [the docs](https://example.com).',
  '| a | b |\n|---|---|\n| 1 | 2 |',
  'Run this:\n```js\nconst a = 1;\nconst b = 2;\n```',
])('%j is Markdown', (text) => {
  expect(looksLikeMarkdown(text)).toBe(true);
});

test.each([
  'snake_case_name and __init__ and 2 * 3 * 4',
  'src/**/*.ts and lib/**/*.js',
  '# set up\n\nimport os\ndef run(*args, **kwargs):\n    total = 1',
  'const greeting = `hello`;\nhandlers[name](event);',
  '## Settings\nport: 80\nhost: example\ndebug: true',
  '#\n# The port to listen on.\n# Any will do.\n\nPort 22',
  '2026-01-01 10:00:00 WARN `cache` is cold\n2026-01-01 10:00:01 INFO ready',
  '[FILE] a.txt\n[DIR] b',
])('%j is left as it is', (text) => {
  expect(looksLikeMarkdown(text)).toBe(false);
});

test.each([
  ['brackets', `${'['.repeat(240)}${'a '.repeat(25_000)}${']'.repeat(240)}`],
  ['an open bracket', `![${'1. '.repeat(30_000)}`],
  ['punctuation after a URL', `http://a.b/${')'.repeat(58_000)}a`],
  ['emphasis', '*a **a '.repeat(5000)],
  ['nested quotes', '>'.repeat(5000)],
  ['nested lists', `${'- '.repeat(38)}a\n`.repeat(700)],
  ['a wide, sparse table', `${'|a'.repeat(1000)}\n${'|-'.repeat(1000)}${'\nx'.repeat(1000)}`],
  ['sheer length', 'Some words.\n\n'.repeat(100_000)],
])('text that would hold up the parser with %s never reaches it', (_, text) => {
  expect(looksLikeMarkdown(`## Title\n\n${text}`)).toBe(false);
});

test('a long ordinary document is affordable', () => {
  const section = `## Title\n\n${'Some **bold** words, a [link](https://example.com) and `code`. '.repeat(4)}\n\n- one\n- two\n\n`;
  expect(isAffordable(section.repeat(100))).toBe(true);
});

test('only web links are links, and the target of any other is shown', () => {
  expect(render('[a](https://example.com/x)')).toContain('target="_blank" rel="noopener noreferrer"');
  for (const target of ['javascript:void(0)', 'data:text/html,x', '/api/socket', '//example.com', 'file:///etc']) {
    expect(render(`[a](${target})`)).toBe(`<p>a<span class="muted"> (${target})</span></p>`);
  }
});

test('HTML is text, and images are not loaded', () => {
  const html = render('<img src=x onerror=y>\n\nA <b>word</b> <!-- aside --> ![cat](https://example.com/cat.png)');
  expect(html).not.toMatch(/<(img|b|link|!--)/);
  expect(html).toMatch(/&lt;img src=x onerror=y&gt;.*&lt;b&gt;.*aside.*image not loaded: cat/s);
});

test.each([
  '[//]: # (secret)',
  '[^unused]: secret',
  '[a](https://example.com "secret")',
  '```sh secret\nls\n```',
  '| a |\n|---|\n| 1 | secret |',
  '![alt](https://example.com/secret)',
])('nothing in %j is hidden from the reader', (text) => {
  expect(render(text).replace(/<[^>]*>/g, '')).toContain('secret');
});

test('bidi characters are spelled out, even when written as entities', () => {
  expect(render('a\u202eb &#x202e; __init__')).toBe('<p>a\\u202eb \\u202e __init__</p>');
});

import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { copiesOf } from './copy-as.ts';
import type { Target } from './events.ts';

const target: Target = { transport: 'stdio', command: 'node', args: ['my server.js'], env: {} };
const USUAL = { revision: '2026-07-28', frame: '{}', headers: [], secrets: ['[masked KEY]'], credentials: [] };
const command = (method: string, params: object, to: Target = target) =>
  copiesOf({ ...USUAL, target: to, method, params: JSON.stringify(params) }).command;

/** The words that a shell makes of a copied command. */
const wordsOf = (line: string, env = {}) =>
  execFileSync('sh', ['-c', `wirebench() { printf '%s\\0' "$@"; }; ${line}`], {
    env: { PATH: process.env.PATH, ...env },
  })
    .toString()
    .split('\0')
    .slice(0, -1);

describe('a copied command', () => {
  it('reaches the program word for word, whatever a server named its tool', () => {
    const unit = fc.constantFrom(...`a '"\\$\`!*?~#;&|<>(){}=é\n\t\u001b\u009b\u202e\r%`.split(''));
    fc.assert(
      fc.property(fc.string({ unit, minLength: 1 }), fc.string({ unit }), (name, text) => {
        const line = command('tools/call', { name, arguments: { text } });
        expect(line).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
        expect(wordsOf(line)).toEqual([
          'call',
          name,
          '--args',
          JSON.stringify({ text }),
          '--protocol',
          '2026-07-28',
          '--',
          'node',
          'my server.js',
        ]);
      }),
      { seed: 7, numRuns: 60 },
    );
  });

  it('never lets a name pass for a flag', () => {
    expect(wordsOf(command('tools/call', { name: '--env=X=1', arguments: {} })).slice(0, 3)).toEqual([
      'send',
      'tools/call',
      '--params',
    ]);
    expect(wordsOf(command('prompts/get', { name: 'p', arguments: { '--cwd': '/' } }))[0]).toBe('send');
  });

  it('writes as JSON what no argument can hold', () => {
    for (const params of [{ name: 'a\0' }, { name: '\ud800' }, { name: 'p', arguments: { a: '\0' } }])
      expect(wordsOf(command('prompts/get', params))[3]).toBe(JSON.stringify(params));
  });

  it('reads no variable for text that only looks like a mask', () => {
    const line = command('resources/read', { uri: '[masked OTHER]/[masked KEY]' });
    expect(wordsOf(line, { OTHER: 'other', KEY: 'key' })[1]).toBe('[masked OTHER]/key');
  });

  it('takes masked values from the environment', () => {
    const masked: Target = {
      ...target,
      args: ['--token=[masked api-token]'],
      env: { KEY: '[masked KEY]', MODE: 'a b' },
    };
    const words = wordsOf(command('resources/read', { uri: 'x://y' }, masked), { API_TOKEN: 's p' });
    expect(words.slice(4)).toEqual(['--env', 'KEY', '--env', 'MODE=a b', '--', 'node', '--token=s p']);
  });
});

it('gives curl a configured header in place of the usual one', () => {
  const to: Target = { transport: 'http', url: 'http://localhost/mcp', headers: [['accept', 'application/json']] };
  const { curl } = copiesOf({ ...USUAL, target: to, method: 'ping', params: '{}' });
  expect(curl?.match(/accept: [^']*/gi)).toEqual(['accept: application/json']);
});

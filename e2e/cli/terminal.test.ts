import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { shellLine } from '@wirebench/wire';
import { describe, expect, test } from 'vitest';
import { Running, tempFolder, unruly, WIREBENCH } from '../support/cli.ts';

/** Runs the command on a terminal, and types each line once its prompt has appeared. */
async function converse(args: string[], turns: [prompt: RegExp, typed: string][], env = {}): Promise<Running> {
  const command = `exec ${shellLine([process.execPath, WIREBENCH, ...args])}`;
  const run = new Running(['-qec', command, '/dev/null'], { ...env, SHELL: '/bin/sh' }, 'script');
  for (const [prompt, typed] of turns) {
    await run.says(prompt, 'stdout');
    run.child.stdin.write(typed);
  }
  return run.closed;
}

// The terminal comes from util-linux's `script`.
describe.runIf(process.platform === 'linux').concurrent('on a terminal', () => {
  test.for(['modern', 'legacy'])('a %s server’s form is asked field by field', async (era) => {
    const run = await converse(
      ['call', 'asks', ...unruly(`--era=${era}`)],
      [
        [/Which size\?[^]*ancel/, '\n'],
        [/size \(number/, 'large\n'],
        [/This field needs: number/, '2.50\n'],
        [/note \(string/, '\n'],
        [/model’s reply/, 'Good day\n'],
      ],
    );
    expect([run.code, run.stdout]).toEqual([0, expect.stringMatching(/"content":\{"size":2\.50\}[^]*"Good day"/)]);
  });

  test('a link is opened only on consent', async ({ expect }) => {
    const browser = join(tempFolder(), 'browser');
    writeFileSync(browser, '#!/bin/sh\nprintf %s "$1" > "$0.opened"\n', { mode: 0o755 });
    const visit = (...turns: [RegExp, string][]) =>
      converse(['call', 'visit', ...unruly('--era=legacy')], turns, { BROWSER: browser });

    const declined = await visit([/Punycode[^]*\[o\]pen/, '\n'], [/\[o\]pen[^]*\[o\]pen/, 'd\n']);
    expect([declined.code, existsSync(`${browser}.opened`)]).toEqual([1, false]);
    const opened = await visit([/\[o\]pen/, 'o\n'], [/\[r\]etry/, '\n']);
    expect([opened.code, opened.stdout]).toEqual([0, expect.stringContaining('signed')]);
    await expect.poll(() => readFileSync(`${browser}.opened`, 'utf8')).toBe('http://xn--bcher-kva.example/sign');
  });

  test.for([
    ['Ctrl-C', '\u0003', 130],
    ['Ctrl-D', '\u0004', 4],
  ] as const)('%s at a question ends the command and the server', async ([, key, code]) => {
    const run = await converse(['call', 'asks', ...unruly('--era=legacy')], [[/ancel/, key]]);
    expect([run.code, run.ofType('exit').length]).toEqual([code, 1]);
    expect(run.frames('client').join()).toContain('{"action":"cancel"}');
  });
});

// Hostile text in every field that a server supplies, through the subcommands, their reports and the copied commands.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readRecording, shellLine } from '@wirebench/wire';
import { SaxesParser } from 'saxes';
import { beforeAll, describe, expect, test } from 'vitest';
import { openPage } from '../support/bridge.ts';
import { ownServer, Running, serving, stdio, tempFolder, WIREBENCH } from '../support/cli.ts';
import { hostile, markup } from './text.ts';

/** All that acts on a terminal, but tabs and line ends. */
const RAW = /\r(?!\n)|[^\P{Cc}\t\r\n]|\p{Bidi_Control}/u;

const home = tempFolder();
const at = (name: string) => join(home, name);
const read = (name: string) => readFileSync(at(name), 'utf8');
const ENV = { WIREBENCH_HOME: home, BROWSER: `node ${ownServer('../conformance/browser')}`, CANARY: 'expanded' };
const ANSWERS = ['decline', 'accept', 'Yes'].flatMap((answer) => ['--answer', answer]);

let [bait, url, target] = ['', '', ['']];
const h = (field: string) => hostile(field, bait);

beforeAll(async () => {
  ({ url } = await serving(ownServer('hostile'), '--http'));
  bait = new URL(url).origin;
  target = stdio(ownServer('hostile'), bait);
});

/** Runs a subcommand, which must end as expected, and print the text with none of its controls. */
async function run(code: number, ...args: string[]): Promise<Running> {
  const done = await new Running([WIREBENCH, ...args], ENV).closed;
  expect(done.code, done.stderr).toBe(code);
  expect(done.stdout + done.stderr).not.toMatch(RAW);
  return done;
}

async function shown(code: number, ...args: string[]): Promise<void> {
  const { stdout, stderr } = await run(code, ...args);
  expect(stdout + stderr).toMatch(/\\u009b\\?"'><i data-made>/);
}

/** Pastes a line into a shell, in a folder where a command that got loose would leave a file. */
async function pasted(shell: string, line: string): Promise<Running> {
  expect(line).not.toMatch(/[^\P{Cc}\n]|\p{Bidi_Control}/u);
  const alias = `wirebench() { ${shellLine([process.execPath, WIREBENCH])} "$@"; }`;
  const done = await new Running(['-c', `cd "$HOME"; ${alias}; ${line}`], ENV, shell).closed;
  expect(existsSync(join(done.home, 'canary'))).toBe(false);
  return done;
}

/** The names of a document's elements, and all its text and attributes. It throws unless the XML is well formed. */
function parsed(xml: string): { elements: string[]; text: string } {
  const found = { elements: [] as string[], text: '' };
  const parser = new SaxesParser();
  parser.on('text', (text) => (found.text += text));
  parser.on('opentag', ({ name, attributes }) => {
    found.elements.push(name);
    found.text += Object.values(attributes).join();
  });
  parser.write(xml).close();
  return found;
}

describe.concurrent('hostile text', () => {
  test('is printed as text by every subcommand that connects', async () => {
    await shown(0, 'list', ...target);
    await shown(0, 'read', h('file:///uri'), ...target);
    await shown(0, 'prompt', h('prompt'), '--protocol', '2025-11-25', '--url', url);
    await shown(1, 'send', 'unknown', ...target);
    await shown(4, 'call', h('ask'), ...target);
    await shown(3, 'call', h('crash'), ...target);
    await shown(3, 'list', '--url', `${bait}/broken`);
    await shown(4, 'list', '--login', '--url', `${bait}/locked`);
    await shown(0, 'list', '--login', '--url', `${bait}/lent`);
    await shown(0, 'logout', '--url', `${bait}/lent`);
  });

  test('passes through a tap whole, and is no part of what the tap itself says', async () => {
    const tap = new Running([WIREBENCH, 'tap', '--url', url]);
    const tapped = await tap.says(/http:\S+(?=\n)/, 'stdout');
    const call = await run(0, 'call', h('show'), '--json', '--url', tapped);
    expect(call.json).toHaveProperty('content.0.text', h('text'));
    await shown(3, 'list', '--url', new URL('/broken', tapped).href);
    tap.child.kill();
    const { stdout, stderr } = await tap.closed;
    expect(stdout + stderr).toMatch(/^http:\S+\nGive the host the URL above\.[ -~]+\n$/);
    await shown(127, 'tap', '--', h('command'));
  });

  test('comes back whole from JSON, reports, exports and saved calls', async () => {
    // A replay refuses to send what looks like a mask.
    const ask = h('ask').replace('[masked CANARY]', '');
    const recording = at('one.jsonl');
    const call = await run(0, 'call', ask, ...ANSWERS, '--json', '--record', recording, '--url', url);
    expect(call.json).toHaveProperty('content.0.text', h('text'));
    await shown(0, 'call', ask, ...ANSWERS, '--record', at('two.jsonl'), ...target);
    await shown(1, 'diff', recording, at('two.jsonl'));
    await shown(0, 'call', ask, ...ANSWERS, ...stdio(WIREBENCH, 'mock', recording));
    await shown(0, 'export', recording, '--preview');
    await shown(0, 'recordings');

    for (const name of ['out.har', 'out.otlp.json', 'out.jsonl']) await run(0, 'export', recording, '--out', at(name));
    expect(JSON.parse(read('out.har'))).toHaveProperty('log.entries.0.response.statusText', markup(bait));
    expect(JSON.stringify(JSON.parse(read('out.otlp.json')))).toContain(JSON.stringify(ask).slice(0, 100));
    expect(readRecording(read('out.jsonl')).events).toEqual(readRecording(read('one.jsonl')).events);

    await shown(1, 'check', recording, '--verbose', '--format', 'sarif', '--out', at('out.sarif'));
    const { runs } = JSON.parse(read('out.sarif')) as { runs: { results: { message: { text: string } }[] }[] };
    const messages = runs.flatMap(({ results }) => results.map(({ message }) => message.text)).join();
    expect(messages).toContain('<i data-made>');
    expect(messages).not.toMatch(/\]\(|(?<!\{)\{0\}/);

    await shown(0, 'replay', recording, '--save', at('calls.json'), '--url', url);
    await shown(1, 'replay', at('calls.json'), '--format', 'junit', '--out', at('replay.xml'), ...target);
    await shown(1, 'load', 'fail', '-n', '2', '--format', 'junit', '--out', at('load.xml'), ...target);
    await shown(1, 'check', '--host-table', '--format', 'junit', '--out', at('check.xml'), ...target);
    for (const xml of ['replay.xml', 'load.xml', 'check.xml'].map(read)) {
      const { elements, text } = parsed(xml);
      expect(elements.filter((name) => !/^(test(suites?|case)|failure|error|system-out)$/.test(name))).toEqual([]);
      expect(text).toContain(`"'><i data-made>`);
      expect(text).not.toMatch(RAW);
    }
  });

  test('in a task’s id survives the command that is offered for it', async () => {
    const { stderr } = await run(0, 'call', h('task'), '--detach', ...target);
    const id = /To pick the task up: wirebench task (.*) TARGET/s.exec(stderr)?.[1] ?? '';
    expect((await run(0, 'task', ...target)).stdout).toContain(id);
    expect((await pasted('sh', `printf %s ${id}`)).stdout).toBe(h('task'));
  });

  // The terminal comes from util-linux's `script`.
  test.runIf(process.platform === 'linux').for(['2026-07-28', '2025-11-25'])(
    'is text in the questions of %s on a terminal',
    async (revision) => {
      const line = shellLine([process.execPath, WIREBENCH, 'call', h('ask'), '--protocol', revision, ...target]);
      writeFileSync(at(`${revision}.sh`), `exec ${line}`);
      const terminal = new Running(['-qec', `sh ${at(`${revision}.sh`)}`, '/dev/null'], { SHELL: '/bin/sh' }, 'script');
      await terminal.says(/ancel/, 'stdout');
      terminal.child.stdin.write('\n\n\n\n\nd\nYes\n');
      const { code, stdout } = await terminal.closed;
      expect([code, stdout]).toEqual([
        0,
        expect.stringMatching(/default \\u202e[^]*system \\u202e[^]*markdown \\u202e/),
      ]);
      expect(stdout.replace(/\r+\n/g, '\n')).not.toMatch(RAW);
    },
  );

  test('arrives byte for byte from each copied command, in sh and bash', async () => {
    const own = await serving(ownServer('hostile'), '--http');
    const origin = new URL(own.url).origin;
    const text = (field: string) => hostile(field, origin);
    const page = await openPage(['--url', own.url]);
    await page.server();
    const args = { [text('key').replace(/=/g, '')]: text('value'), header: text('header') };
    const requests = [
      ['tools/call', { name: text('show'), arguments: args }],
      ['prompts/get', { name: text('prompt'), arguments: args }],
      ['resources/read', { uri: text('uri') }],
    ] as const;
    for (const [index, [method, params]] of requests.entries()) {
      const { frame, command, curl = '' } = await page.ask('copies', { method, params: JSON.stringify(params) });
      expect(JSON.parse(frame)).toMatchObject({ params });
      for (const [order, line] of [command, curl].entries()) {
        const { code, stderr } = await pasted((index + order) % 2 ? 'bash' : 'sh', line);
        expect(code, stderr).toBe(0);
        const { body } = (await (await fetch(`${origin}/last`)).json()) as { body: string };
        expect(JSON.parse(body)).toMatchObject({ method, params });
        if (line === curl) expect(body).toBe(frame);
      }
    }
  });

  test('in a config’s URL stays one word of the tap’s command', async () => {
    const page = await openPage();
    const path = "/$(touch canary)';`touch canary`";
    const text = JSON.stringify({ mcpServers: { [h('name')]: { url: bait + path } } });
    const { servers } = await page.ask('readConfig', { text, format: 'claude-desktop' });
    const { run: line = '' } = await page.ask('tapSnippet', { listed: servers[0]?.id });
    for (const shell of ['sh', 'bash']) {
      const words = (await pasted(shell, `printf '%s\\0' ${line}`)).stdout.split('\0');
      expect(decodeURIComponent(words[words.indexOf('--url') + 1] ?? '')).toBe(bait + path);
    }
  });
});

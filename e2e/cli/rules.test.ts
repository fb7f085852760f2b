// The rules, over recordings of real servers: none may raise a false alarm.
import { Findings } from '@wirebench/rules';
import { Folds } from '@wirebench/wire';
import { beforeAll, describe, expect, test } from 'vitest';
import { everythingHttp, publishedServer, serving, stdio, tempFolder, WIREBENCH, wirebench } from '../support/cli.ts';

const urls = { demo: '', everything: '' };

beforeAll(async () => {
  [{ url: urls.demo }, urls.everything] = await Promise.all([
    serving(WIREBENCH, 'demo-server', '--port=0'),
    everythingHttp(),
  ]);
});

/** Runs each command against the target, and gives the errors and warnings in their recordings. */
async function faults(target: string[], ...commands: string[][]): Promise<string[]> {
  const found = new Set<string>();
  for (const command of commands) {
    const run = await wirebench(...command, ...target);
    expect(run.code, run.stderr).toBe(0);
    const [folds, findings] = [new Folds(), new Findings()];
    for (const event of run.events) findings.push(folds.push(event));
    for (const { severity, rule, message } of findings.all) if (severity !== 'note') found.add(`${rule}: ${message}`);
  }
  return [...found];
}

const ORDER = [
  'call',
  'order_book',
  'isbn=9780000000019',
  '--answer={"edition":"hardback"}',
  '--answer={"city":"Tromsø"}',
];

describe.concurrent('no false alarm', () => {
  test.for([
    ['stdio', '2026-07-28'],
    ['stdio', '2025-11-25'],
    ['HTTP', '2026-07-28'],
    ['HTTP', '2025-11-25'],
  ])('on the demo server over %s, in %s', async ([transport, revision]) => {
    const target = [`--protocol=${revision}`, transport === 'stdio' ? '--demo' : `--url=${urls.demo}`];
    expect(await faults(target, ['list'], ORDER)).toEqual([]);
  });

  test('on server-everything', async () => {
    const calls = [
      ['call', 'trigger-elicitation-request', '--answer={"name":"Ada"}'],
      ['call', 'get-structured-content', 'location=Chicago'],
      ['call', 'trigger-long-running-operation', 'duration=0.02', 'steps=2'],
    ];
    expect(await faults(['--url', urls.everything], ['list'], ...calls)).toEqual([]);
  });

  test('on server-filesystem and server-memory', async () => {
    const folder = tempFolder();
    expect(
      await faults(stdio(publishedServer('filesystem'), folder), ['call', 'list_directory', `path=${folder}`]),
    ).toEqual([]);
    const memory = [`--env=MEMORY_FILE_PATH=${folder}/memory.jsonl`, ...stdio(publishedServer('memory'))];
    expect(await faults(memory, ['call', 'read_graph'])).toEqual([]);
  });
});

test('two messages on one line of stdout are a finding', async () => {
  const server = `require('readline').createInterface(process.stdin).on('line', (line) => {
    const { id } = JSON.parse(line);
    const result = { protocolVersion: '2025-11-25', capabilities: {}, serverInfo: { name: 'a', version: '1' }, tools: [] };
    const frames = [{ id: 'p' + id, method: 'ping' }, { id, result }].map((each) => JSON.stringify({ jsonrpc: '2.0', ...each }));
    if (typeof id === 'number') console.log(frames.join(''));
  })`;
  expect(await faults(['--protocol=2025-11-25', ...stdio('-e', server)], ['list'])).toEqual([
    expect.stringMatching(/^frame-newline/),
  ]);
});

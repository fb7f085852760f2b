// The command against servers on the official SDKs, where no rule may raise a false alarm.
import { readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import {
  everythingHttp,
  publishedServer,
  type Running,
  serving,
  stdio,
  tempFolder,
  WIREBENCH,
  wirebench,
} from '../support/cli.ts';
import { findingsIn } from '../support/findings.ts';

const urls = { demo: '', everything: '' };

beforeAll(async () => {
  [{ url: urls.demo }, urls.everything] = await Promise.all([
    serving(WIREBENCH, 'demo-server', '--port=0'),
    everythingHttp(),
  ]);
});

const faultsIn = ({ events }: Running) =>
  findingsIn(events).flatMap(({ severity, rule, message }) => (severity === 'note' ? [] : `${rule}: ${message}`));

async function output(...args: string[]): Promise<string> {
  const run = await wirebench(...args);
  expect([run.code, faultsIn(run)], run.stderr).toEqual([0, []]);
  return run.stdout;
}

describe.concurrent.for([
  ['stdio', 'auto'],
  ['stdio', '2025-11-25'],
  ['HTTP', 'auto'],
  ['HTTP', '2025-11-25'],
])('the demo server over %s, protocol %s', ([transport, protocol]) => {
  const demo = (...args: string[]) =>
    output(...args, `--protocol=${protocol}`, transport === 'stdio' ? '--demo' : `--url=${urls.demo}`);

  test('lists every kind', async () => {
    const lists = JSON.parse(await demo('list', '--json')) as object;
    expect(Object.keys(lists)).toEqual(['tools', 'resources', 'resourceTemplates', 'prompts', 'skills']);
  });

  test('takes an order in two rounds', async () => {
    const answers = ['--answer={"edition":"hardback"}', '--answer={"city":"Tromsø"}'];
    expect(await demo('call', 'order_book', 'isbn=9780000000019', 'copies=2', ...answers)).toMatch(/2 × .*to Tromsø/);
  });

  test('gives a resource and a prompt', async () => {
    expect(JSON.parse(await demo('read', 'book://9780000000019'))).toMatchObject({ title: 'The Lighthouse Ledger' });
    expect(await demo('prompt', 'shelf_talk', 'isbn=9780000000019')).toMatch(/\[user\]\n[^]*Lighthouse/);
  });
});

describe.concurrent.for(['stdio', 'HTTP'])('server-everything over %s', (transport) => {
  const everything = (...args: string[]) =>
    output(...args, ...(transport === 'stdio' ? stdio(publishedServer('everything')) : ['--url', urls.everything]));

  test('lists and calls tools', async () => {
    expect(await everything('list')).toContain('get-sum(a: number, b: number)');
    expect(await everything('call', 'get-sum', 'a=2', 'b=3')).toContain('is 5');
  });

  test('elicits', async () => {
    expect(await everything('call', 'trigger-elicitation-request', '--answer={"name":"Ada"}')).toContain('Name: Ada');
  });

  test('samples', async () => {
    expect(await everything('call', 'trigger-sampling-request', 'prompt=Hi', '--answer=Good day')).toContain(
      'Good day',
    );
  });

  test('asks for roots', async () => {
    expect(await everything('call', 'get-roots-list', '--root=file:///shelf')).toContain('file:///shelf');
  });
});

describe.concurrent('server-filesystem', () => {
  test('has been given its roots before the call', async () => {
    const run = await wirebench(
      'call',
      'list_allowed_directories',
      '--root',
      tempFolder(),
      ...stdio(publishedServer('filesystem')),
    );
    expect([run.code, run.frames('client').join('\n')]).toEqual([
      0,
      expect.stringMatching(/"roots":\[\{[^]*tools\/call/),
    ]);
  });

  test('writes and reads a file whose path has spaces', async () => {
    const folder = realpathSync(tempFolder());
    const [file, server] = [join(folder, 'a b.txt'), stdio(publishedServer('filesystem'), folder)];
    await output('call', 'write_file', `path=${file}`, 'content=1.10', ...server);
    expect(readFileSync(file, 'utf8')).toBe('1.10');
    expect(await output('call', 'read_multiple_files', `paths=${file}`, ...server)).toContain('a b.txt:\n1.10');
  });
});

test.concurrent('server-everything gives structured content, and reports progress', async () => {
  const call = (...args: string[]) => output('call', ...args, '--url', urls.everything);
  expect(await call('get-structured-content', 'location=Chicago')).toContain('temperature');
  expect(await call('trigger-long-running-operation', 'duration=0.02', 'steps=2')).toContain('completed');
});

test.concurrent('server-memory gives its graph', async () => {
  const file = `--env=MEMORY_FILE_PATH=${join(tempFolder(), 'memory.jsonl')}`;
  expect(await output('call', 'read_graph', file, ...stdio(publishedServer('memory')))).toContain('entities');
});

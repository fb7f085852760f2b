import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { ownServer, Running, stdio, tempFolder, WIREBENCH, wirebench } from '../support/cli.ts';

const DEPTH = 40;
const SERVER = ownServer('interviewer');
const folder = tempFolder();
const at = (name: string) => join(folder, name);
const CHAIN = at('chain.jsonl');

interface Verdict {
  status: string;
  reasons: string[];
  differences: { path: string }[];
}

let replays = 0;
async function replay(file: string, ...words: string[]) {
  const record = at(`replay-${++replays}.jsonl`);
  const { json } = await wirebench('replay', file, '--json', '--record', record, ...words);
  const { calls } = json as { calls: Verdict[] };
  const requests = readFileSync(record, 'utf8').split('tools/call').length - 1;
  return { record, calls, requests, passed: calls.filter(({ status }) => status === 'passed').length };
}

const recordChain = (path: string, depth: number) =>
  new Running([ownServer('forker'), path, String(depth), process.execPath, SERVER]).closed;

beforeAll(() => Promise.all([recordChain(CHAIN, DEPTH), recordChain(at('short.jsonl'), 2)]));

test('a replay forks the live call, and so sends each recorded request once', async () => {
  const { record, requests, passed } = await replay(CHAIN, ...stdio(SERVER));
  expect({ requests, passed }).toEqual({ requests: 2 * (DEPTH + 1), passed: DEPTH + 1 });
  expect((await wirebench('diff', CHAIN, record, '--json')).json).toMatchObject({ calls: [], sameCalls: DEPTH + 1 });
});

test('a mock serves every branch of the chain', async () => {
  expect(await replay(CHAIN, ...stdio(WIREBENCH, 'mock', CHAIN))).toMatchObject({ passed: DEPTH + 1 });
});

test('a server that pushes its questions has no state to fork from, so each branch is sent from the start', async () => {
  const legacy = ['--protocol', '2025-11-25', ...stdio(WIREBENCH, 'mock', at('short.jsonl'))];
  expect(await replay(at('short.jsonl'), ...legacy)).toMatchObject({ requests: 3, passed: 3 });
});

test('a branch whose call is left out starts anew, and a later one forks that', async () => {
  const only = ['--only', 'interview branch 10', '--only', 'interview branch 13'];
  // Eleven questions and their call, and then four answers from the eleventh on.
  expect(await replay(CHAIN, ...only, ...stdio(SERVER))).toMatchObject({ requests: 12 + 4, passed: 2 });
});

test('a changed question is named by its place in the whole call, and nothing is sent past it', async () => {
  const { calls, requests } = await replay(CHAIN, ...stdio(SERVER, '--reword', '3'));
  const changed = { status: 'failed', differences: [{ path: '.answers[2].question.message' }] };
  expect(calls.slice(1, 4)).toMatchObject([{ status: 'passed' }, changed, changed]);
  expect(calls.at(-1)).toMatchObject({
    status: 'error',
    reasons: [expect.stringContaining('"interview branch 3" did not')],
  });
  expect(requests).toBe(6);
});

test('a server that has come to take a state only once fails the branch', async () => {
  const { calls } = await replay(at('short.jsonl'), ...stdio(SERVER, '--once'));
  expect(calls.map(({ status }) => status)).toEqual(['passed', 'failed', 'failed']);
});

test('a saved branch has all its answers, and needs no call before it', async () => {
  await replay(at('short.jsonl'), '--save', at('calls.json'), ...stdio(SERVER));
  expect(await replay(at('calls.json'), ...stdio(SERVER, '--once'))).toMatchObject({ requests: 2 + 3 + 4, passed: 3 });
});

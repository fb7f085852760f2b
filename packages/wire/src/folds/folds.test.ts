// At these sizes, work that grew faster than the events would not finish.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import type { Side } from '../events.ts';
import { Folds } from './folds.ts';

setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc') as () => void;

function heap(): number {
  collect();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

function folding() {
  const folds = new Folds();
  const stamp = () => ({ seq: folds.seq + 1, t: folds.seq, conn: 1 });
  return {
    folds,
    frame: (from: Side, text: string) => folds.push({ ...stamp(), type: 'frame', from, text }),
    stderr: (text: string) => folds.push({ ...stamp(), type: 'stderr', text }),
  };
}

test('no row, call or exchange keeps a payload alive', () => {
  const { folds, frame, stderr } = folding();
  const big = 'x'.repeat(1e6);
  const before = heap();
  for (let n = 10; n < 50; n++) {
    const id = `90071992547409930${n}`;
    frame('client', `{"id":${id},"method":"tools/call","params":{"_meta":{"progressToken":${n}},"a":"${big}"}}`);
    frame('server', `{"method":"notifications/progress","params":{"progressToken":${n},"message":"${big}"}}`);
    frame('server', `{"method":"notifications/message","params":{"data":{"a":"${big}"}}}`);
    frame('server', `{"id":${id},"result":{"a":"${big}"}}`);
    frame('server', `{"id":${id},"error":{"message":"${big}"}}`);
    frame('server', `{"id":${id},"method":"elicitation/create","params":{"message":"${big}"}}`);
    frame('server', `{"id":${id},"broken${big}`);
    stderr(`${n}${big}`);
  }
  expect(heap() - before).toBeLessThan(10e6);
  expect(folds.calls.all).toHaveLength(80);
});

test('100,000 calls fold into little, all open at once', () => {
  const { folds, frame } = folding();
  const before = heap();
  for (let id = 0; id < 100_000; id++) frame('client', `{"id":${id},"method":"tools/call"}`);
  for (let id = 0; id < 100_000; id++) frame('server', `{"id":${id},"result":{}}`);
  expect((heap() - before) / 100_000).toBeLessThan(600);
  expect(folds.calls.all.filter(({ status }) => status === 'complete')).toHaveLength(100_000);
});

test('100,000 unanswered questions with one id fold', () => {
  const { folds, frame } = folding();
  for (let n = 0; n < 100_000; n++) frame('server', '{"id":1,"method":"elicitation/create"}');
  expect(folds.calls.all).toHaveLength(100_000);
});

test('250,000 notifications fold into small rows', () => {
  const { folds, frame } = folding();
  const before = heap();
  for (let n = 0; n < 250_000; n++) frame('server', `{"method":"notifications/message","params":{"data":"line ${n}"}}`);
  expect((heap() - before) / 250_000).toBeLessThan(200);
  expect(folds.rows.grouped.length).toBe(250_000);
});

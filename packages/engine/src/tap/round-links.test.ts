import type { JsonObject } from '@wirebench/wire';
import { expect, test } from 'vitest';
import { attemptOf, RoundLinks } from './round-links.ts';

interface Asked {
  args?: object;
  state?: string;
  name?: string;
  inError?: true;
}

/** Opens a round for each of `rounds`, numbered from 1, and gives the one that each retry is linked to. */
function linked(rounds: Asked[], ...retries: JsonObject[]) {
  const links = new RoundLinks();
  for (const [index, { args, state, name = 'order', inError }] of rounds.entries())
    links.asked(
      { ...attemptOf(1, 'tools/call', { name, arguments: args }), seq: index + 1 },
      inError ? undefined : { requestState: state },
    );
  return retries.map((retry) => {
    const params = { name: 'order', ...retry };
    return links.retried(attemptOf(1, 'tools/call', params), params);
  });
}

const answers = { inputResponses: {} };
const long = 'x'.repeat(1000);

test('the state decides, even where the arguments have changed, and a round is answered once', () => {
  const rounds = [{ state: `${long}a` }, { state: `${long}b` }];
  const retry = { requestState: `${long}b`, arguments: { more: 1 } };
  expect(linked(rounds, retry, retry)).toEqual([2, undefined]);
});

test('with no state, or one that several rounds share, the arguments decide in any order of keys', () => {
  for (const state of [undefined, 'same']) {
    const rounds = [
      { state, args: { a: 1, b: 2 } },
      { state, args: { a: 2 } },
    ];
    expect(linked(rounds, { ...answers, requestState: state, arguments: { b: 2, a: 1 } })).toEqual([1]);
  }
});

test('a retry that has lost or spoilt its state is still linked if only one round fits', () => {
  expect(linked([{ state: 'a' }], answers)).toEqual([1]);
  expect(linked([{ state: 'a' }], { requestState: 'A' })).toEqual([1]);
});

test('when in doubt, nothing is linked', () => {
  expect(linked([{}, {}], answers)).toEqual([undefined]);
  expect(linked([{ state: 'a' }, { state: 'a' }], { requestState: 'a' })).toEqual([undefined]);
  expect(linked([{ state: 'a' }, { state: 'b' }], answers)).toEqual([undefined]);
  expect(linked([{ state: 'a', name: 'other' }], { requestState: 'a' })).toEqual([undefined]);
  expect(linked([{ state: 'a' }], {})).toEqual([undefined]);
});

test('a retry that is sent twice is not taken for that of another call', () => {
  expect(linked([{ state: 'a' }, { state: 'b' }], { requestState: 'a' }, { requestState: 'a' })).toEqual([
    1,
    undefined,
  ]);
  const rounds = [1, 2].map((n) => ({ state: 'same', args: { n } }));
  const retry = (n: number) => ({ requestState: 'same', arguments: { n } });
  expect(linked(rounds, retry(1), retry(1), retry(2))).toEqual([1, undefined, 2]);
});

test('after an error that asked for a visit, the same call again is the retry', () => {
  expect(linked([{ inError: true, args: { a: 1 } }], { arguments: { a: 2 } }, { arguments: { a: 1 } })).toEqual([
    undefined,
    1,
  ]);
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { EventBody, Side } from '../events.ts';
import { readMessage } from '../message.ts';
import { Exchanges } from './exchanges.ts';

/** `ask` gives the request's `seq`; `answer` gives the `seq` of the request that its reply was paired with. */
function pairing() {
  const exchanges = new Exchanges();
  let seq = 0;
  const push = (body: EventBody) =>
    exchanges.push({ ...body, seq: ++seq, t: seq }, body.type === 'frame' ? readMessage(body.text) : undefined).exchange
      ?.seq;
  const frame = (from: Side, text: string, conn = 1, http?: number) => push({ type: 'frame', conn, from, text, http });
  return {
    frame,
    ask: (from: Side, id: string, conn?: number, http?: number) => frame(from, `{"id":${id},"method":"m"}`, conn, http),
    answer: (from: Side, id: string, conn?: number) => frame(from, `{"id":${id},"result":{}}`, conn),
    timeOut: (request?: number) => push({ type: 'failure', request, kind: 'timeout', message: '' }),
  };
}

test('both sides may use id 1', () => {
  const { ask, answer } = pairing();
  const [ours, theirs] = [ask('client', '1'), ask('server', '1')];
  expect([answer('client', '1'), answer('server', '1')]).toEqual([theirs, ours]);
});

test.each([
  ['1', '"1"'],
  ['9007199254740993', '9007199254740992'],
  ['null', '"null"'],
])('the id %s is not %s', (id, other) => {
  const { ask, answer } = pairing();
  const request = ask('client', id);
  expect([answer('server', other), answer('server', id)]).toEqual([undefined, request]);
});

test('an id is the same however it is escaped', () => {
  const { ask, answer } = pairing();
  expect(ask('client', '"é"')).toBe(answer('server', '"\\u00e9"'));
});

test('a late reply is paired, and a second one is not', () => {
  const { ask, answer, timeOut } = pairing();
  const request = ask('client', '1');
  timeOut(request);
  expect([answer('server', '1'), answer('server', '1')]).toEqual([request, undefined]);
});

test('a reused id goes first to the request that still waits', () => {
  const { ask, answer, timeOut } = pairing();
  const old = timeOut(ask('client', '1'));
  const again = ask('client', '1');
  expect([answer('server', '1'), answer('server', '1')]).toEqual([again, old]);
});

test('an error with no id belongs to its POST, and frees that request’s id', () => {
  const { ask, answer, frame } = pairing();
  expect(ask('client', '1', 1, 50)).toBe(frame('server', '{"id":null,"error":{}}', 1, 50));
  expect(ask('client', '1')).toBe(answer('server', '1'));
});

test('in any interleaving, a reply goes to the oldest open request of its connection, side and id', () => {
  const step = fc.record({
    asks: fc.boolean(),
    conn: fc.constantFrom(1, 2),
    side: fc.constantFrom<Side>('client', 'server'),
    id: fc.constantFrom('1', '"1"', '0', '""', '18446744073709551615', '18446744073709551614'),
  });
  fc.assert(
    fc.property(fc.array(step, { maxLength: 200, size: 'max' }), (steps) => {
      const { ask, answer } = pairing();
      const open: { key: string; seq?: number }[] = [];
      for (const { asks, conn, side, id } of steps) {
        const key = [conn, side, id].join();
        const index = open.findIndex((request) => request.key === key);
        if (asks) open.push({ key, seq: ask(side, id, conn) });
        else
          expect(answer(side === 'client' ? 'server' : 'client', id, conn)).toBe(
            index < 0 ? undefined : open.splice(index, 1)[0]?.seq,
          );
      }
    }),
    { seed: 1, numRuns: 200 },
  );
});

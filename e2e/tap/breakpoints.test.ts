// Breakpoints of a tap on stdio, set through its control socket as a bridge sets them.
import { statSync } from 'node:fs';
import { dirname } from 'node:path';
import { TapControl } from '@wirebench/engine';
import type { Breakpoint, Decision } from '@wirebench/wire';
import { expect, test } from 'vitest';
import { Running, stdio, WIREBENCH } from '../support/cli.ts';
import {
  announcementIn,
  controlOf,
  errorsIn,
  eventually,
  heldBy,
  recordingIn,
  recordingTexts,
  trafficOf,
} from './tapping.ts';

/** Tells on stderr what it is given, and answers each request with that request's params. */
const MIRROR = `require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
  console.error(line);
  const { id, params } = JSON.parse(line);
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, result: { content: [], params } }));
})`;
const SECRET = 'a-secret-of-the-host';

const call = (id: number, name: string, more = '') =>
  `{"jsonrpc":"2.0", "id":${id},"method":"tools/call","params":{"name":"${name}"${more}}}`;
const cancel = (id: number) => `{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":${id}}}`;

async function tapped(...breakpoints: Breakpoint[]) {
  const tap = new Running([WIREBENCH, 'tap', ...stdio('-e', MIRROR)], { API_KEY: SECRET });
  const control = await controlOf(tap.home);
  await control.ask({ breakpoints });
  return {
    tap,
    control,
    send: (...frames: string[]) => tap.child.stdin.write(`${frames.join('\n')}\n`),
    decide: (seq = 0, decision: Decision) => control.ask({ decide: { seq, decision } }),
    given: (count: number) =>
      eventually(() => tap.stderr.split('\n').length > count && tap.stderr.trimEnd().split('\n')),
  };
}

test('a held request lets others pass but not its cancellation, and its edit is recorded beside it', async () => {
  const { tap, control, send, decide, given } = await tapped({ filter: 'name:slow', on: 'request', action: 'hold' });
  send(call(1, 'slow', `,"key":"${SECRET}"`), cancel(1));
  const [seq] = await heldBy(control);
  send(call(2, 'other'));
  expect(await given(1)).toEqual([call(2, 'other')]);
  await decide(seq, { action: 'forward', text: call(1, 'quick', ',"key":"[masked API_KEY]","n":1.0') });
  expect((await given(3)).slice(1)).toEqual([call(1, 'quick', `,"key":"${SECRET}","n":1.0`), cancel(1)]);
  await expect(decide(seq, { action: 'drop' })).rejects.toThrow('no longer held');
  expect(tap.ofType('held')).toMatchObject([{ seq, text: call(1, 'slow', ',"key":"[masked API_KEY]"') }]);
  expect(tap.ofType('released')).toMatchObject([
    { held: seq, outcome: 'edited', text: expect.stringContaining('quick') },
  ]);
  expect(tap.ofType('frame').filter(({ exact }) => exact)).toMatchObject([{ text: expect.stringContaining('quick') }]);
  expect(recordingTexts(tap.home)[0]).not.toContain(SECRET);
});

test('faults drop, fail and delay by themselves, and the end of input waits for a delayed frame', async () => {
  const { tap, send } = await tapped(
    { filter: 'name:lost', on: 'request', action: 'drop' },
    { filter: 'name:refused', on: 'request', action: 'error' },
    { filter: 'name:late', on: 'request', action: 'delay', ms: 50 },
    { filter: '"spoilt" from:server', on: 'response', action: 'error' },
  );
  send(call(1, 'lost'), call(2, 'refused'), call(3, 'late'), call(4, 'spoilt'));
  tap.child.stdin.end();
  await tap.closed;
  expect(tap.stderr).toBe(`${call(4, 'spoilt')}\n${call(3, 'late')}\n`);
  expect(tap.stdout.match(/"id":\d,"\w+"/g)).toEqual(['"id":2,"error"', '"id":4,"error"', '"id":3,"result"']);
  expect(
    trafficOf(recordingIn(tap.home))
      .filter((row) => row.includes(' tools/call '))
      .sort(),
  ).toEqual([
    'breakpoint tools/call late delayed',
    'breakpoint tools/call lost dropped',
    'breakpoint tools/call refused error injected',
    'breakpoint tools/call spoilt error injected',
    'request tools/call late complete',
    'request tools/call spoilt complete',
  ]);
});

test('a batch is caught whole, and the host is not blamed for cancelling what a breakpoint dropped', async () => {
  const { tap, send } = await tapped(
    { filter: 'name:lost', on: 'request', action: 'drop' },
    { filter: 'name:refused', on: 'request', action: 'error' },
  );
  send(call(1, 'lost'), cancel(1), cancel(2), `[${call(3, 'fine')},${cancel(1)},${call(4, 'refused')}]`);
  tap.child.stdin.end();
  await tap.closed;
  expect(JSON.parse(tap.stdout)).toMatchObject([3, 4].map((id) => ({ id, error: { code: -32603 } })));
  expect(tap.stderr).toBe(`${cancel(1)}\n${cancel(2)}\n`);
  expect(errorsIn(recordingIn(tap.home))).toEqual([expect.stringMatching(/^client cancel.* 2\b/)]);
});

test('only the token’s holder steers, and when it goes away held frames go on unchanged and in order', async () => {
  const { tap, control, send, given } = await tapped({ filter: 'method:notifications', on: 'request', action: 'hold' });
  const { socket } = await announcementIn(tap.home);
  expect(statSync(dirname(socket)).mode & 0o777).toBe(0o700);
  await expect(new TapControl(socket, 'wrong').ask({ breakpoints: [] })).rejects.toThrow('cannot be reached');
  const frames = [cancel(9), call(1, 'behind'), cancel(8)];
  send(...frames);
  await heldBy(control, 2);
  control.close();
  await given(3);
  send(cancel(7));
  expect(await given(4)).toEqual([...frames, cancel(7)]);
});

import { expect, test } from 'vitest';
import { type AppParty, type EventBody, FORMAT_VERSION, type Links, type Side } from '../events.ts';
import { readRecording } from '../recording.ts';
import { OwnerFolds } from '../share/owners.ts';
import { createViews } from '../views.ts';
import { SANDBOX } from './messages.ts';

const rpc = (message: object) => JSON.stringify({ jsonrpc: '2.0', ...message });
const frame = (from: Side, message: object, links?: Links): EventBody => ({
  type: 'frame',
  conn: 1,
  from,
  text: rpc(message),
  ...links,
});
const said = (by: AppParty, message: object, request = 1): EventBody => ({
  type: 'app',
  run: 1,
  request,
  by,
  text: rpc(message),
});
const call = { method: 'tools/call', params: { name: 'chart' } };

const EVENTS = [
  frame('client', { id: 1, ...call }),
  frame('server', { id: 1, result: {} }),
  said('app', { id: 1, ...call }),
  frame('client', { id: 2, ...call }, { forApp: 3 }),
  frame('server', { id: 2, result: {} }),
  said('host', { id: 1, method: 'ui/resource-teardown' }),
  said('host', { id: 1, result: {} }, 4),
  said('sandbox', { method: SANDBOX.error, params: { message: 'Oops' } }),
  { type: 'app-closed', run: 1, text: 'The app was closed.' } as const,
].map((body, index) => ({ ...body, seq: index + 1, t: index }));

const target = { transport: 'http', url: 'https://shop.example', headers: [] };
const lines = [{ wirebench: FORMAT_VERSION, startedAt: '2026-01-01', target }, ...EVENTS];
const recording = readRecording(lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
const views = createViews(recording.folds, recording);

test('replies join the requests of the other side, and the end of the run ends the rest', () => {
  expect(views.rows({ filter: 'kind:app', from: 0, count: 9 }).rows).toMatchObject([
    { by: 'app', name: 'chart', status: 'complete', reply: 7 },
    { by: 'host', status: 'no reply', open: false },
    { by: 'sandbox', text: 'Oops', tone: 'bad' },
  ]);
});

test('the app has a lane, and its call does not come from the person', () => {
  const arrows = views.sequence({ from: 4, count: 6 }).rows.map(({ from, to }) => `${from} ${to}`);
  expect(arrows).toEqual(['app client', 'client server', 'server client', 'client app', 'client app', 'app app']);
  expect(views.mermaid({})).toContain('participant App');
});

test('the result in view stays that of the person’s call', () => {
  expect(views.story({ subject: { method: 'tools/call', name: 'chart' } })).toMatchObject({
    call: { seq: 1 },
    position: { next: 4 },
  });
});

test('a call that is left out of an export takes the messages that repeat it', () => {
  const owners = new OwnerFolds();
  for (const event of EVENTS) owners.push(event);
  expect(EVENTS.map(({ seq }) => owners.requestOf(seq))).toEqual([1, 1, 4, 4, 4, 1, 4, 1, 0]);
});

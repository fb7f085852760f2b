import { answersIn, EXTENSIONS, RELATED_TASK } from '@wirebench/wire';
import { describe, expect, test, vi } from 'vitest';
import { start } from '../support/cli.ts';
import { frame, type Hit, json, legacy, refuse, said, site, stream, Visit } from './site.ts';

const ID = 'tâche 1';
const state = (status: string, more?: object) => ({ taskId: ID, status, ttlMs: null, pollIntervalMs: 0, ...more });
const DONE = state('completed', { result: said('done') });
const fail = (hit: Hit, code: number) =>
  json(hit, JSON.stringify({ jsonrpc: '2.0', id: hit.id, error: { code, message: 'No' } }));

/** A modern server whose one tool gives a task. `poll` gets each poll with its number, from 1. */
async function tasking(poll: (hit: Hit, count: number) => object | void, handle?: object) {
  let count = 0;
  const server = await site((hit) => {
    const reply = (result: object) => json(hit, frame(hit.id, { resultType: 'complete', ...result }));
    const capabilities = { extensions: { [EXTENSIONS.tasks.id]: {} } };
    if (hit.method === 'server/discover') return reply({ supportedVersions: ['2026-07-28'], capabilities });
    if (hit.method === 'tools/call') return reply({ resultType: 'task', ...state('working', handle) });
    if (hit.method === 'subscriptions/listen') return void stream(hit);
    const result = hit.method === 'tasks/get' ? poll(hit, ++count) : {};
    if (result) reply(result);
  });
  const sent = (method: string) => server.hits.filter((hit) => hit.method === method);
  return { ...server, sent };
}

describe.concurrent('a task over HTTP', () => {
  test('outlasts polls that fail, with its id in Mcp-Name', async () => {
    const { url, sent } = await tasking((hit, count) => {
      if (count === 1) return void hit.response.destroy();
      if (count === 3) return refuse(hit, 503);
      if (count === 5) return fail(hit, -32603);
      return count < 7 ? state('working') : DONE;
    });
    const client = await Visit.to(url);
    expect(await client.call()).toBe('done');
    expect(client.recorder.folds.calls.all).toMatchObject([{ status: 'complete', task: { polls: 7 } }]);
    expect(new Set(sent('tasks/get').map(({ headers }) => headers['mcp-name']))).toEqual(
      new Set([`=?base64?${Buffer.from(ID).toString('base64')}?=`]),
    );
  });

  test('ends with a notification, without waiting for a poll', async () => {
    const { url, sent } = await tasking(() => state('working'), { pollIntervalMs: 1e15 });
    const result = (await Visit.to(url)).call();
    const [listen] = await vi.waitUntil(() => sent('subscriptions/listen')[0] && sent('subscriptions/listen'), 20_000);
    expect(listen?.params.notifications).toEqual({ taskIds: [ID] });
    listen?.response.write(
      `data: ${JSON.stringify({ jsonrpc: '2.0', method: 'notifications/tasks', params: DONE })}\n\n`,
    );
    expect(await result).toBe('done');
    expect(sent('tasks/get')).toEqual([]);
  });

  test('asks once, however often the question is repeated, and is cancelled by its id', async () => {
    const inputRequests = { a: { method: 'elicitation/create', params: { message: 'A?' } } };
    const { url, sent } = await tasking(() => state('input_required', { inputRequests }));
    const onRound = vi.fn();
    const client = await Visit.to(url, { onRound });
    const { seq, outcome } = client.calls.start('tools/call', '{"name":"slow"}');
    await vi.waitUntil(() => sent('tasks/get').length > 1, 20_000);
    await client.inbox.answer(client.inbox.rounds[0]?.asked ?? 0, [['a', '{"action":"decline"}']]);
    await vi.waitUntil(() => sent('tasks/get').length > 4, 20_000);
    client.calls.cancel(seq);
    expect(await outcome).toMatchObject({ failure: { kind: 'cancelled' } });
    expect(onRound).toHaveBeenCalledOnce();
    expect(sent('tasks/update')).toMatchObject([{ params: { inputResponses: { a: { action: 'decline' } } } }]);
    expect(sent('tasks/cancel')).toMatchObject([{ params: { taskId: ID } }]);
    expect(sent('notifications/cancelled')).toEqual([]);
  });

  test('gives the error of a failed task, and of one that has expired, and drops their handles', async () => {
    const error = { code: 7, message: 'Out of ink' };
    const { url } = await tasking((hit, count) => (count === 1 ? state('failed', { error }) : fail(hit, -32602)));
    const taskKeeper = { keep: vi.fn(async () => {}), drop: vi.fn(async () => {}) };
    const client = await Visit.to(url, { taskKeeper });
    expect(JSON.parse(await client.call())).toMatchObject({ error });
    expect(JSON.parse(await client.call())).toMatchObject({ error: { code: -32602 } });
    expect(taskKeeper.drop.mock.calls).toEqual([[ID], [ID]]);
  });

  test('is given up once its lifetime has ended and the server cannot be asked', async () => {
    const { url } = await tasking((hit) => refuse(hit, 503), { ttlMs: 1 });
    expect(await (await Visit.to(url, { live: true })).call()).toContain('lifetime ended');
  });

  test.each([
    ['SIGINT', 1],
    ['SIGTERM', 0],
  ] as const)('is cancelled by the command only for Ctrl-C: %s', async (signal, cancellations) => {
    const { url, sent } = await tasking(() => state('working'));
    const command = start('call', 'slow', '--url', url);
    await command.says(/: working/);
    command.child.kill(signal);
    await command.closed;
    expect(sent('tasks/cancel')).toHaveLength(cancellations);
    expect(command.stderr.includes('To pick the task up')).toBe(cancellations === 0);
  });

  test('is said to be past its lifetime, and still followed', async () => {
    let told = false;
    const { url } = await tasking(() => (told ? DONE : state('working', { ttlMs: 1 })));
    const command = start('call', 'slow', '--url', url);
    await command.says(/task: working · past its lifetime/);
    told = true;
    expect((await command.closed).stdout).toBe('done\n');
  });

  test('is no result if it has no id', async () => {
    const { url } = await tasking(() => DONE, { taskId: 7 });
    expect(await (await Visit.to(url)).call()).toContain('has no taskId');
  });

  test('is neither declared nor followed with tasks switched off', async () => {
    const { url, sent } = await tasking(() => DONE);
    const client = await Visit.to(url, { settings: { features: ['form'] } });
    expect(await client.call()).toContain('switched off');
    expect(sent('tools/call')[0]?.body).not.toContain(EXTENSIONS.tasks.id);
    expect([...sent('tasks/get'), ...sent('subscriptions/listen')]).toEqual([]);
  });
});

describe.concurrent('a task of 2025-11-25', () => {
  const TASK_CALL = '{"name":"slow","task":{}}';

  test('is named in the answer to its question, though not in what is compared or saved', async () => {
    const _meta = { [RELATED_TASK]: { taskId: ID } };
    const question = { jsonrpc: '2.0', id: 'q', method: 'elicitation/create', params: { message: 'A?', _meta } };
    const { url, hits } = await site((hit) => {
      if (hit.method === 'tools/call') json(hit, frame(hit.id, { task: state('input_required') }));
      else if (hit.method === 'tasks/get') json(hit, frame(hit.id, state('input_required')));
      else if (hit.method === 'tasks/result') stream(hit, `data: ${JSON.stringify(question)}\n\n`);
      else if (hit.id === 'q') refuse(hit, 202);
      else legacy(hit);
    });
    (await Visit.to(url)).calls.start('tools/call', TASK_CALL, { script: [[['', '{"action":"decline"}']]] });
    const { body } = await vi.waitUntil(() => hits.find(({ id }) => id === 'q'), 20_000);
    expect(JSON.parse(body)).toMatchObject({ result: { action: 'decline', _meta } });
    expect(answersIn(body, 'push')).toEqual([['', '{"action":"decline"}']]);
  });

  test('is cancelled by its id, even before that has come', async () => {
    const { url, hits } = await site((hit) =>
      hit.method === 'tools/call' ? json(hit, frame(hit.id, { task: state('working') })) : legacy(hit),
    );
    const { calls } = await Visit.to(url);
    const { seq, outcome } = calls.start('tools/call', TASK_CALL);
    calls.cancel(seq);
    expect(await outcome).toMatchObject({ failure: { kind: 'cancelled' } });
    expect(hits.filter(({ method }) => method?.includes('cancel'))).toMatchObject([{ params: { taskId: ID } }]);
  });
});

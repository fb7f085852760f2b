import type { Client, InputRequiredResult } from '@modelcontextprotocol/client';
import { expect, onTestFinished, test, vi } from 'vitest';
import { connect, ISBN, newUser } from './connect.ts';

const STDIO = { era: 'modern', transport: 'stdio' } as const;
const REJECTED = { code: -32602, data: { reason: 'invalid_request_state' } };
const edition = { edition: { action: 'accept', content: { edition: 'hardback' } } };
const delivery = { delivery: { action: 'accept', content: { city: 'Tromsø' } } };

/** One round of `order_book`, with no retry by the client. */
async function round(client: Client, params: object = {}) {
  const request = { name: 'order_book', arguments: { isbn: ISBN, copies: 2 }, ...params };
  return (await client.callTool(request, { allowInputRequired: true })) as unknown as InputRequiredResult;
}

test('each round can go to another process of the same user, but not of another user', async () => {
  const user = newUser();
  const first = await round(await connect({ ...STDIO, user }));
  const retry = { requestState: first.requestState, inputResponses: edition };
  const { requestState } = await round(await connect({ ...STDIO, user }), retry);
  const last = await round(await connect({ ...STDIO, user }), { requestState, inputResponses: delivery });
  expect(JSON.stringify(last)).toContain('hardback, to Tromsø by standard post');

  await expect(round(await connect(STDIO), retry)).rejects.toMatchObject(REJECTED);
});

test('processes that start together agree on the key', async () => {
  const user = newUser();
  const [one, two] = await Promise.all([connect({ ...STDIO, user }), connect({ ...STDIO, user })]);
  const [{ requestState }] = await Promise.all([round(one), round(two)]);
  expect(await round(two, { requestState, inputResponses: edition })).toHaveProperty('inputRequests.delivery');
});

test('state that was altered, or belongs to other arguments or another tool, is rejected', async () => {
  const client = await connect(STDIO);
  const { requestState = '' } = await round(client);
  const [version, body = '', signature] = requestState.split('.');
  const edited = Buffer.from(Buffer.from(body, 'base64url').toString().replace('edition', 'delivery'));
  for (const change of [
    { requestState: [version, edited.toString('base64url'), signature].join('.') },
    { requestState: 'nonsense' },
    { arguments: { isbn: ISBN, copies: 20 } },
    { name: 'book_cover' },
  ]) {
    await expect(round(client, { requestState, inputResponses: edition, ...change })).rejects.toMatchObject(REJECTED);
  }
  const reordered = { requestState, inputResponses: edition, arguments: { copies: 2, isbn: ISBN } };
  expect(await round(client, reordered)).toHaveProperty('inputRequests.delivery');
});

test('a missing answer is asked again, and one that was not asked for is ignored', async () => {
  const client = await connect(STDIO);
  const { requestState } = await round(client);
  for (const inputResponses of [undefined, delivery]) {
    expect(await round(client, { requestState, inputResponses })).toHaveProperty('inputRequests.edition');
  }
});

test('state expires', async () => {
  const client = await connect({ era: 'modern', transport: 'http' });
  const { requestState } = await round(client);
  vi.setSystemTime(Date.now() + 31 * 60_000);
  onTestFinished(() => void vi.useRealTimers());
  await expect(round(client, { requestState, inputResponses: edition })).rejects.toMatchObject(REJECTED);
});

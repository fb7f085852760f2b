import { inflateSync } from 'node:zlib';
import { type ElicitResult, LOG_LEVEL_META_KEY } from '@modelcontextprotocol/client';
import { describe, expect, test } from 'vitest';
import { connect, ISBN, readJson, textOf } from './connect.ts';

const order = { name: 'order_book', arguments: { isbn: ISBN, copies: 2 } };
const pay = { name: 'pay_order', arguments: { order_id: 'A-1001' } };
const cancel = (order_id: string) => ({ name: 'cancel_order', arguments: { order_id } });
const accept = (content: ElicitResult['content']): ElicitResult => ({ action: 'accept', content });

describe.each([
  { era: 'modern', transport: 'stdio' },
  { era: 'modern', transport: 'http' },
  { era: 'legacy', transport: 'stdio' },
  { era: 'legacy', transport: 'http' },
] as const)('the bookshop, $era over $transport', (setup) => {
  test('introduces itself and lists what it has', async () => {
    const client = await connect(setup);
    expect(client.getProtocolEra()).toBe(setup.era);
    expect(client.getServerVersion()?.name).toBe('bookshop');
    expect(client.getInstructions()).toContain('search_titles');
    const { tools } = await client.listTools();
    expect(tools.map((tool) => tool.name)).toEqual([
      'search_titles',
      'order_book',
      'pay_order',
      'cancel_order',
      'book_cover',
      'restock',
      'sales_chart',
    ]);
    expect(tools.filter((tool) => tool.annotations?.destructiveHint)).toMatchObject([{ name: 'cancel_order' }]);
    expect((await client.listResources()).resources).toMatchObject([
      { uri: 'schema://inventory' },
      { uri: 'shop://orders' },
      { uri: 'ui://bookshop/sales-chart' },
    ]);
    expect((await client.listResourceTemplates()).resourceTemplates).toMatchObject([
      { uriTemplate: 'skill://{+path}' },
      { uriTemplate: 'book://{isbn}' },
    ]);
    expect((await client.listPrompts()).prompts).toMatchObject([
      {
        name: 'shelf_talk',
        arguments: [
          { name: 'isbn', required: true },
          { name: 'tone', required: false },
        ],
      },
    ]);
  });

  test('searches, logs the search, and draws a cover', async () => {
    const client = await connect(setup);
    const logs: unknown[] = [];
    client.setNotificationHandler('notifications/message', ({ params }) => void logs.push(params.data));
    const _meta = { [LOG_LEVEL_META_KEY]: 'info' };
    const found = await client.callTool({ name: 'search_titles', arguments: { query: 'OSKELD ledger' }, _meta });
    expect(found.structuredContent).toMatchObject({ books: [{ isbn: ISBN, title: 'The Lighthouse Ledger' }] });
    expect(logs).toEqual(['1 of 12 titles match']);

    const [image] = (await client.callTool({ name: 'book_cover', arguments: { isbn: ISBN } })).content;
    const png = Buffer.from(image?.type === 'image' ? image.data : '', 'base64');
    expect(png.toString('latin1', 1, 4)).toBe('PNG');
    const [width, height] = [png.readUInt32BE(16), png.readUInt32BE(20)];
    expect(inflateSync(png.subarray(png.indexOf('IDAT') + 4))).toHaveLength(height * (1 + width * 3));
  });

  test('cancels only what has not shipped, and tells subscribers', async () => {
    const client = await connect(setup);
    const updated: string[] = [];
    client.setNotificationHandler('notifications/resources/updated', ({ params }) => void updated.push(params.uri));
    await client.callTool(cancel('A-1001'));
    expect(updated).toEqual([]);

    if (setup.era === 'modern') await client.listen({ resourceSubscriptions: ['shop://orders'] });
    else await client.subscribeResource({ uri: 'shop://orders' });
    expect(await client.callTool(cancel('A-1003'))).toMatchObject({ isError: true });
    expect(await client.callTool(cancel('nope'))).toMatchObject({ isError: true });
    await client.callTool(cancel('A-1002'));
    await expect.poll(() => updated).toEqual(['shop://orders']);
    expect(await readJson(client, 'shop://orders')).toMatchObject([
      { status: 'cancelled' },
      { status: 'cancelled' },
      { status: 'shipped' },
    ]);
  });

  test('orders after two questions, asking again when an answer does not fit', async () => {
    const asked: string[] = [];
    const answers = [
      accept({ edition: 'scroll' }),
      accept({ edition: 'hardback' }),
      accept({ city: 7 }),
      accept({ city: 'Tromsø', speed: 'express' }),
    ];
    const client = await connect({
      ...setup,
      answer: ({ message }) => answers[asked.push(message) - 1] ?? { action: 'cancel' },
    });
    expect(textOf(await client.callTool(order))).toContain('A-1004');
    expect(asked).toEqual(['Which edition?', 'Which edition?', 'Where should we send it?', 'Where should we send it?']);
    expect(await readJson(client, 'shop://orders')).toContainEqual(
      expect.objectContaining({ order_id: 'A-1004', edition: 'hardback', city: 'Tromsø', speed: 'express', total: 59 }),
    );
  });

  test('asks for payment until the page has been paid', async () => {
    const pages: string[] = [];
    const client = await connect({
      ...setup,
      async answer(question) {
        if (question.mode !== 'url') return { action: 'cancel' };
        const response = await fetch(question.url, { method: pages.length === 0 ? 'GET' : 'POST' });
        pages.push(await response.text());
        return { action: 'accept' };
      },
    });
    expect(textOf(await client.callTool(pay))).toContain('is paid');
    expect(pages).toEqual([expect.stringContaining('Pay €12.00'), expect.stringContaining('Paid.')]);
  });
});

// The transport plays no part in these, and over HTTP no process has to start.
describe.each(['modern', 'legacy'] as const)('the bookshop, %s', (era) => {
  const setup = { era, transport: 'http' } as const;

  test('reads resources, gets the prompt, and completes their arguments', async () => {
    const client = await connect(setup);
    expect(await readJson(client, 'schema://inventory')).toHaveProperty('properties.isbn');
    expect(await readJson(client, `book://${ISBN}`)).toMatchObject({ author: 'Maren Oskeld' });
    await expect(client.readResource({ uri: 'book://0' })).rejects.toMatchObject({
      code: -32602,
      data: { uri: 'book://0' },
    });

    const prompt = await client.getPrompt({ name: 'shelf_talk', arguments: { isbn: ISBN, tone: 'witty' } });
    expect(JSON.stringify(prompt.messages)).toMatch(/witty.*The Lighthouse Ledger/);

    const template = { type: 'ref/resource', uri: 'book://{isbn}' } as const;
    const shelfTalk = { type: 'ref/prompt', name: 'shelf_talk' } as const;
    for (const [ref, name, value, values] of [
      [template, 'isbn', '978000000001', [ISBN]],
      [shelfTalk, 'isbn', '978000000001', [ISBN]],
      [shelfTalk, 'tone', 'w', ['warm', 'witty']],
    ] as const) {
      expect((await client.complete({ ref, argument: { name, value } })).completion.values).toEqual(values);
    }
  });

  test.each(['decline', 'cancel'] as const)('takes %s for an answer', async (action) => {
    const client = await connect({ ...setup, answer: () => ({ action }) });
    for (const call of [order, pay]) {
      const result = await client.callTool(call);
      expect(result.isError).toBeUndefined();
      expect(textOf(result)).toContain(action);
    }
    expect(await readJson(client, 'shop://orders')).toMatchObject([{ status: 'unpaid' }, {}, {}]);
  });

  test.each([
    { call: order, capabilities: {}, mode: 'form' },
    { call: pay, capabilities: { elicitation: { form: {} } }, mode: 'url' },
  ])('asks no $mode question of a client that has not declared it', async ({ call, capabilities, mode }) => {
    const client = await connect({ ...setup, capabilities });
    const outcome = await client.callTool(call).catch((error: unknown) => error);
    expect(outcome).toMatchObject(
      era === 'modern'
        ? { code: -32021, data: { requiredCapabilities: { elicitation: { [mode]: {} } } } }
        : { isError: true },
    );
  });
});

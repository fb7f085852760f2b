import { type McpServer, ResourceNotFoundError, ResourceTemplate } from '@modelcontextprotocol/server';
import * as z from 'zod';
import { bookSchema, completeIsbn, findBook } from './books.ts';
import type { Orders } from './orders.ts';

export const ORDERS_URI = 'shop://orders';

/** For all that is the same for everyone and changes only with a new release. */
export const UNCHANGING = { ttlMs: 3_600_000, cacheScope: 'public' } as const;

const mimeType = 'application/json';
const json = (uri: URL, value: unknown) => ({
  contents: [{ uri: uri.href, mimeType, text: JSON.stringify(value, null, 2) }],
});

export function registerResources(server: McpServer, orders: Orders): void {
  server.registerResource(
    'inventory',
    'schema://inventory',
    { description: 'The JSON Schema of a book in the inventory.', mimeType, cacheHint: UNCHANGING },
    (uri) => json(uri, z.toJSONSchema(bookSchema)),
  );
  server.registerResource(
    'orders',
    ORDERS_URI,
    {
      description: 'Every order and its status. Subscribe to hear of changes.',
      mimeType,
      cacheHint: { ttlMs: 0, cacheScope: 'private' },
    },
    (uri) => json(uri, orders.list()),
  );
  server.registerResource(
    'book',
    new ResourceTemplate('book://{isbn}', { list: undefined, complete: { isbn: completeIsbn } }),
    { description: 'All that the shop knows about one title.', mimeType, cacheHint: UNCHANGING },
    (uri, { isbn }) => {
      const book = findBook(isbn);
      if (!book) throw new ResourceNotFoundError(uri.href);
      return json(uri, book);
    },
  );
}

/** Reports changed orders over a lasting connection: stdio, or a legacy HTTP session. */
export function reportOrderChanges({ server }: McpServer, orders: Orders, era: 'legacy' | 'modern'): void {
  // In the modern era the SDK passes an update only to the `subscriptions/listen` requests that asked for it.
  let wanted = era === 'modern';
  const setWanted =
    (value: boolean) =>
    ({ params }: { params: { uri: string } }) => {
      if (params.uri === ORDERS_URI) wanted = value;
      return {};
    };
  if (era === 'legacy') {
    server.setRequestHandler('resources/subscribe', setWanted(true));
    server.setRequestHandler('resources/unsubscribe', setWanted(false));
  }
  server.onclose = orders.watch(() => {
    if (wanted) server.sendResourceUpdated({ uri: ORDERS_URI }).catch(console.error);
  });
}

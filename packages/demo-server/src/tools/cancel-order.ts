import type { McpServer } from '@modelcontextprotocol/server';
import * as z from 'zod';
import { orderIdSchema, type Orders } from '../orders.ts';
import { say } from './replies.ts';

export function registerCancelOrder(server: McpServer, orders: Orders): void {
  server.registerTool(
    'cancel_order',
    {
      description: 'Cancel an order that has not shipped.',
      inputSchema: z.object({ order_id: orderIdSchema }),
      annotations: { readOnlyHint: false, destructiveHint: true, idempotentHint: true, openWorldHint: false },
    },
    ({ order_id }) => {
      const order = orders.require(order_id);
      if (order.status === 'shipped') throw new Error(`Order ${order_id} has shipped, so it cannot be cancelled.`);
      orders.setStatus(order, 'cancelled');
      return say(`Order ${order_id} is cancelled.`);
    },
  );
}

import { inputRequired, type McpServer } from '@modelcontextprotocol/server';
import * as z from 'zod';
import type { Checkout } from '../checkout.ts';
import { formatTotal, orderIdSchema, type Orders } from '../orders.ts';
import { refusal, say } from './replies.ts';

export function registerPayOrder(server: McpServer, orders: Orders, checkout: Checkout): void {
  server.registerTool(
    'pay_order',
    {
      description: "Pay for an order on the shop's own web page.",
      inputSchema: z.object({ order_id: orderIdSchema }),
      annotations: { readOnlyHint: false, destructiveHint: false, idempotentHint: true, openWorldHint: false },
    },
    async ({ order_id }, ctx) => {
      const order = orders.require(order_id);
      if (order.status === 'cancelled') throw new Error(`Order ${order_id} was cancelled, so there is nothing to pay.`);
      if (order.status !== 'unpaid') return say(`Order ${order_id} is paid. Thank you.`);

      const refused = refusal(ctx, 'payment');
      if (refused) return say(`Payment was ${refused}. Order ${order_id} is kept, and can be paid later.`);

      // Accepting only agrees to open the page. Whether it was paid is for the order book to say.
      const message = ctx.mcpReq.inputResponses?.payment
        ? `Order ${order_id} is not paid yet. Finish paying on the shop's page.`
        : `Pay ${formatTotal(order)} for order ${order_id} on the shop's page.`;
      const payment = inputRequired.elicitUrl({ message, url: await checkout.linkTo(order) });
      return inputRequired({ inputRequests: { payment } });
    },
  );
}

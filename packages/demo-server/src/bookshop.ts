import { McpServer, type McpServerFactory } from '@modelcontextprotocol/server';
import { Checkout } from './checkout.ts';
import { handleReturns } from './handle-returns.ts';
import { Orders } from './orders.ts';
import { checkRequests } from './request-checks.ts';
import { bindStateToCalls, STATE_LIFETIME_SECONDS, verifyState } from './request-state.ts';
import { registerResources, reportOrderChanges, UNCHANGING } from './resources.ts';
import { restockTasks } from './restock/extension.ts';
import { registerRestock } from './restock/tool.ts';
import { registerShelfTalk } from './shelf-talk.ts';
import { registerBookCover } from './tools/book-cover.ts';
import { registerCancelOrder } from './tools/cancel-order.ts';
import { registerOrderBook } from './tools/order-book.ts';
import { registerPayOrder } from './tools/pay-order.ts';
import { registerSalesChart } from './tools/sales-chart.ts';
import { registerSearchTitles } from './tools/search-titles.ts';

const INSTRUCTIONS =
  'A small bookshop with invented stock. Find a title with `search_titles`, order it by ISBN with `order_book`, ' +
  'then pay with `pay_order`. `shop://orders` lists the orders. No money moves and nothing is shipped.';

/** What outlasts a request. Every connection to one process shares it. */
export class Bookshop {
  readonly orders = new Orders();
  readonly checkout = new Checkout(this.orders);

  /** A server for one request. */
  readonly createServer = ({ era }: { era: 'modern' | 'legacy' }): McpServer => {
    const server = new McpServer(
      { name: 'bookshop', version: '1.0.0' },
      {
        instructions: INSTRUCTIONS,
        extensions: [handleReturns, ...(era === 'modern' ? [restockTasks] : [])],
        capabilities: {
          tools: { listChanged: false },
          prompts: { listChanged: false },
          resources: { listChanged: false, subscribe: true },
          logging: {},
        },
        cacheHints: {
          'server/discover': UNCHANGING,
          'tools/list': UNCHANGING,
          'prompts/list': UNCHANGING,
          'resources/list': UNCHANGING,
          'resources/templates/list': UNCHANGING,
        },
        requestState: { verify: verifyState },
        // For legacy clients the SDK runs the rounds itself, pushing each question. A person may need many, and time.
        inputRequired: { maxRounds: 100, roundTimeoutMs: STATE_LIFETIME_SECONDS * 1000 },
      },
    );
    checkRequests(server);
    bindStateToCalls(server);
    registerSearchTitles(server);
    registerOrderBook(server, this.orders);
    registerPayOrder(server, this.orders, this.checkout);
    registerCancelOrder(server, this.orders);
    registerBookCover(server);
    registerRestock(server, era);
    registerResources(server, this.orders);
    registerSalesChart(server);
    registerShelfTalk(server);
    return server;
  };

  /** A server for a lasting connection, which also hears when orders change. */
  readonly createConnectedServer = (({ era }) => {
    const server = this.createServer({ era });
    reportOrderChanges(server, this.orders, era);
    return server;
  }) satisfies McpServerFactory;
}

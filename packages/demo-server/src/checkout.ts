import { requireBook } from './books.ts';
import type { Listener } from './loopback.ts';
import { formatTotal, type Order, type Orders } from './orders.ts';
import { htmlPage } from './page.ts';

function nextStep(order: Order): string {
  if (order.status === 'unpaid') return `<form method="post"><button>Pay ${formatTotal(order)}</button></form>`;
  if (order.status === 'cancelled') return '<p>This order was cancelled.</p>';
  return '<p><strong>Paid.</strong> Close this page and go back to your MCP client.</p>';
}

/** Nothing that a client typed appears here, so there is nothing to escape. */
const page = (order: Order) =>
  htmlPage(
    `Order ${order.order_id}`,
    `<p>${order.copies} × ${requireBook(order.isbn).title}, ${order.edition}</p>
${nextStep(order)}
<p><small>This is a demonstration. No money moves.</small></p>`,
  );

/** The payment page. It has a port of its own, opened on first use, so it is there on stdio too. */
export class Checkout {
  #listener?: Promise<Listener>;

  constructor(private readonly orders: Orders) {}

  async linkTo(order: Order): Promise<string> {
    this.#listener ??= import('./loopback.ts').then(({ listenOnLoopback }) =>
      listenOnLoopback(0, async (request) => this.#respond(request)),
    );
    return `${(await this.#listener).url}/pay/${order.order_id}`;
  }

  async close(): Promise<void> {
    await (await this.#listener)?.close();
  }

  #respond(request: Request): Response {
    const { pathname } = new URL(request.url);
    const order = this.orders.find(pathname.replace(/^\/pay\//, ''));
    if (!order) return new Response('There is no such order.', { status: 404 });
    if (request.method !== 'POST') return page(order);
    if (order.status === 'unpaid') this.orders.setStatus(order, 'paid');
    return new Response(null, { status: 303, headers: { location: pathname } });
  }
}

import * as z from 'zod';
import { requireBook } from './books.ts';

export const orderIdSchema = z.string().describe('The order number, such as A-1001; shop://orders lists them');

export interface OrderDetails {
  isbn: string;
  copies: number;
  edition: 'paperback' | 'hardback';
  city: string;
  speed: 'standard' | 'express';
  gift_note: string | null;
  wrap: boolean;
}

export interface Order extends OrderDetails {
  order_id: string;
  status: 'unpaid' | 'paid' | 'shipped' | 'cancelled';
  /** In euros. */
  total: number;
}

const SURCHARGE = { paperback: 0, hardback: 8, standard: 0, express: 6 };
const PLAIN = { edition: 'paperback', speed: 'standard', gift_note: null, wrap: false } as const;

export const formatTotal = (order: Order) => `€${order.total.toFixed(2)}`;

/** The order book. It lives in memory, so each process starts with the same three orders. */
export class Orders {
  readonly #orders = new Map<string, Order>();
  readonly #watchers = new Set<() => void>();

  constructor() {
    this.place({ ...PLAIN, isbn: '9780000000026', copies: 1, city: 'Ghent' });
    this.place({ ...PLAIN, isbn: '9780000000064', copies: 3, city: 'Porto' }, 'paid');
    this.place({ ...PLAIN, isbn: '9780000000019', copies: 2, city: 'Tartu' }, 'shipped');
  }

  list(): Order[] {
    return [...this.#orders.values()];
  }

  find(id: string): Order | undefined {
    return this.#orders.get(id);
  }

  require(id: string): Order {
    const order = this.find(id);
    if (!order) throw new Error(`There is no order ${id}. Read shop://orders for the order numbers.`);
    return order;
  }

  place(details: OrderDetails, status: Order['status'] = 'unpaid'): Order {
    const { isbn, copies, edition, speed } = details;
    const total = (requireBook(isbn).price + SURCHARGE[edition]) * copies + SURCHARGE[speed];
    return this.#save({ order_id: `A-${1001 + this.#orders.size}`, status, ...details, total });
  }

  setStatus(order: Order, status: Order['status']): void {
    if (order.status !== status) this.#save({ ...order, status });
  }

  /** Calls back after each change, until the returned function is called. */
  watch(watcher: () => void): () => void {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }

  #save(order: Order): Order {
    this.#orders.set(order.order_id, order);
    for (const watcher of this.#watchers) watcher();
    return order;
  }
}

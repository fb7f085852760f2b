import type { EventOf } from '../events.ts';
import { BySeq } from './compact.ts';
import type { Grid, Row } from './row.ts';
import { byteSize, preview } from './row-text.ts';

/** The events of one HTTP exchange, by `seq`. */
export interface HttpExchange {
  request: number;
  response?: number;
  end?: number;
  /** Its `http-body` events. */
  bodies?: number[];
}

/** Ties each HTTP exchange to the row of the frame that it carried, or gives it a row of its own. */
export class HttpRows {
  readonly exchanges = new BySeq<HttpExchange>();
  private readonly own = new Map<number, Row>();

  constructor(private readonly grid: Grid) {}

  push(event: EventOf<'http-request' | 'http-response' | 'http-body' | 'http-end'>): void {
    if (event.type === 'http-body') return this.body(event);
    if (event.type === 'http-request') {
      this.exchanges.set(event.seq, { request: event.seq, response: undefined, end: undefined });
      const carried = this.grid.find(event.carries ?? 0);
      if (carried) carried.http ??= event.seq;
      if (event.method === 'POST' && event.purpose === undefined) return;
      const row = this.grid.add(event, 'http', {
        from: 'client',
        http: event.seq,
        method: preview(event.method),
        text: preview(event.purpose === undefined ? event.url : `${event.purpose} · ${event.url}`),
        status: 'pending',
      });
      row.open = true;
      this.own.set(row.seq, row);
      return;
    }
    const exchange = this.exchanges.get(event.http);
    if (exchange) exchange[event.type === 'http-end' ? 'end' : 'response'] = event.seq;
    const row = this.own.get(event.http);
    if (row && event.type === 'http-response') row.status = `HTTP ${event.status}`;
    else if (row) this.grid.close(row, event.t, row.status === 'pending' ? 'no reply' : row.status);
    else if (event.type === 'http-response') this.firstResponse(event);
  }

  /** A frame that is redirected or challenged stays pending, and its row says so meanwhile. */
  private firstResponse({ http, status }: EventOf<'http-response'>): void {
    const row = this.grid.find(http + 1);
    if (row?.open && row.http === http && status >= 300) row.status = `HTTP ${status}`;
  }

  private body(event: EventOf<'http-body'>): void {
    const exchange = this.exchanges.get(event.http);
    if (exchange) (exchange.bodies ??= []).push(event.seq);
    const row = this.own.get(event.http);
    if (row && event.from === 'server') row.size = byteSize(event);
  }
}

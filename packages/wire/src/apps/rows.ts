import type { EventOf } from '../events.ts';
import { byteSize, describeReply, preview } from '../folds/row-text.ts';
import type { Grid, Row } from '../folds/row.ts';
import { readMessage, subjectOf } from '../message.ts';
import { describeAppMessage } from './messages.ts';

/** The rows of what apps and their host say to each other. A reply joins its request, as a server's does. */
export class AppRows {
  /** Whether the recording has any. */
  any = false;
  /** By run, then by the asking side and id. */
  private readonly waiting = new Map<number, Map<string, Row>>();

  constructor(private readonly grid: Grid) {}

  push(event: EventOf<'app'>): void {
    this.any = true;
    const message = readMessage(event.text);
    const size = byteSize(event);
    const toApp = event.by === 'host';
    const add = (fields: Partial<Row>, more?: Partial<Row>) =>
      Object.assign(this.grid.add(event, 'app', { size, ...fields }), { by: event.by, call: event.request, ...more });
    const waiting = this.waiting.get(event.run) ?? new Map<string, Row>();
    this.waiting.set(event.run, waiting);

    if (message.kind === 'malformed') add({ text: preview(event.text), status: message.problem, tone: 'warn' });
    else if ('method' in message) {
      const { text, status, tone } = describeAppMessage(message.method, message.params);
      const fields = { method: preview(message.method), text: text && preview(text), status, tone };
      if (message.kind === 'notification') return void add(fields);
      const name = subjectOf(message.params);
      const more = { id: preview(message.id), name: name && preview(name), open: true };
      waiting.set(`${toApp} ${message.id}`, add({ ...fields, status: 'pending' }, more));
    } else {
      const key = `${!toApp} ${message.id}`;
      const row = waiting.get(key);
      if (!row) return void add({ text: preview(`reply to id ${message.id}`), status: 'unknown id', tone: 'warn' });
      waiting.delete(key);
      Object.assign(row, { reply: event.seq, size, masked: row.masked ?? event.masked });
      const { status, tone } = describeReply(row.method ?? '', message);
      this.grid.close(row, event.t, status, tone);
    }
  }

  /** Nothing that is still open in a run that has ended will be answered. */
  ended(run: number, t: number): void {
    for (const row of this.waiting.get(run)?.values() ?? []) this.grid.close(row, t, 'no reply');
    this.waiting.delete(run);
  }
}

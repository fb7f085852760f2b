import { asObject, asString, META, MODERN_REVISION, type Reply, readableText, type Step } from '@wirebench/wire';
import type { Notification, Request, Seen, Watcher } from './group.ts';
import { Lists } from './lists.ts';

/** Shows each step to the watchers, with what is known of its connection. */
export class Dispatch {
  readonly lists = new Lists();
  /** Of the step being read. */
  seq = 0;
  conn = 0;
  revision = MODERN_REVISION;
  seen?: Seen;
  /** Whether a list's entries are being read. */
  listing = false;
  private readonly asked = new Map<number, { cursor: unknown; deliberate: boolean; probe?: string }>();

  constructor(private readonly watchers: Watcher[]) {}

  push({ event, message, exchange }: Step): void {
    this.seq = event.seq;
    this.seen = undefined;
    if ('conn' in event) this.conn = event.conn;
    if (event.type === 'ready') this.revision = event.revision;
    if (event.type !== 'frame') {
      for (const watcher of this.watchers) watcher.event?.(event, exchange);
      return;
    }
    if (!message) return;
    if (message.kind === 'request' && exchange) {
      this.revision = asString(asObject(message.params._meta)[META.revision]) ?? this.revision;
      this.asked.set(exchange.seq, {
        cursor: message.params.cursor,
        deliberate: event.exact === true || event.experiment !== undefined,
        probe: /^probe:(.*)/.exec(event.experiment ?? '')?.[1],
      });
    }
    if (message.kind === 'result' && exchange?.method === 'initialize')
      this.revision = asString(message.result.protocolVersion) ?? this.revision;
    const { cursor, deliberate = false, probe } = this.asked.get(exchange?.seq ?? 0) ?? {};
    const seen = { event, message, exchange, text: readableText(event), revision: this.revision, deliberate, probe };
    this.seen = seen;
    for (const watcher of this.watchers) {
      watcher.frame?.(seen);
      if (message.kind === 'request') watcher.request?.(seen as Seen<Request>);
      else if (message.kind === 'notification') watcher.notification?.(seen as Seen<Notification>);
      else if (message.kind !== 'malformed') watcher.reply?.(seen as Seen<Reply>);
    }
    if (message.kind !== 'result' || deliberate) return;
    const page = this.lists.page(seen as Seen<Reply>, cursor);
    this.listing = true;
    for (const watcher of this.watchers) {
      for (const entry of page?.entries ?? []) watcher.entry?.(entry, seen as Seen<Reply>);
      if (page?.whole) watcher.list?.(page.whole, seen as Seen<Reply>);
    }
    this.listing = false;
  }
}

import {
  type Exchange,
  type Frame,
  type Message,
  type NotificationMessage,
  type Reply,
  type RequestMessage,
  readableText,
  type Step,
  type WireEvent,
} from '@wirebench/wire';
import type { Seen, Watcher } from './group.ts';
import { Lists } from './lists.ts';
import { type Asked, cursorOf, isDeliberate, isStream, Session, type Trip } from './session.ts';
import type { HeldSkills } from './skills/held.ts';

type Hook = Exclude<keyof Watcher, 'notification' | 'notices'>;

/** Shows each step to the watchers, with what is known of its connection. */
export class Dispatch {
  readonly lists = new Lists();
  /** Of the step being read. */
  seq = 0;
  conn = 0;
  seen?: Seen;
  /** Whether a list's entries are being read. */
  listing = false;
  private session = new Session();
  private readonly sessions = new Map<number, Session>();
  private readonly trips = new Map<number, Trip>();
  private readonly hooks: { [Name in Hook]: NonNullable<Watcher[Name]>[] };
  /** The watchers of the latest notification's method, so that a flood reaches only those that it concerns. */
  private run: { method?: string; watchers: Watcher[] } = { watchers: [] };

  constructor(
    private readonly watchers: Watcher[],
    private readonly skills: HeldSkills,
  ) {
    const all = <Name extends Hook>(name: Name) =>
      watchers.flatMap((watcher) => (watcher[name]?.bind(watcher) ?? []) as NonNullable<Watcher[Name]>);
    this.hooks = {
      frame: all('frame'),
      request: all('request'),
      reply: all('reply'),
      entry: all('entry'),
      list: all('list'),
      skillRead: all('skillRead'),
      event: all('event'),
    };
  }

  get revision(): string {
    return (this.seen ?? this.session).revision;
  }

  push({ event, message, exchange }: Step): void {
    this.seq = event.seq;
    if (event.type !== 'frame') this.event(event, exchange);
    else if (message) this.frame(event, message, exchange);
    // It holds the whole frame.
    this.seen = undefined;
  }

  /** The frame being read breaks a MUST, so the other side may refuse it as best it can. */
  faulty(): void {
    const { seen } = this;
    if (!seen || seen.faulty) return;
    seen.faulty = true;
    if (seen.message.kind === 'request' && seen.asked) seen.asked.faulty = true;
    else if (seen.message.kind === 'malformed') seen.session.provocations[seen.event.from]++;
  }

  private enter(conn: number): Session {
    if (conn !== this.conn) {
      this.conn = conn;
      this.session = this.sessions.get(conn) ?? new Session();
      this.sessions.set(conn, this.session);
    }
    return this.session;
  }

  private event(event: Exclude<WireEvent, Frame>, exchange?: Exchange): void {
    if (event.type === 'http-request') this.trips.set(event.seq, { request: event });
    const trip = this.trips.get(event.type === 'http-request' ? event.seq : 'http' in event ? (event.http ?? 0) : 0);
    const session = this.enter('conn' in event ? event.conn : (trip?.request.conn ?? exchange?.conn ?? this.conn));
    if (event.type === 'ready') session.ready(event.revision);
    const failed = event.type === 'failure' && session.open.get(event.request ?? 0);
    if (failed) failed.failed = true;
    if (event.type === 'http-request' && trip) {
      const asked = session.open.get(event.carries ?? 0);
      if (asked) trip.carried = { deliberate: asked.deliberate, what: asked.exchange.method, asked };
    }
    if (event.type === 'http-response' && trip) {
      trip.response = event;
      // Only the old transport opens its stream before the handshake.
      if (!session.settled && trip.request.method === 'GET' && !trip.carried && isStream(trip)) session.sse = true;
    }
    for (const hook of this.hooks.event) hook(event, exchange, { session, trip });
    if (event.type === 'http-end') this.trips.delete(event.http);
    if (event.type === 'exit') session.open.clear();
  }

  private frame(event: Frame, message: Message, exchange?: Exchange): void {
    const { hooks } = this;
    const session = this.enter(event.conn);
    const trip = event.http === undefined ? undefined : this.trips.get(event.http);
    let asked: Asked | undefined;
    if (exchange)
      asked =
        message.kind === 'request' ? session.ask(event, exchange, message.params) : session.open.get(exchange.seq);
    const replies = message.kind === 'result' || message.kind === 'error';
    const revision = asked && replies ? session.answer(asked, message as Reply) : (asked ?? session).revision;
    const deliberate = isDeliberate(event) || asked?.deliberate === true;
    if (event.exact && message.kind !== 'request') session.provocations[event.from]++;
    if (trip && event.from === 'client') {
      const what = 'method' in message ? message.method : 'a reply';
      // Of a batch, a request decides what the response must be.
      if (!trip.carried?.asked) trip.carried = { deliberate, what, asked: replies ? undefined : asked };
    }
    const text = readableText(event);
    const probe = asked?.probe;
    const seen: Seen = {
      event,
      message,
      exchange,
      text,
      revision,
      deliberate,
      probe,
      session,
      asked,
      trip,
      faulty: false,
    };
    this.seen = seen;
    for (const hook of hooks.frame) hook(seen);
    if (message.kind === 'notification') this.notification(seen as Seen<NotificationMessage>);
    else if (message.kind === 'request') for (const hook of hooks.request) hook(seen as Seen<RequestMessage>);
    else if (replies) this.reply(seen as Seen<Reply>);
  }

  private notification(seen: Seen<NotificationMessage>): void {
    const { method } = seen.message;
    if (method !== this.run.method)
      this.run = {
        method,
        watchers: this.watchers.filter((each) => each.notification && (each.notices?.(method) ?? true)),
      };
    for (const watcher of this.run.watchers) watcher.notification?.(seen);
  }

  private reply(seen: Seen<Reply>): void {
    const { hooks } = this;
    for (const hook of hooks.reply) hook(seen);
    for (const read of this.skills.push(seen)) for (const hook of hooks.skillRead) hook(read, seen);
    const page = seen.deliberate ? undefined : this.lists.page(seen, cursorOf(seen.asked));
    if (!page) return;
    this.listing = true;
    for (const entry of page.entries) for (const hook of hooks.entry) hook(entry, seen);
    if (page.whole) for (const hook of hooks.list) hook(page.whole, seen);
    this.listing = false;
  }
}

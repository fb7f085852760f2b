import type { EventOf, WireEvent } from '../events.ts';
import { type Message, readMessage } from '../message.ts';
import { readableText } from '../payload.ts';
import { Calls } from './calls.ts';
import { Catalog } from './catalog.ts';
import { Exchanges, type Step } from './exchanges.ts';
import { Hosts } from './hosts.ts';
import { Rows } from './rows.ts';

/** Every view of one recording. Live and reopened recordings go through the same `push`. */
export class Folds {
  readonly exchanges = new Exchanges();
  readonly calls = new Calls(this.exchanges);
  readonly catalog = new Catalog();
  readonly rows = new Rows(this.calls);
  readonly hosts = new Hosts();
  seq = 0;
  t = 0;
  /** How the latest connection opened. */
  ready?: EventOf<'ready'>;
  private readonly observers: ((step: Step) => void)[] = [];

  /** Gives each later step to a fold that lives outside this package, once the folds here have had it. */
  observe(observer: (step: Step) => void): void {
    this.observers.push(observer);
  }

  /** `message` spares a second parse where the caller has already read the frame. */
  push(event: WireEvent, message?: Message): Step {
    const step = this.exchanges.push(
      event,
      event.type === 'frame' ? (message ?? readMessage(readableText(event))) : undefined,
    );
    this.calls.push(step);
    this.catalog.push(step);
    this.rows.push(step);
    this.hosts.push(step);
    if (event.type === 'ready') this.ready = event;
    this.seq = event.seq;
    this.t = event.t;
    for (const observer of this.observers) observer(step);
    return step;
  }
}

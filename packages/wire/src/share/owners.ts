import type { Frame, WireEvent } from '../events.ts';
import type { Call } from '../folds/call.ts';
import type { Step } from '../folds/exchanges.ts';
import { Folds } from '../folds/folds.ts';
import { asObject, asString } from '../json/values.ts';
import { addTo } from '../maps.ts';
import { type Message, readMessage } from '../message.ts';
import { readableText } from '../payload.ts';

/** The folds without the grid's rows, and with the request that each event serves. */
export class OwnerFolds extends Folds {
  /** For a request about a task, the call that began the task. */
  readonly taskCalls = new Map<number, Call>();
  /** By the `seq` of a request: the `t` at which Wirebench gave it up. */
  readonly failedAt = new Map<number, number>();
  /** By `seq`; 0 for an event that serves no request. */
  private readonly owners = [0];
  /** For each connection, the client's requests that wait for a reply, by id. */
  private readonly waiting = new Map<number, Map<string, number>>();
  private readonly abandoned = new Map<string, number>();
  private readonly tasks = new Map<unknown, number>();
  /** By the `seq` of a conversation's opening step: its steps so far, until its request is sent. */
  private readonly unsent = new Map<number, number[]>();

  override push(event: WireEvent, known?: Message): Step {
    const message = event.type === 'frame' ? (known ?? readMessage(readableText(event))) : undefined;
    const step = this.exchanges.push(event, message);
    this.calls.push(step);
    this.catalog.push(step);
    this.seq = event.seq;
    this.t = event.t;
    const owner = step.exchange?.seq ?? this.unpaired(step) ?? 0;
    this.owners.push(owner);
    // An HTTP request is recorded before the frame that it carries.
    if (event.type === 'frame' && event.from === 'client' && this.owners[event.http ?? -1] === 0)
      this.owners[event.http ?? 0] = owner;
    if (event.type === 'frame' && event.forApp && event.forApp < event.seq) this.owners[event.forApp] = owner;
    if (event.type === 'host' && !owner) addTo(this.unsent, event.about ?? event.seq, event.seq);
    if (event.type === 'frame' && event.forHost) {
      for (const seq of this.unsent.get(event.forHost) ?? []) this.owners[seq] = owner;
      this.unsent.delete(event.forHost);
    }
    if (event.type === 'failure') this.failedAt.set(owner, event.t);
    this.track(step);
    return step;
  }

  /** The `seq` of the request that an event opens, answers, reports on or carries; else 0. */
  requestOf(seq: number): number {
    return this.owners[seq] ?? 0;
  }

  callOf(seq: number): Call | undefined {
    return this.calls.byRequest.get(this.requestOf(seq));
  }

  private unpaired({ event, message }: Step): number | undefined {
    if (event.type === 'http-request') return this.owners[event.carries ?? 0];
    if (event.type === 'app') return this.owners[event.request];
    if (event.type === 'host') return this.owners[event.about ?? 0];
    const carrier = 'http' in event ? this.owners[event.http ?? 0] : undefined;
    return event.type === 'frame' && message && !carrier ? this.subjectOf(event, message) : carrier;
  }

  private subjectOf({ conn, from, http }: Frame, message: Message): number | undefined {
    if (message.kind === 'notification' && message.params.taskId !== undefined)
      return this.tasks.get(message.params.taskId);
    const waiting = this.waiting.get(conn);
    if (message.kind === 'malformed') return from === 'server' ? waiting?.get(message.id ?? '') : undefined;
    if (message.kind !== 'notification') return undefined;
    if (message.method === 'notifications/cancelled' && from === 'client')
      return this.cancelled(conn, JSON.stringify(message.params.requestId));
    // On stdio nothing says which request a log line is about, unless there is only one.
    const alone = message.method === 'notifications/message' && http === undefined && waiting?.size === 1;
    return alone ? [...waiting.values()][0] : undefined;
  }

  /** The failure may be recorded before the notification that tells the server. */
  private cancelled(conn: number, id: string): number | undefined {
    return this.waiting.get(conn)?.get(id) ?? this.abandoned.get(`${conn} ${id}`);
  }

  private track({ event, message, exchange }: Step): void {
    if (exchange?.from !== 'client' || exchange.method === 'subscriptions/listen') return;
    const { conn, id, seq } = exchange;
    const waiting = this.waiting.get(conn) ?? new Map<string, number>();
    this.waiting.set(conn, waiting);
    if (event.seq === seq) waiting.set(id, seq);
    else if (exchange.reply || exchange.failure) waiting.delete(id);
    if (event.type === 'failure') this.abandoned.set(`${conn} ${id}`, seq);

    if (message?.kind === 'result') {
      const task = asString(asObject(message.result.task).taskId ?? message.result.taskId);
      if (task !== undefined && !this.tasks.has(task)) this.tasks.set(task, seq);
    }
    const began = message?.kind === 'request' && this.callOf(this.tasks.get(message.params.taskId) ?? 0);
    if (began) this.taskCalls.set(seq, began);
  }
}

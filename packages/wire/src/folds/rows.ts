import { AppRows } from '../apps/rows.ts';
import type { AppParty, EventOf, Frame, Side, WireEvent } from '../events.ts';
import { asObject, asString } from '../json/values.ts';
import type { Message } from '../message.ts';
import { META } from '../protocol.ts';
import { shellLine } from '../shell.ts';
import { describeRound, describeTaskReply, describeTaskState, taskHeading } from '../tasks/row-text.ts';
import { countOf } from '../units.ts';
import type { Call, Calls } from './calls.ts';
import type { Exchange, Step } from './exchanges.ts';
import {
  byteSize,
  describeExit,
  describeNotification,
  describeQuestions,
  describeReply,
  FAILURE_WORDS,
  OUTCOME_WORDS,
  preview,
  previewPayload,
  type Tone,
} from './row-text.ts';

/**
 * `call` heads the rounds of one call; `stray` is a reply to no known request; `http` carried no frame out;
 * `breakpoint` is a frame that a tap caught, and its `reply` is what was sent in that frame's place.
 */
export type RowKind =
  | 'request'
  | 'notification'
  | 'call'
  | 'stray'
  | 'malformed'
  | 'stdout'
  | 'stderr'
  | 'process'
  | 'http'
  | 'note'
  | 'app'
  | 'breakpoint';

/** One line of the traffic grid, named by the `seq` of its first event. A `call` row shares that of its first round. */
export interface Row {
  seq: number;
  t: number;
  kind: RowKind;
  from?: Side;
  /** On an `app` row, in place of `from`. */
  by?: AppParty;
  /** A request that an app made: the `seq` of the app's own. */
  forApp?: number;
  method?: string;
  text?: string;
  status?: string;
  tone?: Tone;
  /** Bytes: of the reply once there is one, else of the row's own payload. */
  size?: number;
  /** The `seq` of the HTTP exchange's request. */
  http?: number;
  /** For a request: its id as JSON text, and the tool, prompt or resource that it names. */
  id?: string;
  name?: string;
  /** True until a request or stream ends. `took` is then its milliseconds; on a `call` row, the server's share. */
  open?: boolean;
  took?: number;
  end?: number;
  /** The `seq` of the reply, and of Wirebench's own `failure` event. */
  reply?: number;
  failure?: number;
  call?: number;
  /** Position under a `call` row, from 1. */
  round?: number;
  replays?: number;
  continues?: number;
  masked?: true;
  /** Whether this request, or its reply, puts a question to the person. */
  asks?: true;
  /** It is about its call's task. A `repeat` is a poll that learnt nothing new. */
  task?: 'news' | 'repeat';
}

/** A call's rows under their heading. */
export interface RowGroup {
  head: Row;
  rounds: Row[];
  /** What the latest row about its task said. */
  said?: string;
}

/** What selects a row. A heading shares its `seq` with the first round, and so goes by the negative. */
export const rowKey = ({ kind, seq }: Row): number => (kind === 'call' ? -seq : seq);

/** Where the first row with this `seq` is, or would go, among rows that are in order. */
export function placeOf(rows: readonly { seq: number }[], seq: number): number {
  let [low, high] = [0, rows.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((rows[middle]?.seq ?? 0) < seq) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The events of one HTTP exchange, by `seq`. */
export interface HttpExchange {
  request: number;
  response?: number;
  end?: number;
  /** Its `http-body` events. */
  bodies?: number[];
}

export class Rows {
  /** In the order of their first events; this only grows. */
  readonly inOrder: Row[] = [];
  /** As the grid shows them: a call's rounds together under a `call` row. */
  readonly grouped: Row[] = [];
  /** A row is added here each time that it changes, so that a view can catch up without starting over. */
  readonly changed: Row[] = [];
  readonly http = new Map<number, HttpExchange>();
  /** The calls that have a heading, by `seq`. */
  readonly groups = new Map<number, RowGroup>();
  readonly apps = new AppRows({ add: (event, fields) => this.add(event, 'app', fields), close: this.close.bind(this) });
  private readonly changing = new Map<number, Row>();
  private readonly listens = new Map<string, { row: Row; events: number }>();

  constructor(private readonly calls: Calls) {}

  /** The row with this `rowKey`. */
  find(key: number): Row | undefined {
    if (key < 0) return this.groups.get(-key)?.head;
    const row = this.inOrder[placeOf(this.inOrder, key)];
    return row?.seq === key ? row : undefined;
  }

  push(step: Step): void {
    const { event, message, exchange } = step;
    if (event.type === 'frame' && message) this.frame(event, message, exchange);
    else if (event.type === 'failure') this.failure(event);
    else if (event.type === 'http-request' || event.type === 'http-response' || event.type === 'http-end')
      this.httpEvent(event);
    else if (event.type === 'http-body') this.httpBody(event);
    else if (event.type === 'stderr') this.add(event, 'stderr', { text: previewPayload(event), size: byteSize(event) });
    else if (event.type === 'noise')
      this.add(event, event.http ? 'malformed' : 'stdout', {
        from: 'server',
        text: previewPayload(event),
        size: byteSize(event),
        http: event.http,
        status: 'not a frame',
        tone: 'warn',
      });
    else if (event.type === 'spawn')
      this.add(event, 'process', { text: preview(`started ${shellLine(event.command)}`) });
    else if (event.type === 'exit')
      this.add(event, 'process', {
        text: describeExit(event.code, event.signal),
        tone: event.asked ? undefined : 'bad',
      });
    else if (event.type === 'held') this.held(event);
    else if (event.type === 'released') this.released(event);
    else if (event.type === 'app') this.apps.push(event);
    else if (event.type === 'note' || event.type === 'app-closed')
      this.add(event, 'note', { text: preview(event.text) });
    if (event.type === 'app-closed') this.apps.ended(event.run, event.t);
    if (!exchange || message?.kind !== 'notification') this.updateHead(this.calls.about(step), event.t);
  }

  private add(
    { seq, t, masked }: WireEvent,
    kind: RowKind,
    { from, method, text, status, tone, size, http }: Partial<Row>,
  ): Row {
    // One literal gives every row the same shape, which keeps a million of them small.
    const row: Row = { seq, t, kind, from, method, text, status, tone, size, http, masked };
    this.inOrder.push(row);
    this.grouped.push(row);
    return row;
  }

  private frame(frame: Frame, message: Message, exchange?: Exchange): void {
    const { from, http } = frame;
    const size = byteSize(frame);
    if (message.kind === 'notification') {
      const { text, status, tone } = describeNotification(message.method, message.params);
      const row = this.add(frame, 'notification', {
        from,
        http,
        size,
        method: preview(message.method),
        text: text && preview(text),
        status,
        tone,
      });
      if (frame.replays) row.replays = frame.replays;
      if (exchange) row.call = this.calls.byRequest.get(exchange.seq)?.seq;
      const owner = exchange ? undefined : this.calls.about({ event: frame, message });
      if (owner) {
        Object.assign(row, { call: owner.seq, task: 'news' });
        this.group(row);
        this.taskNews(row, owner, frame, describeTaskState(message.params));
      }
      const subscription = asObject(message.params._meta)[META.subscription];
      const listen =
        subscription === undefined ? undefined : this.listens.get(`${frame.conn} ${JSON.stringify(subscription)}`);
      const cancels = message.method === 'notifications/cancelled' && from === 'client';
      const stream = (cancels ? this.listens.get(`${frame.conn} ${JSON.stringify(message.params.requestId)}`) : listen)
        ?.row;
      // What opens and closes a task's own subscription goes with that task.
      if (stream?.task && row.call === undefined)
        this.group(Object.assign(row, { call: stream.call, task: stream.task }));
      if (listen?.row.open)
        listen.row.status = message.method.endsWith('/acknowledged')
          ? 'open'
          : `open · ${countOf(++listen.events, 'event')}`;
    } else if (message.kind === 'malformed') {
      const row = this.add(frame, 'malformed', {
        from,
        http,
        size,
        text: previewPayload(frame),
        status: message.problem,
        tone: 'warn',
      });
      if (frame.replays) row.replays = frame.replays;
    } else if (message.kind === 'request') {
      const row = this.add(frame, 'request', { from, http, size, method: preview(message.method), status: 'pending' });
      const { replays, continues } = frame;
      const name = exchange?.name && preview(exchange.name);
      Object.assign(row, {
        id: preview(message.id),
        name,
        open: true,
        replays,
        continues,
        call: this.calls.byRequest.get(row.seq)?.seq,
      });
      if (frame.forApp) row.forApp = frame.forApp;
      if (from === 'server') Object.assign(row, describeQuestions(message));
      if (this.calls.tasks.concerns(row.seq)) row.task = 'news';
      this.changing.set(row.seq, row);
      if (message.method === 'subscriptions/listen')
        this.listens.set(`${frame.conn} ${message.id}`, { row, events: 0 });
      this.group(row);
    } else {
      const row = this.changing.get(exchange?.seq ?? 0);
      if (!row) {
        const text = preview(
          message.kind === 'error'
            ? `id ${message.id}: ${asString(message.error.message) ?? 'error'}`
            : `id ${message.id}`,
        );
        this.add(frame, 'stray', { from, http, size, text, status: 'unknown id', tone: 'warn' });
        return;
      }
      const { status, tone } = describeReply(row.method ?? '', message);
      Object.assign(row, { reply: frame.seq, size, masked: row.masked ?? frame.masked });
      this.close(row, frame.t, row.failure ? `late: ${status}` : status, row.failure ? 'warn' : tone);
      Object.assign(row, describeQuestions(message));
      const call = this.calls.byRequest.get(row.seq);
      const said = call && !row.failure && describeTaskReply(call, row, message);
      if (said) this.taskNews(row, call, frame, said);
    }
  }

  private taskNews(row: Row, call: Call, frame: Frame, words: Pick<Row, 'status' | 'text' | 'tone'>): void {
    const round = call.rounds.at(-1);
    const asks = round?.asked === frame.seq;
    Object.assign(row, words, asks && describeRound(round, frame));
    const group = this.groups.get(call.seq);
    const said = `${words.status} ${words.text}`;
    if (row.method === 'tasks/get' && group?.said === said && !asks) row.task = 'repeat';
    if (group) group.said = said;
  }

  private held(event: EventOf<'held'>): void {
    const { from, method = 'reply', name } = event;
    const row = this.add(event, 'breakpoint', {
      from,
      method: preview(method),
      size: byteSize(event),
      status: event.ms === undefined ? 'held' : 'delaying',
      tone: 'warn',
    });
    Object.assign(row, { name: name && preview(name), open: true });
    this.changing.set(row.seq, row);
  }

  private released({ seq, t, held, outcome, text }: EventOf<'released'>): void {
    const row = this.changing.get(held);
    if (row?.kind !== 'breakpoint') return;
    if (text !== '') row.reply = seq;
    this.close(row, t, OUTCOME_WORDS[outcome], outcome === 'forwarded' ? undefined : 'warn');
  }

  private failure(event: EventOf<'failure'>): void {
    const row = this.changing.get(event.request ?? 0);
    const tone = event.kind === 'cancelled' || event.kind === 'stopped' ? undefined : 'bad';
    if (row?.open) {
      row.failure = event.seq;
      this.close(row, event.t, FAILURE_WORDS[event.kind], tone);
    } else this.add(event, 'note', { text: preview(event.message), tone });
  }

  private httpEvent(event: EventOf<'http-request' | 'http-response' | 'http-end'>): void {
    if (event.type === 'http-request') {
      this.http.set(event.seq, { request: event.seq });
      const carried = this.find(event.carries ?? 0);
      if (carried) carried.http ??= event.seq;
      if (event.method === 'POST' && event.purpose === undefined) return;
      const row = this.add(event, 'http', {
        from: 'client',
        http: event.seq,
        method: preview(event.method),
        text: preview(event.purpose === undefined ? event.url : `${event.purpose} · ${event.url}`),
        status: 'pending',
      });
      row.open = true;
      this.changing.set(row.seq, row);
      return;
    }
    const exchange = this.http.get(event.http);
    if (exchange) exchange[event.type === 'http-end' ? 'end' : 'response'] = event.seq;
    const row = this.changing.get(event.http);
    if (row && event.type === 'http-response') row.status = `HTTP ${event.status}`;
    else if (row) this.close(row, event.t, row.status === 'pending' ? 'no reply' : row.status);
    else if (event.type === 'http-response') this.firstResponse(event);
  }

  /** A frame that is redirected or challenged stays pending, and its row says so meanwhile. */
  private firstResponse({ http, status }: EventOf<'http-response'>): void {
    const row = this.find(http + 1);
    if (row?.open && row.http === http && status >= 300) row.status = `HTTP ${status}`;
  }

  private httpBody(event: EventOf<'http-body'>): void {
    const exchange = this.http.get(event.http);
    if (exchange) (exchange.bodies ??= []).push(event.seq);
    const row = this.changing.get(event.http);
    if (row && event.from === 'server') row.size = byteSize(event);
  }

  /** Moves a later round up to its call, giving the call a heading the first time. */
  private group(row: Row): void {
    const first = this.changing.get(row.call ?? 0);
    if (!first || first === row) return;
    let group = this.groups.get(first.seq);
    if (!group) {
      const { seq, t, from, method, name, call } = first;
      group = { head: { seq, t, kind: 'call', from, method, name, call }, rounds: [first] };
      first.round = 1;
      this.changed.push(first);
      this.groups.set(seq, group);
      this.grouped.splice(this.grouped.lastIndexOf(first), 0, group.head);
    }
    this.grouped.pop();
    this.grouped.splice(this.grouped.lastIndexOf(group.rounds.at(-1) ?? first) + 1, 0, row);
    row.round = group.rounds.push(row);
  }

  private updateHead(call: Call | undefined, t: number): void {
    const head = call && this.groups.get(call.seq)?.head;
    if (!call || !head) return;
    const open = call.status === 'running' || call.status === 'waiting';
    const tone = open || call.status === 'complete' ? undefined : 'bad';
    Object.assign(head, {
      status: call.task ? taskHeading(call) : countOf(call.rounds.length, 'round'),
      text: call.task && `task · ${countOf(call.task.polls, 'poll')}`,
      open,
      took: call.serverMs,
      end: t,
      tone,
    });
  }

  private close(row: Row, t: number, status?: string, tone?: Tone): void {
    Object.assign(row, { open: false, took: t - row.t, end: t, status, tone });
    this.changed.push(row);
  }
}

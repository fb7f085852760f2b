import { AppRows } from '../apps/rows.ts';
import type { EventOf, Frame, WireEvent } from '../events.ts';
import { addHostRow } from '../host/row.ts';
import { asObject, asString } from '../json/values.ts';
import type { Message } from '../message.ts';
import { META } from '../protocol.ts';
import { shellLine } from '../shell.ts';
import { describeRound, describeTaskReply, describeTaskState } from '../tasks/row-text.ts';
import { countOf } from '../units.ts';
import type { Call } from './call.ts';
import type { Calls } from './calls.ts';
import { BySeq, fill, shared } from './compact.ts';
import type { Exchange, Step } from './exchanges.ts';
import { GroupedRows } from './grouped-rows.ts';
import { HttpRows } from './http-rows.ts';
import { keptText } from './line-text.ts';
import { type Grid, placeOf, type Row, type RowKind } from './row.ts';
import {
  byteSize,
  describeExit,
  notificationStatus,
  describeQuestions,
  describeReply,
  FAILURE_WORDS,
  failureTone,
  OUTCOME_WORDS,
  preview,
  previewPayload,
  type Tone,
} from './row-text.ts';

export class Rows {
  /** In the order of their first events; this only grows. */
  readonly inOrder: Row[] = [];
  readonly grouped: GroupedRows;
  /** A row is added here each time that it changes, so that a view can catch up without starting over. */
  readonly changed: Row[] = [];
  /** What the latest row about each call's task said. */
  private readonly said = new BySeq<string>();
  private readonly grid: Grid = { add: this.add.bind(this), close: this.close.bind(this), find: this.find.bind(this) };
  private readonly httpRows = new HttpRows(this.grid);
  readonly http = this.httpRows.exchanges;
  readonly apps = new AppRows(this.grid);
  private readonly listens = new Map<string, { row: Row; events: number }>();

  constructor(private readonly calls: Calls) {
    this.grouped = new GroupedRows(calls);
  }

  /** The row with this `rowKey`. */
  find(key: number): Row | undefined {
    if (key < 0) return this.grouped.heading(-key);
    const row = this.inOrder[placeOf(this.inOrder, key)];
    return row?.seq === key ? row : undefined;
  }

  push(step: Step): void {
    const { event, message, exchange } = step;
    if (event.type === 'frame' && message) this.frame(event, message, exchange);
    else if (event.type === 'failure') this.failure(event);
    else if (
      event.type === 'http-request' ||
      event.type === 'http-response' ||
      event.type === 'http-body' ||
      event.type === 'http-end'
    )
      this.httpRows.push(event);
    else if (event.type === 'stderr') this.add(event, 'stderr', { text: keptText(event), size: byteSize(event) });
    else if (event.type === 'noise')
      this.add(event, event.http ? 'malformed' : 'stdout', {
        from: 'server',
        text: event.http ? previewPayload(event) : keptText(event),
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
    else if (event.type === 'host') addHostRow(this.grid, event);
    else if (event.type === 'note' || event.type === 'app-closed')
      this.add(event, 'note', { text: preview(event.text) });
    if (event.type === 'app-closed') this.apps.ended(event.run, event.t);
    const call = !exchange || message?.kind !== 'notification' ? this.calls.about(step) : undefined;
    if (call) this.grouped.advanced(call.seq, event.t);
  }

  private add(
    { seq, t, masked }: WireEvent,
    kind: RowKind,
    { from, method, text, status, tone, size, http }: Partial<Row>,
  ): Row {
    // One literal gives every row the same shape, which keeps a million of them small.
    return this.append({ seq, t, kind, from, method, text, status: shared(status), tone, size, http, masked });
  }

  private append(row: Row): Row {
    this.inOrder.push(row);
    this.grouped.push(row);
    return row;
  }

  private frame(frame: Frame, message: Message, exchange?: Exchange): void {
    const { from, http } = frame;
    const size = byteSize(frame);
    if (message.kind === 'notification') {
      const { status, tone } = notificationStatus(message.method, message.params);
      const row = this.add(frame, 'notification', {
        from,
        http,
        size,
        method: preview(message.method),
        text: keptText(frame, message),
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
      const { seq, t, masked, replays, continues } = frame;
      const row = this.append({
        seq,
        t,
        kind: 'request',
        from,
        method: preview(message.method),
        status: 'pending',
        size,
        id: preview(message.id),
        name: exchange?.name && preview(exchange.name),
        open: true,
        took: undefined,
        reply: undefined,
        call: this.calls.byRequest.get(seq)?.seq,
      });
      fill(row, { http, masked, replays, continues });
      if (frame.forApp) row.forApp = frame.forApp;
      if (frame.forHost) row.forHost = frame.forHost;
      if (from === 'server') Object.assign(row, describeQuestions(message));
      if (this.calls.tasks.concerns(row.seq)) row.task = 'news';
      if (message.method === 'subscriptions/listen')
        this.listens.set(`${frame.conn} ${message.id}`, { row, events: 0 });
      this.group(row);
    } else {
      const row = this.find(exchange?.seq ?? 0);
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
      fill(row, { reply: frame.seq, size, masked: row.masked ?? frame.masked });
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
    const said = `${words.status} ${words.text}`;
    if (row.method === 'tasks/get' && this.said.get(call.seq) === said && !asks) row.task = 'repeat';
    if (this.grouped.hasHeading(call.seq)) this.said.set(call.seq, said);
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
  }

  private released({ seq, t, held, outcome, text }: EventOf<'released'>): void {
    const row = this.find(held);
    if (row?.kind !== 'breakpoint') return;
    if (text !== '') row.reply = seq;
    this.close(row, t, OUTCOME_WORDS[outcome], outcome === 'forwarded' ? undefined : 'warn');
  }

  private failure(event: EventOf<'failure'>): void {
    const row = this.find(event.request ?? 0);
    const tone = failureTone(event);
    if (row?.open) {
      row.failure = event.seq;
      this.close(row, event.t, FAILURE_WORDS[event.kind], tone);
    } else this.add(event, 'note', { text: preview(event.message), tone });
  }

  /** Moves a later round up to its call, giving the call a heading the first time. */
  private group(row: Row): void {
    const first = this.find(row.call ?? 0);
    if (!first || first === row) return;
    if (!this.grouped.hasHeading(first.seq)) {
      // A branch begins with the retry of the round that it left.
      const fork = this.calls.byRequest.get(first.seq)?.fork;
      first.round = fork ? fork.round + 2 : 1;
      this.changed.push(first);
      this.grouped.addHeading(first);
    }
    row.round = (first.round ?? 1) + this.grouped.moveLatestTo(first.seq);
  }

  private close(row: Row, t: number, status?: string, tone?: Tone): void {
    fill(row, { open: false, took: t - row.t, status: shared(status), tone });
    this.changed.push(row);
  }
}

// The traffic as a sequence diagram: what passed between the person, Wirebench and the server, in order.
import { shortMethod } from './apps/messages.ts';
import type { Side } from './events.ts';
import type { Folds } from './folds/folds.ts';
import { FAILURE_WORDS, preview, rowText, type Tone } from './folds/row-text.ts';
import { withText } from './folds/line-text.ts';
import { endOfRow, placeOf, type Row } from './folds/row.ts';
import { textAt } from './json/spans.ts';
import { readableText } from './payload.ts';
import { answersIn } from './questions.ts';
import { toMermaid } from './sequence-mermaid.ts';
import { type EventStore, eventRef } from './store.ts';
import { type WindowPage, type WindowQuery, windowStart } from './traffic-view.ts';
import { countOf, formatDuration } from './units.ts';

export type Lane = 'person' | 'app' | Side;

/** One line of the diagram. With the same lane at both ends it is a note on that lane. */
export interface Arrow {
  /** The `seq` of the row that it belongs to. */
  row: number;
  t: number;
  from: Lane;
  to: Lane;
  text: string;
  reply?: true;
  tone?: Tone;
}

type Part = 'start' | 'answer' | 'send' | 'note' | 'ask' | 'reply' | 'failure' | 'result' | 'repeats';

type Parts = (Part | false | undefined)[];

/** An arrow before it has words: these are kept for the whole recording, and arrows only for a window. */
interface Moment {
  /** Of its event. */
  seq: number;
  row: Row;
  part: Part;
  /** For `repeats`: how many polls in a row learnt nothing new. */
  count?: number;
}

/** Mermaid refuses a text of more than 50,000 characters, which this many arrows are sure to fill. */
const MERMAID_ARROWS = 2500;

function endsOf({ kind, by, from }: Row): [sender: Lane, receiver: Lane] {
  const other = kind === 'app' ? 'app' : 'server';
  return by === 'host' || from === 'client' ? ['client', other] : [other, 'client'];
}

const words = (...parts: (string | undefined)[]) => parts.filter(Boolean).join(' ');
/** A poll is drawn once it has ended, when it is known whether it learnt anything. */
const isPoll = ({ task, method, call, seq }: Row) => task !== undefined && method === 'tasks/get' && call !== seq;

export class SequenceView {
  private readonly moments: Moment[] = [];
  private readonly seen = { rows: 0, changes: 0, seq: 0 };
  /** By call: its latest moment, while that is a run of polls. */
  private readonly repeats = new Map<number | undefined, Moment>();

  constructor(
    private readonly folds: Folds,
    private readonly store: EventStore,
  ) {}

  /** `call` is the `seq` of any of a call's requests; without it, the diagram is of the whole recording. */
  arrows(query: WindowQuery & { call?: number }): WindowPage<Arrow> & { apps: boolean } {
    const moments = this.of(query.call);
    const from = windowStart(query, moments.length);
    const sought = Math.abs(query.locate ?? 0);
    const located = placeOf(moments, sought);
    return {
      from,
      rows: moments.slice(from, from + query.count).map((moment) => this.draw(moment)),
      total: moments.length,
      apps: this.folds.rows.apps.any,
      located: moments[located]?.seq === sought ? located : undefined,
    };
  }

  mermaid({ call, host }: { call?: number; host?: string }): string {
    const { rows, total } = this.arrows({ call, from: 'end', count: MERMAID_ARROWS });
    return toMermaid(rows, total, host);
  }

  private of(request?: number): Moment[] {
    this.catchUp();
    if (request === undefined) return this.moments;
    const call = this.folds.calls.byRequest.get(request);
    if (!call) return [];
    // A fork's first rounds are rows of the call that it left.
    const inherited = new Set(call.rounds.map((round) => round.request));
    const start = placeOf(this.moments, Math.min(call.seq, ...inherited));
    return this.moments.slice(start).filter(({ row }) => row.call === call.seq || inherited.has(row.seq));
  }

  private catchUp(): void {
    const { inOrder, changed } = this.folds.rows;
    const fresh: Moment[] = [];
    const add = (at: number | undefined, row: Row, parts: Parts) => {
      if (at !== undefined && at > this.seen.seq)
        for (const part of parts) if (part) fresh.push({ seq: at, row, part });
    };
    for (const row of inOrder.slice(this.seen.rows)) add(row.seq, row, this.opening(row));
    for (const row of new Set(changed.slice(this.seen.changes))) {
      if (row.kind === 'breakpoint') continue;
      const call = this.folds.calls.byRequest.get(row.seq);
      const pushed = row.from === 'server';
      const ended = call !== undefined && call.reply === row.reply && !call.byApp;
      if (row.task === 'repeat') {
        add(row.reply, row, ['repeats']);
        continue;
      }
      add(row.failure, row, [isPoll(row) && 'send', 'failure']);
      add(row.reply, row, [isPoll(row) && !row.failure && 'send']);
      add(
        row.reply,
        row,
        pushed ? [row.asks && 'answer', 'reply'] : ['reply', row.asks ? call && 'ask' : ended && 'result'],
      );
    }
    for (const moment of fresh.sort((one, other) => one.seq - other.seq)) this.append(moment);
    Object.assign(this.seen, { rows: inOrder.length, changes: changed.length, seq: this.folds.seq });
  }

  private append(moment: Moment): void {
    const { call } = moment.row;
    const run = this.repeats.get(call);
    if (moment.part !== 'repeats') this.repeats.delete(call);
    else if (run) return void (run.count = (run.count ?? 1) + 1);
    else this.repeats.set(call, moment);
    this.moments.push(moment);
  }

  private opening(row: Row): Parts {
    if (row.kind === 'app') return [row.by === 'sandbox' && row.tone ? 'note' : 'send'];
    if (isPoll(row)) return [];
    if (row.task && row.from === 'server')
      return ['send', row.asks ? 'ask' : this.folds.calls.byRequest.get(row.call ?? 0)?.reply === row.seq && 'result'];
    if (row.task && row.method === 'tasks/update') return ['answer', 'send'];
    if (row.from === undefined || row.kind === 'breakpoint') return ['note'];
    if (row.from === 'server') return ['send', row.asks && 'ask'];
    const { asks, reply = Infinity } = this.folds.rows.find(row.continues ?? 0) ?? {};
    return [asks && reply < row.seq ? 'answer' : row.call === row.seq && !row.forApp && 'start', 'send'];
  }

  private draw({ seq: at, row, part, count = 1 }: Moment): Arrow {
    const { name, status, tone, from = 'server' } = row;
    const method = row.by && row.method ? shortMethod(row.method) : row.method;
    const [sender, receiver] = endsOf(row);
    const t = at === row.seq || part === 'send' ? row.t : endOfRow(row);
    const arrow = (start: Lane, to: Lane, text: string, more?: Partial<Arrow>): Arrow => ({
      row: row.seq,
      t,
      from: start,
      to,
      text,
      ...more,
    });
    switch (part) {
      case 'start':
        return arrow('person', 'client', words(row.replays ? 'Replay' : 'Run', name ?? method));
      case 'repeats':
        return arrow('client', 'server', `${countOf(count, 'more poll')}, still ${status}`);
      case 'ask':
        return arrow('client', 'person', row.text ?? '');
      case 'answer':
        return arrow('person', 'client', this.answerIn(at, from), { reply: true });
      case 'send':
        if (row.id !== undefined) return arrow(sender, receiver, words(method, name, `(id ${row.id})`));
        return arrow(sender, receiver, words(method, rowText(withText(row, this.store)), status && `(${status})`), {
          tone,
        });
      case 'reply':
        return arrow(receiver, sender, words(status, `· ${formatDuration(row.took ?? 0)}`), { reply: true, tone });
      case 'result':
        return arrow('client', 'person', tone === 'bad' ? (status ?? '') : 'Result', { reply: true, tone });
      case 'failure': {
        const event = this.store.read(at);
        const text = event.type === 'failure' ? `${method}: ${FAILURE_WORDS[event.kind]}` : '';
        return arrow('client', 'client', text, { t: event.t, tone });
      }
      case 'note': {
        if (row.kind === 'breakpoint')
          return arrow(from, from, words('breakpoint:', method, name, `(${status})`), { tone });
        const lane = row.kind === 'note' ? 'client' : sender;
        return arrow(lane, lane, rowText(withText(row, this.store)), { tone });
      }
    }
  }

  private answerIn(seq: number, asker: Side): string {
    const { event } = eventRef(this.store, seq);
    if (event?.type !== 'frame') return 'A long answer';
    const answers = answersIn(readableText(event), asker === 'server' ? 'push' : 'result').map(([, answer]) => {
      const action = textAt(answer, ['action'])?.replaceAll('"', '');
      return action ? words(action, textAt(answer, ['content'])) : answer;
    });
    return preview(answers.join(' · ')) || 'Go on, with no answer';
  }
}

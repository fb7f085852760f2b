// The traffic as a sequence diagram: what passed between the person, the model, Wirebench and the server, in order.
import { bisect } from './bisect.ts';
import { shortMethod } from './apps/messages.ts';
import { isEraProbe } from './era-probe.ts';
import type { Side } from './events.ts';
import { rootOf } from './folds/call.ts';
import type { Folds } from './folds/folds.ts';
import { roundsOf } from './folds/lineage.ts';
import { FAILURE_WORDS, preview, rowText, type Tone } from './folds/row-text.ts';
import { withText } from './folds/line-text.ts';
import { placeOf, type Row } from './folds/row.ts';
import type { HostStep } from './host/steps.ts';
import { textAt } from './json/spans.ts';
import { readableText } from './payload.ts';
import { answersIn } from './questions.ts';
import { toMermaid } from './sequence-mermaid.ts';
import { type Moment, Moments } from './sequence-moments.ts';
import { type EventStore, eventRef } from './store.ts';
import { type WindowPage, type WindowQuery, windowStart } from './traffic-view.ts';
import { countOf, formatDuration } from './units.ts';

export type Lane = 'person' | 'model' | 'app' | Side;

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

export interface SequencePage extends WindowPage<Arrow> {
  /** Whether the recording has these lanes. */
  apps: boolean;
  model: boolean;
  /** How many events are yet to be drawn. Each further query draws more. */
  undrawn: number;
}

/** Mermaid refuses a text of more than 50,000 characters, which this many arrows are sure to fill. */
const MERMAID_ARROWS = 2500;

const HOST_ARROWS: Record<HostStep, [sender: Lane, receiver: Lane, verb: string]> = {
  picked: ['person', 'client', 'Pick'],
  attached: ['client', 'client', 'Attach'],
  proposed: ['model', 'client', 'Propose'],
  allowed: ['person', 'client', 'Allow'],
  edited: ['person', 'client', 'Edit and allow'],
  denied: ['person', 'client', 'Deny'],
  given: ['client', 'model', 'Result of'],
};

function endsOf({ kind, by, from }: Row): [sender: Lane, receiver: Lane] {
  const other = kind === 'app' ? 'app' : 'server';
  return by === 'host' || from === 'client' ? ['client', other] : [other, 'client'];
}

const words = (...parts: (string | undefined)[]) => parts.filter(Boolean).join(' ');

/** Whether what this row gives a model is word that its call was denied. */
export function followsDenial({ rows: { inOrder } }: Folds, { step, seq, forHost }: Row): boolean {
  if (step !== 'given' || !forHost) return false;
  let index = placeOf(inOrder, seq) - 1;
  while ((inOrder[index]?.seq ?? 0) > forHost && inOrder[index]?.forHost !== forHost) index--;
  return inOrder[index]?.step === 'denied';
}

export class SequenceView {
  readonly moments: Moments;

  constructor(
    private readonly folds: Folds,
    private readonly store: EventStore,
  ) {
    this.moments = new Moments(folds, store);
  }

  /** `call` is the `seq` of any of a call's requests; without it, the diagram is of the whole recording. */
  arrows(query: WindowQuery & { call?: number }): SequencePage {
    const { moments } = this;
    const undrawn = moments.advance();
    const chosen = query.call === undefined ? undefined : this.momentsOf(query.call);
    const total = (chosen ?? moments).length;
    const indexAt = (place: number) => chosen?.[place] ?? place;
    const from = windowStart(query, total);
    const sought = Math.abs(query.locate ?? 0);
    const located = bisect(total, (place) => moments.seqAt(indexAt(place)) >= sought);
    const length = Math.max(0, Math.min(query.count, total - from));
    return {
      from,
      rows: Array.from({ length }, (_, index) => this.draw(moments.at(indexAt(from + index)))),
      total,
      apps: this.folds.rows.apps.any,
      model: moments.models.any === true,
      located: located < total && moments.seqAt(indexAt(located)) === sought ? located : undefined,
      undrawn,
    };
  }

  mermaid({ call, host }: { call?: number; host?: string }): string {
    while (this.moments.advance() > 0);
    const { rows, total } = this.arrows({ call, from: 'end', count: MERMAID_ARROWS });
    return toMermaid(rows, total, host);
  }

  private momentsOf(request: number): number[] {
    const call = this.folds.calls.byRequest.get(request);
    if (!call) return [];
    // A fork's first rounds are rows of the call that it left.
    const inherited = new Set(roundsOf(this.folds.calls, call).map((round) => round.request));
    const cause = this.folds.rows.find(call.seq)?.forHost;
    if (cause) inherited.add(cause);
    const found: number[] = [];
    for (
      let index = this.moments.placeOf(Math.min(rootOf(call), cause ?? Infinity));
      index < this.moments.length;
      index++
    ) {
      const row = this.moments.rowAt(index);
      if (row.call === call.seq || inherited.has(row.seq) || (cause && row.forHost === cause)) found.push(index);
    }
    return found;
  }

  draw({ seq: at, row, part, count, t: when }: Moment): Arrow {
    const { name, status, from = 'server' } = row;
    const tone = isEraProbe(this.folds.rows.inOrder, row) ? undefined : row.tone;
    const method = row.by && row.method ? shortMethod(row.method) : row.method;
    const [sender, receiver] = endsOf(row);
    const t = part === 'send' ? row.t : when;
    const arrow = (start: Lane, to: Lane, text: string, more?: Partial<Arrow>): Arrow => ({
      row: row.seq,
      t,
      from: start,
      to,
      text,
      ...more,
    });
    if (row.step) {
      const [start, to, verb] = HOST_ARROWS[row.step];
      if (part === 'ask') return arrow('client', 'person', `Allow ${name}?`);
      return arrow(start, to, words(followsDenial(this.folds, row) ? 'Denied:' : verb, name), {
        tone,
        reply: row.forHost ? true : undefined,
      });
    }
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
        return arrow('client', 'client', text, { tone });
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

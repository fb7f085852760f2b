// One recording's share of a presentation: its sequence diagram without the hidden steps, and each step's story.
import { bisect } from '../bisect.ts';
import type { Folds } from '../folds/folds.ts';
import type { Row } from '../folds/row.ts';
import type { Arrow, SequenceView } from '../sequence.ts';
import { type Moment, type Part } from '../sequence-moments.ts';
import type { EventStore } from '../store.ts';
import { isForSignIn } from './narration/http.ts';
import { tellMoment } from './narration/moment.ts';
import { type Medium, readStepId, type StepLine, stepId, type Told } from './step.ts';

export interface Hiding {
  steps: string[];
  kinds: string[];
  /** A tap sees neither the person nor the model, so none of their steps is drawn. */
  tapped: boolean;
}

/** A step's id, or a time: the first step at or after `t`. */
export type StepPlace = string | { t: number };

export interface StepsPage {
  /** The index of the step asked for; if that is hidden, of the one after it. */
  place: number;
  /** The time of the step asked for, hidden or not. */
  t?: number;
  /** The index of the first of `lines`. */
  from: number;
  lines: StepLine[];
  total: number;
  undrawn: number;
}

export interface RecordingSteps extends StepsPage {
  apps: boolean;
  /** Whether a conversation used this server, and who last proposed a call: a model, or without one the person. */
  conversed?: true;
  proposer?: { model?: string };
  sampled?: true;
  /** The `t` of the last event. */
  until: number;
}

const PERSONAL = new Set<Part>(['start', 'answer', 'ask', 'result']);

function kindOf({ kind, method, step }: Row): string {
  if (kind === 'app') return `app ${method ?? 'message'}`;
  if (kind === 'request' || kind === 'notification') return method ?? kind;
  return step ?? kind;
}

function mediumOf({ row, part }: Moment, { from, to }: Arrow): Medium {
  const ends = [from, to];
  if (ends.includes('model')) return 'model';
  if (ends.includes('person')) return 'person';
  if (row.kind === 'http' || row.kind === 'app') return row.kind;
  if (row.kind === 'stdout' || row.kind === 'stderr' || row.kind === 'malformed') return 'output';
  return part === 'note' || part === 'failure' ? 'host' : 'rpc';
}

export class StepsView {
  /** The moments that the latest `Hiding` leaves, by index, among the first `tested`. */
  private shown = { key: '', tested: 0, indexes: new Uint32Array(0), length: 0 };

  constructor(
    private readonly folds: Folds,
    private readonly store: EventStore,
    private readonly sequence: SequenceView,
  ) {}

  /** Up to `reach` steps on either side of a place. */
  around({ at, reach, hiding }: { at: StepPlace; reach: number; hiding: Hiding }): RecordingSteps {
    const { moments } = this.sequence;
    const undrawn = moments.advance();
    const shown = this.shownWith(hiding);
    let place: number;
    let t: number | undefined;
    if (typeof at === 'string') {
      const sought = this.indexOf(at) ?? moments.placeOf(readStepId(at)?.seq ?? 0);
      if (moments.length > 0) t = moments.at(Math.min(sought, moments.length - 1)).t;
      place = bisect(shown.length, (each) => (shown[each] ?? 0) >= sought);
    } else place = bisect(shown.length, (each) => moments.at(shown[each] ?? 0).t >= at.t);
    const from = Math.max(0, place - reach);
    const { any, proposal, sampled } = moments.models;
    const proposed = proposal === undefined ? undefined : this.store.read(proposal);
    return {
      place,
      t,
      from,
      lines: Array.from(shown.subarray(from, place + reach + 1), (index) => this.line(moments.at(index))),
      total: shown.length,
      undrawn,
      apps: this.folds.rows.apps.any,
      conversed: any,
      proposer: proposed?.type === 'host' ? { model: proposed.model } : undefined,
      sampled,
      until: this.folds.t,
    };
  }

  told({ step, name }: { step: string; name: string }): Told | null {
    const { moments } = this.sequence;
    moments.advance();
    const index = this.indexOf(step);
    if (index === undefined) return null;
    return tellMoment(moments.at(index), this.folds, this.store, name);
  }

  private indexOf(id: string): number | undefined {
    const { moments } = this.sequence;
    const { seq = 0, part } = readStepId(id) ?? {};
    for (let index = moments.placeOf(seq); index < moments.length && moments.seqAt(index) === seq; index++)
      if (moments.partAt(index) === part) return index;
    return undefined;
  }

  private line(moment: Moment): StepLine {
    const arrow = this.sequence.draw(moment);
    const { seq, part, row, t } = moment;
    const line = { ...arrow, t, id: stepId(seq, part), medium: mediumOf(moment, arrow), kind: kindOf(row) };
    // The id is what ties a reply to its request, which an audience needs more than the time it took.
    if (part === 'reply') line.text = `${row.status} (id ${row.id})`;
    // Signing in is between the client and an authorization server, which has no lane.
    return isForSignIn(row) ? { ...line, to: 'client' } : line;
  }

  private shownWith(hiding: Hiding): Uint32Array {
    const { moments } = this.sequence;
    const key = JSON.stringify(hiding);
    if (key !== this.shown.key) this.shown = { ...this.shown, key, tested: 0, length: 0 };
    const { shown } = this;
    if (shown.indexes.length < moments.length) {
      const grown = new Uint32Array(Math.ceil(moments.length * 1.5));
      grown.set(shown.indexes);
      shown.indexes = grown;
    }
    const kinds = new Set(hiding.kinds);
    const hidden = new Set(hiding.steps.map((id) => this.indexOf(id)));
    // A presentation opens at the first message, not at the start of the process that gets it.
    if (moments.length > 0 && moments.rowAt(0).kind === 'process' && !moments.rowAt(0).tone) hidden.add(0);
    for (; shown.tested < moments.length; shown.tested++) {
      const index = shown.tested;
      if (hidden.has(index) || (hiding.tapped && PERSONAL.has(moments.partAt(index)))) continue;
      if (kinds.size === 0 || !kinds.has(kindOf(moments.rowAt(index)))) shown.indexes[shown.length++] = index;
    }
    return shown.indexes.subarray(0, shown.length);
  }
}

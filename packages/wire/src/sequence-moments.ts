// The lines of a sequence diagram before they have words: a few numbers each, since there may be millions.
import { bisect } from './bisect.ts';
import type { Folds } from './folds/folds.ts';
import { endOfRow, placeOf, type Row } from './folds/row.ts';
import type { EventStore } from './store.ts';

/** What one event can add to the diagram. `start`, `answer`, `ask` and `result` pass between person and host. */
export const PARTS = ['start', 'answer', 'send', 'note', 'ask', 'reply', 'failure', 'result', 'repeats'] as const;
export type Part = (typeof PARTS)[number];

export interface Moment {
  /** Of its event. With `part`, it names the moment for good. */
  seq: number;
  part: Part;
  t: number;
  row: Row;
  /** For `repeats`: how many polls in a row learnt nothing new. */
  count: number;
}

type Parts = (Part | false | undefined)[];

const SLICE_MS = 20;
const EVENTS_PER_LOOK = 4096;
/** A moment's `seq`, its row's index and its part. */
const CELLS = 3;

/** A poll is drawn once it has ended, when it is known whether it learnt anything. */
const isPoll = ({ task, method, call, seq }: Row) => task !== undefined && method === 'tasks/get' && call !== seq;

/** The host reads an app's page by itself, and a model's or an app's call is not the person's either. */
const isPersons = ({ forApp, forHost, name }: Row) => !forApp && !forHost && !name?.startsWith('ui://');

export class Moments {
  length = 0;
  /** Whether a conversation has used the server, the `seq` of its latest proposal, and whether the server has asked for a model. */
  readonly models: { any?: true; proposal?: number; sampled?: true } = {};
  private cells = new Uint32Array(256 * CELLS);
  private readonly seen = { rows: 0, changes: 0, seq: 0 };
  /** By the `seq` of a reply or a failure that is yet to be drawn: the index of its row. */
  private readonly ends = new Map<number, number>();
  /** By call: its latest moment, while that is a run of polls. */
  private readonly runs = new Map<number | undefined, number>();
  private readonly counts = new Map<number, number>();

  constructor(
    private readonly folds: Folds,
    private readonly store: EventStore,
  ) {}

  seqAt(index: number): number {
    return this.cells[index * CELLS] ?? 0;
  }

  rowAt(index: number): Row {
    return this.folds.rows.inOrder[this.cells[index * CELLS + 1] ?? 0] as Row;
  }

  partAt(index: number): Part {
    return PARTS[this.cells[index * CELLS + 2] ?? 0] as Part;
  }

  at(index: number): Moment {
    const [seq, row] = [this.seqAt(index), this.rowAt(index)];
    // A row knows only when it last ended.
    const t = seq === row.seq ? row.t : seq === row.failure ? this.store.read(seq).t : endOfRow(row);
    return { seq, part: this.partAt(index), t, row, count: this.counts.get(index) ?? 1 };
  }

  /** Where the first moment of this event is, or would be. */
  placeOf(seq: number): number {
    return bisect(this.length, (index) => this.seqAt(index) >= seq);
  }

  /** Works for one slice at most. Gives how many events are still to be drawn. */
  advance(): number {
    const { inOrder, changed } = this.folds.rows;
    const { seen } = this;
    for (; seen.changes < changed.length; seen.changes++) {
      const row = changed[seen.changes];
      if (row && row.seq <= seen.seq) this.expectEnds(row, placeOf(inOrder, row.seq));
    }
    const deadline = Date.now() + SLICE_MS;
    while (seen.seq < this.folds.seq) {
      const seq = ++seen.seq;
      const row = inOrder[seen.rows];
      if (row?.seq === seq) {
        this.add(seen.rows, this.opening(row));
        this.expectEnds(row, seen.rows++);
      } else {
        const index = this.ends.get(seq);
        if (index !== undefined) this.add(index, this.closing(inOrder[index] as Row, seq));
        this.ends.delete(seq);
      }
      if (seq % EVENTS_PER_LOOK === 0 && Date.now() >= deadline) break;
    }
    return this.folds.seq - seen.seq;
  }

  private expectEnds({ kind, reply = 0, failure = 0 }: Row, index: number): void {
    if (kind === 'breakpoint') return;
    if (reply > this.seen.seq) this.ends.set(reply, index);
    if (failure > this.seen.seq) this.ends.set(failure, index);
  }

  private add(index: number, parts: Parts): void {
    const { call, seq, step, method, asks, text } = this.folds.rows.inOrder[index] as Row;
    if (step) this.models.any = true;
    if (step === 'proposed') this.models.proposal = seq;
    if (asks && `${method} ${text}`.includes('sampling/createMessage')) this.models.sampled = true;
    for (const part of parts) {
      if (!part) continue;
      const run = this.runs.get(call);
      if (part === 'repeats' && run !== undefined) {
        this.counts.set(run, (this.counts.get(run) ?? 1) + 1);
        continue;
      }
      if (part === 'repeats') this.runs.set(call, this.length);
      else if (run !== undefined) this.runs.delete(call);
      const at = this.length++ * CELLS;
      if (at === this.cells.length) {
        const grown = new Uint32Array(at * 2);
        grown.set(this.cells);
        this.cells = grown;
      }
      this.cells[at] = this.seen.seq;
      this.cells[at + 1] = index;
      this.cells[at + 2] = PARTS.indexOf(part);
    }
  }

  /** Whether this event ends a call whose result goes to the person. */
  private isResult(request: number | undefined, seq: number): boolean {
    const call = this.folds.calls.byRequest.get(request ?? 0);
    const first = call?.reply === seq && this.folds.rows.find(call.seq);
    return first ? isPersons(first) : false;
  }

  /** Wirebench makes up an experiment's answer, and puts no question that follows to the person. */
  private isExperiment({ seq }: Row): boolean {
    return this.folds.calls.byRequest.get(seq)?.experiment !== undefined;
  }

  private opening(row: Row): Parts {
    if (row.step) return [row.step === 'attached' ? 'note' : 'send', row.step === 'proposed' && 'ask'];
    if (row.kind === 'app') return [row.by === 'sandbox' && row.tone ? 'note' : 'send'];
    if (isPoll(row)) return [];
    if (row.task && row.from === 'server')
      return ['send', row.asks ? 'ask' : this.isResult(row.call, row.seq) && 'result'];
    if (row.task && row.method === 'tasks/update') return ['answer', 'send'];
    if (row.from === undefined || row.kind === 'breakpoint') return ['note'];
    if (row.from === 'server') return ['send', row.asks && 'ask'];
    if (this.isExperiment(row)) return ['send'];
    const { asks, reply = Infinity } = (row.continues && this.folds.rows.find(row.continues)) || {};
    return [asks && reply < row.seq ? 'answer' : row.call === row.seq && isPersons(row) && 'start', 'send'];
  }

  private closing(row: Row, seq: number): Parts {
    if (row.task === 'repeat') return [seq === row.reply && 'repeats'];
    if (seq === row.failure) return [isPoll(row) && 'send', 'failure'];
    if (row.from === 'server') return [row.asks && 'answer', 'reply'];
    if (row.asks && this.isExperiment(row)) return ['reply'];
    const then = row.asks ? this.folds.calls.byRequest.has(row.seq) && 'ask' : this.isResult(row.seq, seq) && 'result';
    return [isPoll(row) && !row.failure && 'send', 'reply', then];
  }
}

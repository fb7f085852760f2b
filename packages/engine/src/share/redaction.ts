// The one step between a recording and anything that leaves the machine. It reads events, and does no I/O of its own.
import type { Call, EventStore, RecordingHeader, ShareChoices, WireEvent } from '@wirebench/wire';
import { Refusal } from '../refusal.ts';
import { rewriteTexts } from './event-texts.ts';
import { Redactor, type Sought } from './redactor.ts';
import type { Survey } from './survey.ts';

/** The fields that hold an event's number. */
const LINKS = ['seq', 'http', 'request', 'carries', 'replays', 'continues', 'forApp', 'forHost', 'about'] as const;

function droppedCalls({ calls, taskCalls }: Survey, drop: number[]): Set<Call> {
  const dropped = new Set<Call>();
  for (const seq of drop) {
    const call = calls.byRequest.get(seq);
    if (!call) throw new Refusal(`Event ${seq} is not a call’s request, so it cannot be dropped.`);
    dropped.add(call);
  }
  // A branch repeats its call's arguments, and cannot be told without its earlier rounds.
  for (const call of calls.all) {
    const parent = taskCalls.get(call.seq) ?? calls.byRequest.get(call.fork?.call ?? 0);
    if (parent && dropped.has(parent)) dropped.add(call);
  }
  return dropped;
}

function soughtValues({ suspects, homes }: Survey, { keep, mask }: ShareChoices): Sought[] {
  const [kept, chosen] = [new Set(keep), new Set(mask)];
  const unknown = keep.find((number) => !(number >= 1 && number <= suspects.size));
  if (unknown !== undefined) throw new Refusal(`Nothing that looks like a secret has the number ${unknown}.`);
  if (mask.some((value) => value.trim() === '')) throw new Refusal('A value to mask cannot be empty.');
  const sought = new Map<string, Sought>();
  const add = (each: Sought) => sought.has(each.value) || sought.set(each.value, each);
  // One that was asked for is masked even inside a word, unless it is so short that it would be everywhere.
  const whole = (value: string) => value.length < (chosen.has(value) && /\D/.test(value) ? 4 : 8);
  for (const [value, { label }] of suspects)
    add({ value, label, kept: kept.has(sought.size + 1) && !chosen.has(value), whole: whole(value) });
  for (const value of mask) add({ value, label: 'value', kept: false, whole: whole(value) });
  for (const value of [...homes].flat()) add({ value, label: 'home', kept: true, whole: true });
  return [...sought.values()];
}

/** A recording as it may leave. Take only numbers from `survey`: every text must come through here. */
export class Redaction {
  readonly redactor: Redactor;
  readonly header: RecordingHeader;
  /** The wall-clock time, in milliseconds, at which the events' `t` is 0. */
  readonly startedAt: number;
  readonly dropped: Set<Call>;
  /** By `seq`: an event's number in the export, or 0 if it is dropped. */
  private readonly numbers: Uint32Array;

  constructor(
    readonly recording: EventStore & { header: RecordingHeader },
    readonly survey: Survey,
    readonly choices: ShareChoices,
  ) {
    this.startedAt = Date.parse(recording.header.startedAt) || 0;
    this.redactor = new Redactor(soughtValues(survey, choices));
    this.header = rewriteTexts(recording.header, this.mask);
    this.dropped = droppedCalls(survey, choices.drop);
    this.numbers = new Uint32Array(survey.seq + 1);
    for (let seq = 1, next = 1; seq <= survey.seq; seq++) {
      if (this.dropped.size > 0 && survey.caught.has(seq)) continue;
      const call = survey.callOf(seq) ?? survey.taskCalls.get(survey.requestOf(seq));
      if (!call || !this.dropped.has(call)) this.numbers[seq] = next++;
    }
  }

  readonly mask = (text: string): string => this.redactor.text(text);

  keeps(seq: number): boolean {
    return Boolean(this.numbers[seq]);
  }

  /** An event's `seq` in the export, or 0 if it is dropped. */
  numberOf(seq: number): number {
    return this.numbers[seq] ?? 0;
  }

  /** The `seq` of each event that leaves. */
  *kept(): Generator<number> {
    for (let seq = 1; seq < this.numbers.length; seq++) if (this.keeps(seq)) yield seq;
  }

  /** An event with its masks, numbered and linked as in the recording. */
  read(seq: number): WireEvent {
    return this.masked(this.recording.read(seq));
  }

  masked(event: WireEvent): WireEvent {
    const masked = rewriteTexts(event, this.mask);
    return masked === event ? event : { ...masked, masked: true };
  }

  /** The lines of a recording of its own, numbered anew. A link to a dropped event is left out. */
  *lines(): Generator<string> {
    yield JSON.stringify(this.header);
    for (const seq of this.kept()) yield JSON.stringify(this.dropped.size > 0 ? this.renumbered(seq) : this.read(seq));
  }

  private renumbered(seq: number): object {
    const event: Partial<Record<(typeof LINKS)[number], number>> = { ...this.read(seq) };
    for (const link of LINKS) if (link in event) event[link] = this.numbers[event[link] ?? 0] || undefined;
    return event;
  }
}

import type { EventStore, WireEvent } from '@wirebench/wire';
import { Refusal } from '../refusal.ts';

/** Searches and exports read event after event, so a small one is read with those that follow it. */
const READ_AHEAD = 2 ** 15;

/** Finds a recording's events in its file, by their offsets. */
export class EventIndex implements EventStore {
  /** `ends[seq]` is the offset just past that event's line; `ends[0]` is past the header. */
  readonly ends: number[] = [];
  private ahead: { start: number; bytes: Buffer } = { start: 0, bytes: Buffer.alloc(0) };

  constructor(private readonly bytes: (start: number, end: number) => Buffer) {}

  /** An event's line, as stored. */
  line(seq: number): Buffer {
    const [start, end] = [this.ends[seq - 1], this.ends[seq]];
    if (start === undefined || end === undefined) throw new Refusal(`This recording has no event ${seq}.`);
    if (end - start > READ_AHEAD) return this.bytes(start, end);
    if (start < this.ahead.start || end > this.ahead.start + this.ahead.bytes.length)
      this.ahead = { start, bytes: this.bytes(start, Math.min(start + READ_AHEAD, this.ends.at(-1) ?? end)) };
    return this.ahead.bytes.subarray(start - this.ahead.start, end - this.ahead.start);
  }

  read(seq: number): WireEvent {
    return JSON.parse(this.line(seq).toString()) as WireEvent;
  }

  size(seq: number): number {
    return (this.ends[seq] ?? 0) - (this.ends[seq - 1] ?? 0);
  }
}

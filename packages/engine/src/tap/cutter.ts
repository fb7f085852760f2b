import { LIMITS } from '@wirebench/wire';

/** How a stream's units end. A match is at most `TAIL` characters long. */
export const LINE_END = /\n/g;
export const EVENT_END = /\n\r?\n|\r\r/g;
const TAIL = 3;

interface Ends {
  /** Whether whole units are wanted just now. */
  wanted(): boolean;
  /** A whole unit, with its ending. It goes no further unless it is given to `insert`. */
  unit(bytes: Buffer): void;
  write(bytes: Buffer): void;
}

/**
 * Passes a stream on as it comes, or, while that is wanted, cuts it into whole lines or events.
 * A unit whose start has gone on is never caught, and nothing is inserted into the middle of one.
 */
export class Cutter {
  private tail = '\n\n';
  /** Part of the present unit has been written. */
  private passing = false;
  private parts: Buffer[] = [];
  private length = 0;
  private readonly inserts: (() => void)[] = [];
  private readonly atEnd: RegExp;

  constructor(
    private readonly ending: RegExp,
    private readonly ends: Ends,
  ) {
    this.atEnd = new RegExp(`(?:${ending.source})$`);
  }

  push(chunk: Buffer): void {
    const before = this.tail;
    this.tail = (before + chunk.toString('latin1', Math.max(0, chunk.length - TAIL))).slice(-TAIL);
    if (!this.ends.wanted() && this.length === 0 && this.inserts.length === 0) {
      this.passing = !this.atEnd.test(this.tail);
      return this.ends.write(chunk);
    }
    let start = 0;
    for (const { 0: found, index } of (before + chunk.toString('latin1')).matchAll(this.ending)) {
      const end = index + found.length - before.length;
      if (end <= 0) continue;
      this.take(chunk.subarray(start, end));
      this.finish();
      start = end;
    }
    if (start < chunk.length) this.take(chunk.subarray(start));
  }

  /** Runs `write` now, or as soon as the stream is between units. */
  insert(write: () => void): void {
    if (this.passing) this.inserts.push(write);
    else write();
  }

  /** The stream has ended: a last unit with no ending goes on as it is. */
  end(): void {
    if (this.length > 0) this.ends.write(this.collected());
    for (const write of this.inserts.splice(0)) write();
  }

  private take(part: Buffer): void {
    this.parts.push(part);
    this.length += part.length;
    this.passing ||= !this.ends.wanted() || this.length > LIMITS.frameBytes;
    if (this.passing) this.ends.write(this.collected());
  }

  private finish(): void {
    if (!this.passing) return this.ends.unit(this.collected());
    this.passing = false;
    for (const write of this.inserts.splice(0)) write();
  }

  private collected(): Buffer {
    const bytes = Buffer.concat(this.parts);
    this.parts = [];
    this.length = 0;
    return bytes;
  }
}

const NEWLINE = 0x0a;

const joined = (parts: Buffer[]) => (parts[0] && parts.length === 1 ? parts[0] : Buffer.concat(parts));

/**
 * Splits bytes at newlines, in time that grows only with the input. A line that passes `limit` goes to
 * `onOverflow` at once, as the chunks so far; that says whether to drop the rest or to carry on with it.
 */
export class LineSplitter {
  private parts: Buffer[] = [];
  private length = 0;
  /** What becomes of the rest of a line that has passed the limit. */
  private overflow?: 'drop' | 'continue';

  constructor(
    private readonly limit: number,
    private readonly onLine: (line: Buffer) => void,
    private readonly onOverflow: (parts: Buffer[]) => 'drop' | 'continue',
  ) {}

  push(chunk: Buffer): void {
    for (let start = 0; start < chunk.length; ) {
      const end = chunk.indexOf(NEWLINE, start);
      if (this.overflow !== 'drop') this.take(chunk.subarray(start, end < 0 ? chunk.length : end));
      if (end < 0) return;
      if (!this.overflow || this.length > 0) this.emit();
      else this.reset();
      this.overflow = undefined;
      start = end + 1;
    }
  }

  /** The bytes that wait for their newline. */
  get rest(): readonly Buffer[] {
    return this.parts;
  }

  /** Gives up a last line that has no newline. */
  end(): void {
    if (this.length > 0) this.emit();
  }

  private take(part: Buffer): void {
    this.parts.push(part);
    this.length += part.length;
    if (this.length > this.limit) this.overflow = this.onOverflow(this.reset());
  }

  private emit(): void {
    // No variable holds the parts, so that those of a long line can be freed while it is read.
    this.onLine(joined(this.reset()));
  }

  private reset(): Buffer[] {
    const { parts } = this;
    this.parts = [];
    this.length = 0;
    return parts;
  }
}

/** Splits lines, and gives one that passes `limit` as several. */
export const splitInPieces = (limit: number, onLine: (line: Buffer) => void): LineSplitter =>
  new LineSplitter(limit, onLine, (parts) => {
    onLine(Buffer.concat(parts));
    return 'continue';
  });

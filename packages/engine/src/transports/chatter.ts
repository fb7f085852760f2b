import type { Readable } from 'node:stream';
import { formatCount } from '@wirebench/wire';
import { PIECE_BYTES, type Reader } from './transport.ts';

const NEWLINE = 0x0a;
const BUSY_BYTES = 2 ** 15;
const GATHER_MS = 250;
const LINES = { burst: 200_000, perSecond: 20 };
const BYTES = { burst: 256 * 2 ** 20, perSecond: 256 * 2 ** 10 };

/** A token bucket. */
class Allowance {
  left: number;
  private at = performance.now();

  constructor(private readonly terms: typeof LINES) {
    this.left = terms.burst;
  }

  refill(): void {
    const now = performance.now();
    this.left = Math.min(this.terms.burst, this.left + ((now - this.at) / 1000) * this.terms.perSecond);
    this.at = now;
  }
}

/**
 * What a process writes to one stream besides frames. Every byte is recorded, but a stream without end must fill
 * neither the memory, where each event has a row, nor the disk: its lines come to share events, and then it is slowed.
 */
export class Chatter {
  /** Why the stream is being read slowly, while it is. */
  slowed?: string;
  private readonly lines = new Allowance(LINES);
  private readonly bytes = new Allowance(BYTES);
  private readonly noted = new Set<string>();
  private piece?: { buffer: Buffer; length: number; timer: NodeJS.Timeout };
  private waking?: NodeJS.Timeout;
  private draining = false;

  constructor(
    private readonly name: 'stdout' | 'stderr',
    private readonly stream: Readable,
    private readonly recorder: Reader['recorder'],
    private readonly record: (bytes: Buffer) => unknown,
  ) {}

  line(line: Buffer): void {
    this.bytes.left -= line.length + 1;
    if (this.piece && this.piece.length + line.length >= PIECE_BYTES) this.flush();
    if (line.length >= PIECE_BYTES || (!this.piece && this.lines.left >= 1)) {
      this.lines.left--;
      return void this.record(line);
    }
    this.piece ??= this.newPiece();
    const { piece } = this;
    piece.buffer.set(line, piece.length);
    piece.buffer[piece.length + line.length] = NEWLINE;
    piece.length += line.length + 1;
  }

  /** After each read: leaves the stream unread for as long as it is ahead of its allowance. */
  pace(chunk: Buffer): void {
    this.lines.refill();
    this.bytes.refill();
    this.slowed = undefined;
    if (this.draining) return;
    if (this.bytes.left >= 0) {
      // Node reads a busy pipe 32 times in one turn, which would keep other servers' replies waiting.
      // The middle of one long line costs nothing yet.
      if (chunk.length < BUSY_BYTES || !chunk.includes(NEWLINE)) return;
      this.stream.pause();
      setImmediate(() => this.stream.resume());
      return;
    }
    this.slowed = `The server has flooded ${this.name} with over 256 MiB, so that is now read at 256 KiB a second. Nothing is dropped, but the server may have to wait.`;
    this.noteOnce(this.slowed);
    this.stream.pause();
    this.waking = setTimeout(() => this.stream.resume(), (-this.bytes.left / BYTES.perSecond) * 1000);
  }

  /** Records the lines that have been gathered. */
  flush(): void {
    const { piece } = this;
    if (!piece) return;
    this.piece = undefined;
    clearTimeout(piece.timer);
    this.record(piece.buffer.subarray(0, piece.length - 1));
  }

  /** The process is ending, so what it has left is read at once. */
  drain(): void {
    this.draining = true;
    clearTimeout(this.waking);
    this.stream.resume();
  }

  private newPiece() {
    this.noteOnce(
      `The server has flooded ${this.name} with over ${formatCount(LINES.burst)} lines. While it keeps that up, many lines share a row. Nothing is dropped.`,
    );
    return { buffer: Buffer.allocUnsafe(PIECE_BYTES), length: 0, timer: setTimeout(() => this.flush(), GATHER_MS) };
  }

  private noteOnce(text: string): void {
    if (!this.noted.has(text)) this.recorder.record({ type: 'note', text });
    this.noted.add(text);
  }
}

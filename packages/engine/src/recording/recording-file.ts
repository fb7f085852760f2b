import { fstatSync, readSync } from 'node:fs';
import { type FileHandle, open } from 'node:fs/promises';
import {
  EVENT_TYPES,
  Folds,
  isBlankLine,
  LIMITS,
  messageOf,
  parseJson,
  type Recording,
  type RecordingHeader,
  readEventLine,
  readHeader,
  UnreadableRecording,
  type WireEvent,
} from '@wirebench/wire';
import { Refusal } from '../refusal.ts';
import { LineSplitter } from '../transports/lines.ts';
import { EventIndex } from './event-index.ts';
import { claim } from './claims.ts';
import { LONGEST_LINE } from './event-line.ts';

const CHUNK_BYTES = 2 ** 18;

/** A recording on disk, read in slices and folded as it was when live. Payloads stay in the file, behind offsets. */
export class RecordingFile implements Recording {
  header!: RecordingHeader;
  torn = false;
  unknown = 0;
  private readonly index = new EventIndex((start, end) => this.bytes(start, end));
  readonly line = this.index.line.bind(this.index);
  readonly read = this.index.read.bind(this.index);
  readonly size = this.index.size.bind(this.index);
  private consumed = 0;
  private position = 0;
  private stopped = false;
  private linesRead = 1;
  /** A line that is not JSON is damage if more follows. If not, it is a torn one that an editor has given a newline. */
  private cut?: UnreadableRecording;
  private release?: () => void;
  private reading = Promise.resolve();
  private readonly lines = new LineSplitter(
    LONGEST_LINE,
    (line) => this.take(line),
    () => {
      throw new UnreadableRecording(`Line ${this.linesRead + 1} is longer than any event can be.`);
    },
  );

  private constructor(
    readonly path: string,
    private readonly file: FileHandle,
    readonly folds: Folds,
    /** What refusals call it. */
    private readonly name: string,
  ) {}

  /**
   * Reads the header; `catchUp` reads the events. Rejects with a `Refusal` that names the file.
   * Pass `folds` to observe them from the first event.
   */
  static async begin(path: string, folds = new Folds()): Promise<RecordingFile> {
    const recording = await RecordingFile.withHeader(path, folds, path);
    recording.release = claim(path, 'reading');
    return recording;
  }

  /** Reads no more than that. Rejects with a `Refusal` that gives `name`. */
  static async headerOf(path: string, name = path): Promise<RecordingHeader> {
    const recording = await RecordingFile.withHeader(path, new Folds(), name);
    await recording.close();
    return recording.header;
  }

  private static async withHeader(path: string, folds: Folds, name: string): Promise<RecordingFile> {
    const file = await open(path).catch((error: unknown) => {
      throw refusal(name, error);
    });
    const recording = new RecordingFile(path, file, folds, name);
    await recording.orClose(recording.readHeaderLine());
    return recording;
  }

  /** Reads a whole recording that nobody is writing to. */
  static async open(path: string, folds?: Folds): Promise<RecordingFile> {
    const recording = await RecordingFile.begin(path, folds);
    await recording.orClose(recording.catchUp().then(() => recording.finish()));
    return recording;
  }

  /** Folds every whole line that the file has gained. `progress` is awaited after each slice. */
  catchUp(progress?: () => unknown): Promise<void> {
    this.reading = this.reading.then(async () => {
      try {
        while (!this.stopped) {
          const chunk = await this.next(CHUNK_BYTES);
          if (chunk.length === 0) return;
          this.lines.push(chunk);
          await progress?.();
        }
      } catch (error) {
        throw refusal(this.name, error);
      }
    });
    return this.reading;
  }

  /** How much of the file has been read, from 0 to 1. */
  get progress(): number {
    return this.position / Math.max(this.position, fstatSync(this.file.fd).size);
  }

  /** Ends any `catchUp` after its current slice, and every later one at once. */
  stop(): void {
    this.stopped = true;
  }

  /** No more will be written: a last line with no newline counts if it is whole, and is otherwise torn. */
  finish(): void {
    try {
      this.lines.end();
      this.torn = this.cut !== undefined;
    } catch (error) {
      throw refusal(this.name, error);
    }
  }

  close(): Promise<void> {
    this.release?.();
    return this.file.close();
  }

  private bytes(start: number, end: number): Buffer {
    const bytes = Buffer.allocUnsafe(Math.max(0, end - start));
    return bytes.subarray(0, readSync(this.file.fd, bytes, 0, bytes.length, start));
  }

  private async next(length: number): Promise<Buffer> {
    const { buffer, bytesRead } = await this.file.read(Buffer.allocUnsafe(length), 0, length, this.position);
    this.position += bytesRead;
    return buffer.subarray(0, bytesRead);
  }

  private async readHeaderLine(): Promise<void> {
    let start = await this.next(2 ** 14);
    if (!start.includes('\n')) start = Buffer.concat([start, await this.next(LIMITS.headerBytes)]);
    const end = start.indexOf('\n') + 1 || start.length;
    this.header = readHeader(new TextDecoder().decode(start.subarray(0, end)));
    this.index.ends.push(end);
    this.position = this.consumed = end;
  }

  private take(line: Buffer): void {
    this.consumed += line.length + 1;
    this.linesRead++;
    const text = line.toString();
    if (isBlankLine(text)) return;
    if (this.cut) throw this.cut;
    let event: WireEvent;
    try {
      event = readEventLine(text, this.index.ends.length, this.linesRead);
    } catch (error) {
      if (!(error instanceof UnreadableRecording) || parseJson(text) !== undefined) throw error;
      this.cut = error;
      return;
    }
    if (!EVENT_TYPES.has(event.type)) this.unknown++;
    this.index.ends.push(this.consumed);
    this.folds.push(event);
  }

  private async orClose(work: Promise<void>): Promise<void> {
    await work.catch(async (error: unknown) => {
      await this.close();
      throw refusal(this.name, error);
    });
  }
}

const REASONS: Partial<Record<string, string>> = { ENOENT: 'There is no such file.', EISDIR: 'It is a folder.' };

function refusal(path: string, error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  return new Refusal(`${path}: ${REASONS[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error)}`);
}

import { join } from 'node:path';
import { type EventBody, FORMAT_VERSION, type RecordingHeader, type TapHeader, type WireEvent } from '@wirebench/wire';
import { anchor, monotonic } from './clock.ts';
import { longLine } from './event-line.ts';
import { recordingsFolder } from './home.ts';
import { LogFile } from './log-file.ts';
import type { Masker } from './masker.ts';

/** Numbers, masks and stores one server's events. It keeps nothing of them. */
export class EventWriter {
  readonly id: string;
  readonly file: LogFile;
  private seq = 0;
  private latest = 0;
  private readonly anchor = anchor();

  /** Without a `file`, it writes to a new one in the home folder. */
  constructor(
    readonly masker: Masker,
    file?: LogFile,
    tap?: TapHeader,
  ) {
    const startedAt = new Date(this.anchor.wall).toISOString();
    this.id = `${startedAt.slice(0, 19).replace(/[-:]/g, '').replace('T', '-')}-${Math.random().toString(36).slice(2, 8)}`;
    this.file = file ?? new LogFile(join(recordingsFolder(), `${this.id}.jsonl`));
    const id = file ? undefined : this.id;
    const header: RecordingHeader = { wirebench: FORMAT_VERSION, id, startedAt, target: masker.target, tap };
    this.file.append(`${JSON.stringify(header)}\n`);
  }

  /** Milliseconds since the recording began. */
  now(at = monotonic()): number {
    return Math.round((at - this.anchor.began) * 1000) / 1000;
  }

  /** `at` is when it arrived, on the `monotonic` clock. The time taken to parse a large frame is not the server's. */
  protected write(body: EventBody, at?: number): WireEvent {
    this.latest = Math.max(this.latest, this.now(at));
    const stored = this.masker.event(body);
    const event: WireEvent = { seq: ++this.seq, t: this.latest, ...stored };
    if (stored !== body) event.masked = true;
    const long = longLine(event);
    if (long) this.file.appendBytes(long.parts);
    else this.file.append(`${JSON.stringify(event)}\n`);
    return long?.event ?? event;
  }
}

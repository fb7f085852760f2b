import { join } from 'node:path';
import { type EventBody, FORMAT_VERSION, type RecordingHeader, type TapHeader, type WireEvent } from '@wirebench/wire';
import { longLine } from './event-line.ts';
import { recordingsFolder } from './home.ts';
import { LogFile } from './log-file.ts';
import type { Masker } from './masker.ts';

const monotonic = () => Number(process.hrtime.bigint()) / 1e6;
/** The wall clock's lead on the monotonic one. Recordings share it, so that their events merge in their true order. */
let lead = Date.now() - monotonic();

/** The latest whole millisecond of the wall clock, and the monotonic time at which that was. */
function anchor(): { wall: number; began: number } {
  const now = monotonic();
  // The machine has slept, or its clock was set.
  if (Math.abs(Date.now() - now - lead) > 100) lead = Date.now() - now;
  const wall = Math.floor(now + lead);
  return { wall, began: wall - lead };
}

/** Numbers, masks and stores one server's events. It keeps nothing of them. */
export class EventWriter {
  readonly id: string;
  readonly file: LogFile;
  private seq = 0;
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
  now(): number {
    return Math.round((monotonic() - this.anchor.began) * 1000) / 1000;
  }

  protected write(body: EventBody): WireEvent {
    const stored = this.masker.event(body);
    const event: WireEvent = { seq: ++this.seq, t: this.now(), ...stored };
    if (stored !== body) event.masked = true;
    const long = longLine(event);
    if (long) this.file.appendBytes(long.parts);
    else this.file.append(`${JSON.stringify(event)}\n`);
    return long?.event ?? event;
  }
}

import { join, resolve } from 'node:path';
import {
  type EventBody,
  type EventStore,
  Folds,
  FORMAT_VERSION,
  type Message,
  messageOf,
  type PlacedSecret,
  type RecordingHeader,
  readableText,
  type Step,
  type Target,
  type WireEvent,
} from '@wirebench/wire';
import { Refusal } from '../refusal.ts';
import { homeFolder } from './home.ts';
import { LogFile } from './log-file.ts';
import { Masker } from './masker.ts';

/** Numbers, masks, stores and folds one server's events. Payloads stay in the file, behind offsets. */
export class Recorder implements EventStore {
  readonly id: string;
  readonly file: LogFile;
  readonly masker: Masker;
  readonly folds = new Folds();
  /** `ends[seq]` is the offset just past that event's line; `ends[0]` is past the header. */
  private readonly ends: number[];
  private readonly began = process.hrtime.bigint();

  constructor(
    target: Target,
    path: string | undefined,
    private readonly onEvent: (event: WireEvent) => void,
    secrets?: PlacedSecret[],
  ) {
    const startedAt = new Date().toISOString();
    this.id = `${startedAt.slice(0, 19).replace(/[-:]/g, '').replace('T', '-')}-${Math.random().toString(36).slice(2, 8)}`;
    this.file = new LogFile(path === undefined ? join(homeFolder(), 'recordings', `${this.id}.jsonl`) : resolve(path));
    try {
      if (path !== undefined) this.file.open();
    } catch (error) {
      const { code, syscall } = error as NodeJS.ErrnoException;
      const exists = code === 'EEXIST' && syscall === 'open';
      throw new Refusal(
        `Cannot record to ${path}: ${exists ? 'it exists, and a recording is never overwritten. Name a new file.' : messageOf(error)}`,
      );
    }
    this.masker = new Masker(target, secrets);
    const header: RecordingHeader = { wirebench: FORMAT_VERSION, startedAt, target: this.masker.target };
    this.file.append(`${JSON.stringify(header)}\n`);
    this.ends = [this.file.size];
  }

  record(body: EventBody, message?: Message): Step {
    const stored = this.masker.event(body);
    const event: WireEvent = {
      seq: this.ends.length,
      t: Math.round(Number(process.hrtime.bigint() - this.began) / 1000) / 1000,
      ...stored,
    };
    if (stored !== body) event.masked = true;
    this.file.append(`${JSON.stringify(event)}\n`);
    this.ends.push(this.file.size);
    const step = this.folds.push(event, event.masked ? undefined : message);
    this.onEvent(event);
    return step;
  }

  /** An event's line, as stored. */
  line(seq: number): Buffer {
    const [start, end] = [this.ends[seq - 1], this.ends[seq]];
    if (start === undefined || end === undefined) throw new Refusal(`This recording has no event ${seq}.`);
    return this.file.read(start, end);
  }

  read(seq: number): WireEvent {
    return JSON.parse(this.line(seq).toString()) as WireEvent;
  }

  size(seq: number): number {
    return (this.ends[seq] ?? 0) - (this.ends[seq - 1] ?? 0);
  }

  /** A frame's text as it crossed the wire, secrets included. */
  frameText(seq: number): string {
    const event = this.read(seq);
    if (event.type !== 'frame') throw new Refusal(`Event ${seq} is not a frame.`);
    return event.masked ? this.masker.restore(readableText(event)) : readableText(event);
  }
}

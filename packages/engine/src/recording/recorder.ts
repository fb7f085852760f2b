import { resolve } from 'node:path';
import {
  type EventBody,
  type EventStore,
  Folds,
  type Message,
  messageOf,
  type PlacedSecret,
  readableText,
  type Step,
  type Target,
  type WireEvent,
} from '@wirebench/wire';
import { Refusal } from '../refusal.ts';
import { EventWriter } from './event-writer.ts';
import { isTaken, LogFile } from './log-file.ts';
import { Masker } from './masker.ts';

/** Writes and folds one server's events. Payloads stay in the file, behind offsets. */
export class Recorder extends EventWriter implements EventStore {
  readonly folds = new Folds();
  /** `ends[seq]` is the offset just past that event's line; `ends[0]` is past the header. */
  private readonly ends = [this.file.size];

  constructor(
    target: Target,
    path: string | undefined,
    private readonly onEvent: (event: WireEvent) => void,
    secrets?: PlacedSecret[],
  ) {
    super(new Masker(target, secrets), path === undefined ? undefined : newFile(path));
  }

  record(body: EventBody, message?: Message): Step {
    const event = this.write(body);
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

function newFile(path: string): LogFile {
  const file = new LogFile(resolve(path));
  try {
    file.open();
    return file;
  } catch (error) {
    throw new Refusal(
      `Cannot record to ${path}: ${isTaken(error) ? 'it exists, and a recording is never overwritten. Name a new file.' : messageOf(error)}`,
    );
  }
}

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
import { EventIndex } from './event-index.ts';
import { EventWriter } from './event-writer.ts';
import { isTaken, LogFile } from './log-file.ts';
import { Masker } from './masker.ts';

/** Writes and folds one server's events. Payloads stay in the file, behind offsets. */
export class Recorder extends EventWriter implements EventStore {
  readonly folds = new Folds();
  private readonly index = new EventIndex((start, end) => this.file.read(start, end));
  readonly line = this.index.line.bind(this.index);
  readonly read = this.index.read.bind(this.index);
  readonly size = this.index.size.bind(this.index);

  constructor(
    target: Target,
    path: string | undefined,
    private readonly onEvent: (event: WireEvent, message?: Message) => void,
    secrets?: PlacedSecret[],
  ) {
    super(new Masker(target, secrets), path === undefined ? undefined : newFile(path));
    this.index.ends.push(this.file.size);
  }

  record(body: EventBody, message?: Message, at?: number): Step {
    const event = this.write(body, at);
    this.index.ends.push(this.file.size);
    const step = this.folds.push(event, event.masked ? undefined : message);
    this.onEvent(event, step.message);
    return step;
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

import { existsSync, statSync } from 'node:fs';
import { parse, resolve } from 'node:path';
import { countOf, type EventBody, type TapHeader } from '@wirebench/wire';
import { EventWriter } from '../recording/event-writer.ts';
import { isTaken, LogFile } from '../recording/log-file.ts';
import type { Masker } from '../recording/masker.ts';

const BACKLOG_BYTES = 8 * 2 ** 20;
const RETRY_MS = 250;

/** A host starts its server again and again with one command line, so a name that is taken gets a number. */
function freeFile(path: string): LogFile | undefined {
  // A folder or a device has no numbered neighbours.
  if (existsSync(path) && !statSync(path).isFile()) return undefined;
  const { dir, name, ext } = parse(resolve(path));
  for (let nth = 1; ; nth++) {
    const file = new LogFile(resolve(dir, `${name}${nth > 1 ? `-${nth}` : ''}${ext}`));
    try {
      file.open();
    } catch (error) {
      if (isTaken(error)) continue;
    }
    return file;
  }
}

/**
 * A tap's recording. It never fails and never grows in memory: while the disk refuses it, events are held up to a
 * limit and then only counted. What is held is written first when the disk recovers, so the file stays whole.
 */
export class TapLog extends EventWriter {
  private gap?: { events: number; since: number; reason?: string };
  private retry?: NodeJS.Timeout;
  private warned = false;
  private closed = false;

  constructor(
    masker: Masker,
    header: TapHeader,
    path: string | undefined,
    private readonly warn: (text: string) => void,
  ) {
    super(masker, path === undefined ? undefined : freeFile(path), header);
    this.file.flush();
    if (path !== undefined && this.file.path !== resolve(path))
      warn(`${path} exists, and a recording is never overwritten. Recording to ${this.file.path}.`);
    this.watchDisk();
  }

  /** Gives the event's `seq`, or 0 if it fell in a gap. */
  record(body: EventBody, at?: number): number {
    if (this.closed) return 0;
    const { refusal, backlog } = this.file;
    this.watchDisk();
    if (!this.gap && (refusal === undefined || backlog < BACKLOG_BYTES)) return this.write(body, at).seq;
    this.gap ??= { events: 0, since: this.now(), reason: refusal };
    this.gap.events++;
    return 0;
  }

  close(): void {
    this.catchUp();
    this.closed = true;
    clearInterval(this.retry);
    this.file.close();
    const { refusal, path } = this.file;
    if (refusal !== undefined) this.warn(`The end of the recording ${path} is lost: ${refusal}`);
  }

  private watchDisk(): void {
    const { refusal } = this.file;
    if (refusal === undefined || this.retry) return;
    if (!this.warned) this.warn(`The recording cannot be written, but the traffic goes on: ${refusal}`);
    this.warned = true;
    this.retry = setInterval(() => this.catchUp(), RETRY_MS).unref();
  }

  private catchUp(): void {
    this.file.flush();
    if (this.file.refusal !== undefined) return;
    clearInterval(this.retry);
    const { gap } = this;
    this.retry = this.gap = undefined;
    if (!gap) return;
    const seconds = ((this.now() - gap.since) / 1000).toFixed(1);
    const message = `A gap: ${countOf(gap.events, 'event')} of the last ${seconds} s could not be recorded (${gap.reason}). The traffic itself went on.`;
    this.write({ type: 'failure', kind: 'limit', message, gap: true });
  }
}

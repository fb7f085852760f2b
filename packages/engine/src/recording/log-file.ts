import { closeSync, openSync, readSync, rmSync, writeSync } from 'node:fs';
import { dirname } from 'node:path';
import { messageOf } from '@wirebench/wire';
import { unlessGone } from '../unless-gone.ts';
import { claim } from './claims.ts';
import { makeFolder } from './make-folder.ts';

const RETRY_MS = 1000;

/** An append-only file that can be read back. What the disk refuses stays in memory and is tried again. */
export class LogFile {
  size = 0;
  /** Why the disk refused the last write. */
  refusal?: string;
  private fd?: number;
  private release?: () => void;
  private retry?: NodeJS.Timeout;
  private written = 0;
  private queued = '';
  private unwritten: Buffer[] = [];

  constructor(readonly path: string) {}

  get problem(): string | undefined {
    return this.refusal && `The recording cannot be written, so it is held in memory until it can be: ${this.refusal}`;
  }

  /** For when there is no more time to try. */
  get loss(): string | undefined {
    const what = this.written > 0 ? 'The end of the recording' : 'The recording';
    return this.refusal && `${what} ${this.path} was not saved: ${this.refusal}`;
  }

  /** How many bytes have not reached the disk yet. */
  get backlog(): number {
    return this.size - this.written;
  }

  /** Throws if the file exists or cannot be made. */
  open(): number {
    if (this.fd === undefined) {
      makeFolder(dirname(this.path));
      this.fd = openSync(this.path, 'ax+', 0o600);
      this.release = claim(this.path, 'writing');
    }
    return this.fd;
  }

  /** Lines reach the disk before anything else runs, in one write for each chunk of input. */
  append(line: string): void {
    if (this.queued === '') queueMicrotask(() => this.flush());
    this.queued += line;
    this.size += Buffer.byteLength(line);
  }

  /** Writes each part as it comes, so that only one is in memory. */
  appendBytes(parts: Iterable<Buffer>): void {
    for (const part of parts) {
      this.size += part.length;
      this.flush(part);
    }
  }

  flush(more?: Buffer): void {
    if (this.queued !== '') this.unwritten.push(Buffer.from(this.queued));
    if (more) this.unwritten.push(more);
    this.queued = '';
    try {
      for (let next = this.unwritten[0]; next; next = this.unwritten[0]) {
        const count = writeSync(this.open(), next);
        this.written += count;
        if (count < next.length) this.unwritten[0] = next.subarray(count);
        else this.unwritten.shift();
      }
      this.refusal = undefined;
    } catch (error) {
      this.refusal = messageOf(error);
      // A file that has got nothing would be litter, if no later try came. The next one makes it anew.
      if (this.fd !== undefined && this.written === 0) {
        this.letGo();
        unlessGone(() => rmSync(this.path));
      }
      this.retry ??= setTimeout(() => this.flush(), RETRY_MS).unref();
      this.retry.refresh();
    }
  }

  read(start: number, end: number): Buffer {
    if (end > this.written) this.flush();
    const bytes = Buffer.alloc(end - start);
    if (start < this.written) readSync(this.open(), bytes, 0, Math.min(end, this.written) - start, start);
    let at = this.written;
    for (const chunk of this.unwritten) {
      if (at >= end) break;
      if (at + chunk.length > start) chunk.copy(bytes, Math.max(0, at - start), Math.max(0, start - at));
      at += chunk.length;
    }
    return bytes;
  }

  close(): void {
    this.flush();
    clearTimeout(this.retry);
    this.letGo();
  }

  private letGo(): void {
    if (this.fd !== undefined) closeSync(this.fd);
    this.fd = undefined;
    this.release?.();
  }
}

/** Whether `LogFile.open` failed because the file exists. */
export function isTaken(error: unknown): boolean {
  const { code, syscall } = error as NodeJS.ErrnoException;
  return code === 'EEXIST' && syscall === 'open';
}

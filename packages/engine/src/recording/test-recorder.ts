// Writes a recording by hand, for tests of what reads one.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { EventBody, Frame, Side, Target } from '@wirebench/wire';
import { Recorder } from './recorder.ts';

type More = Partial<Omit<Frame, 'seq' | 't'>>;

export class TestRecorder {
  private readonly folder = mkdtempSync(join(tmpdir(), 'wirebench-recording-'));
  readonly path = join(this.folder, 'run.jsonl');
  readonly recorder: Recorder;

  constructor(target: Target = { transport: 'stdio', command: 'node', args: [], env: {} }) {
    this.recorder = new Recorder(target, this.path, () => {});
  }

  /** Gives the event's `seq`. */
  add(body: EventBody): number {
    const { seq } = this.recorder.record(body).event;
    this.recorder.file.flush();
    return seq;
  }

  frame(from: Side, message: object | string, more: More = {}): number {
    const text = typeof message === 'string' ? message : JSON.stringify({ jsonrpc: '2.0', ...message });
    return this.add({ type: 'frame', conn: 1, from, text, ...more });
  }

  remove(): void {
    this.recorder.file.close();
    rmSync(this.folder, { recursive: true });
  }
}

import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { RecordingFile } from '@wirebench/engine';
import { createViews, messageOf, recordedState, type ServerState, type Views } from '@wirebench/wire';
import type { LiveFindings } from './live-findings.ts';
import { type Tab, tabFindings } from './tab.ts';

const FOLLOW_MS = 40;
/** After the first slice of a long file, reading waits this long at most for a page to ask for its rows. */
const HEAD_START_MS = 600;

export interface Reopening {
  /** Keep reading what the file gains, until `end`. */
  follow?: boolean;
  /** In place of the server's own name. */
  name?: string;
}

/** A tab that only reads a file. It shows what has been read while the rest is still being read. */
export class RecordedTab implements Tab {
  // Never reused, since a page caches views by it.
  readonly id = randomUUID().slice(0, 13);
  readonly views: Views;
  readonly findings: LiveFindings;
  name?: string;
  /** Settles when what the file held at first has been read, or as much of it as can be. */
  readonly loaded: Promise<void>;
  private readonly done: Promise<void>;
  private following: boolean;
  /** Until its last event has been read, a followed file is not shown as ended. */
  private whole: boolean;
  private reading = true;
  private problem?: string;

  constructor(
    readonly recording: RecordingFile,
    { follow = false, name }: Reopening,
    private readonly changed: () => void,
  ) {
    this.following = follow;
    this.name = name;
    this.findings = tabFindings(recording.folds, recording.header.target, changed);
    const views = createViews(recording.folds, recording, this.findings);
    let asked = () => {};
    const headStart = new Promise<void>((resolve) => {
      asked = resolve;
      setTimeout(resolve, HEAD_START_MS);
    });
    this.views = { ...views, rows: (query) => (asked(), views.rows(query)) };
    this.loaded = this.attempt(async () => {
      await recording.catchUp(() => (changed(), recording.progress < 1 && headStart));
      if (!this.following) recording.finish();
    }).then(async () => {
      await this.findings.catchUp();
      this.reading = false;
      changed();
    });
    this.whole = !follow;
    this.done = follow ? this.loaded.then(() => this.attempt(() => this.follow())) : this.loaded;
  }

  state(): ServerState {
    const state = recordedState(this.id, this.recording, this.findings);
    const { name, problem } = this;
    const following = !this.whole && problem === undefined;
    const progress = this.reading ? this.recording.progress : undefined;
    return { ...state, name: name || state.name, recording: { ...state.recording, problem, following, progress } };
  }

  /** The file was masked as it was written. */
  mask(text: string): string {
    return text;
  }

  /** Its writer has ended: reads what is left, and follows no more. */
  end(): Promise<void> {
    this.following = false;
    return this.done;
  }

  stop(): Promise<void> {
    this.recording.stop();
    return this.end();
  }

  async close(): Promise<void> {
    await this.stop();
    await this.recording.close();
  }

  private async follow(): Promise<void> {
    if (this.problem) return;
    while (this.following) {
      await sleep(FOLLOW_MS);
      await this.recording.catchUp(this.changed);
    }
    await this.recording.catchUp(this.changed);
    this.recording.finish();
    this.whole = true;
    this.changed();
  }

  /** What was read before any damage stays. */
  private async attempt(read: () => Promise<void>): Promise<void> {
    await read().catch((error: unknown) => {
      this.problem = messageOf(error);
      this.following = false;
      this.changed();
    });
  }
}

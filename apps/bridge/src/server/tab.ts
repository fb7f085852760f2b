import type { Folds, Recording, ServerSpec, ServerState, Target, Views } from '@wirebench/wire';
import { LiveFindings } from './live-findings.ts';

export interface TabRecording extends Recording {
  path: string;
  /** An event's line, as stored. */
  line(seq: number): Buffer;
}

/** One recording that the page can look at: a live server's, a reopened one or a tap's. */
export interface Tab {
  readonly id: string;
  readonly recording: TabRecording;
  readonly views: Views;
  readonly findings: LiveFindings;
  /** What it was started from, if it is a live server. */
  readonly spec?: ServerSpec;
  state(): ServerState;
  /** Hides the secrets that this tab knows. */
  mask(text: string): string;
  /** Ends its work. It can still be read. */
  stop(): Promise<void>;
  /** Stops, and lets go of its file. */
  close(): Promise<void>;
}

/** Findings without the rules that the person has muted for this server. */
export const tabFindings = (folds: Folds, target: Target, changed: () => void, spec?: ServerSpec) =>
  new LiveFindings(folds, changed, async () => {
    const [{ readMutes }, { serverKey }] = await Promise.all([import('./mutes.ts'), import('./server-key.ts')]);
    return readMutes(serverKey(spec, target));
  });

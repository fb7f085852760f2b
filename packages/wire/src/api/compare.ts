// Comparing, and the edit loop, as the page sees it.
import type { ShownChange, ShownChanges } from '../compare/change.ts';
import type { CallStatus } from '../folds/call.ts';

export interface WatchSettings {
  /** Files and folders whose changes restart the server. */
  paths: string[];
  /** Run the last call again after each restart, without being asked. */
  rerun: boolean;
}

export interface EditLoopState extends WatchSettings {
  /** What is amiss with watching, in words. */
  problem?: string;
  /** Grows whenever the `restartReport` changes; absent while there is none. */
  report?: number;
}

/** What the latest restart changed. */
export interface RestartReport {
  /** The changed files that caused it. */
  cause?: string;
  catalog: ShownChanges;
  gaps: string[];
  /** The call that is offered again, and how many answers go with it. */
  last?: { seq: number; method: string; name?: string; answers: number; destructive: boolean };
  /** That call's new run. Once it has ended, `change` says how it differs, if it does. */
  again?: { seq: number; status: CallStatus; change?: ShownChange };
}

export interface RecordingComparison {
  catalog: ShownChanges;
  gaps: string[];
  calls: ShownChanges;
  sameCalls: number;
}

export interface CompareCommands {
  /** `before` and `after` name recordings on disk, which may be those of open servers. */
  compare(input: { before: string; after: string; ignore: string[] }): RecordingComparison;
  watch(input: { server: string } & WatchSettings): void;
  restartReport(input: { server: string }): RestartReport | null;
  /** Runs the report's last call again, and gives the `seq` of its request. */
  runAgain(input: { server: string }): number;
  dismissRestart(input: { server: string }): void;
}

// Past recordings, as the page and the command line see them.
import type { FindingsState } from './findings.ts';

/** What only reading a whole recording can tell. */
export interface RecordingSummary {
  server: string;
  /** The command line or URL, with its secrets masked. */
  target: string;
  startedAt: number;
  events: number;
  calls: number;
  /** The first few different things that were called. */
  called: string[];
  /** A call ended badly, or no connection ever opened. */
  failed: boolean;
  findings: FindingsState['counts'];
  /** Wirebench chose its place, so it may be pruned. */
  automatic: boolean;
  /** Why it cannot be read to its end. */
  problem?: string;
}

export interface ListedRecording {
  /** Its name in the recordings folder. */
  file: string;
  bytes: number;
  modifiedAt: number;
  /** The name that the person gave it. */
  name?: string;
  pinned?: true;
  /** A running Wirebench is writing it. */
  writing?: true;
  /** Missing until it has been read. A file that cannot be read at all has only the reason. */
  summary?: RecordingSummary;
  unreadable?: string;
  /** What is told of it is missing or out of date, and is being worked out. */
  pending?: true;
}

export interface RecordingList {
  folder: string;
  /** The most bytes that unpinned automatic recordings may take. */
  budget: number;
  /** Newest first. */
  recordings: ListedRecording[];
  /** Why names, pins or summaries are missing. */
  problem?: string;
}

export interface RecordingCommands {
  listRecordings(input: object): RecordingList;
  /** Gives its tab's id. */
  openRecording(input: { file: string }): string;
  /** An empty name takes the name away. */
  renameRecording(input: { file: string; name: string }): void;
  pinRecording(input: { file: string; pinned: boolean }): void;
  deleteRecording(input: { file: string }): void;
  /** `size` is as typed, such as "500 MB". Prunes at once, and gives how many recordings went. */
  setRecordingBudget(input: { size: string }): number;
}

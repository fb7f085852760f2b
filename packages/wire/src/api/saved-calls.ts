// Saved calls, replay and load, as the page sees it.
import type { Bounded, ShownDifference } from '../compare/shown.ts';
import type { LoadBounds, LoadReport } from '../saved/load-report.ts';
import type { CallVerdict } from '../saved/saved-call.ts';

export interface ShownVerdict extends Omit<CallVerdict, 'differences'> {
  differences: Bounded<ShownDifference>;
  /** The saved call can be changed to expect what the server did. */
  acceptable: boolean;
  /** The first paths that ignoring would take out of the differences. */
  ignorable: string[];
}

/** One call of a suite, as it would be sent, with masks for secrets. */
export interface ListedCall {
  name: string;
  method?: string;
  /** The tool, prompt or resource. */
  subject?: string;
  /** JSON text; its start, if it is long. */
  params?: string;
  /** A recorded branch lists those from its fork on, after `earlierAnswers` that it shares. */
  answers: string[];
  earlierAnswers?: number;
  /** Each expectation, in a few words. */
  expects: string[];
  /** The server that would get it marks its tool so. */
  destructive: boolean;
  skipped?: string;
  verdict?: ShownVerdict;
}

/** A server's saved calls, or the calls of a recording that is to be replayed against it. */
export interface Suite {
  calls: ListedCall[];
  /** The name of the call that is under way. */
  running?: string;
  /** For saved calls. `chosen` says that it is not the server's usual file in the home folder. */
  file?: { path: string; chosen: boolean };
  /** Why the file cannot be used as it is. */
  problem?: string;
  notes: string[];
}

/** What a call's result offers to expect. */
export interface SaveDraft {
  name: string;
  /** Why it cannot be saved, if that is so. */
  refused?: string;
  hasReply: boolean;
  isError: boolean;
  ms: number;
  /** The first of the reply's strings, numbers and so on, each as an excerpt. */
  values: { path: string; excerpt: string }[];
  moreValues: boolean;
}

export interface ChosenExpectations {
  whole: boolean;
  /** Paths whose values must stay as they are. */
  equals: string[];
  matches: [path: string, pattern: string][];
  isError?: boolean;
  noFindings: boolean;
  withinMs?: number;
}

export interface LoadState {
  method: string;
  name?: string;
  running: boolean;
  report: LoadReport;
}

/** `recording` is the id of an open recording; without it, the suite is the server's saved calls. */
interface OfSuite {
  server: string;
  recording?: string;
}

interface OfCall {
  server: string;
  name: string;
}

export interface SavedCallCommands {
  suite(input: OfSuite): Suite;
  /** Starts to send the named calls, in the suite's order. */
  runSuite(input: OfSuite & { names: string[] }): void;
  stopSuite(input: OfSuite): void;

  saveDraft(input: { server: string; call: number }): SaveDraft;
  /** Gives the environment variables that stand for what was kept out of the file. */
  saveCall(input: OfCall & { call: number; expect: ChosenExpectations }): string[];
  /** The call's entry as it is written in the file, comments included. */
  savedCallText(input: OfCall): string;
  /** `before` is the entry as it was when the edit began. Gives the call's new name. */
  editSavedCall(input: OfCall & { before: string; text: string }): string;
  deleteSavedCall(input: OfCall): void;
  acceptSavedCall(input: OfCall): void;
  ignoreInSavedCall(input: OfCall & { path: string }): void;
  /** Without `path`, the server's usual file again. */
  chooseSavedFile(input: { server: string; path?: string }): void;

  /** Questions get the answers of the latest run of the same tool, prompt or resource that ended. */
  startLoad(input: { server: string; method: string; params: string } & LoadBounds): void;
  stopLoad(input: { server: string }): void;
  /** The server's latest load. */
  loadState(input: { server: string }): LoadState | null;
}

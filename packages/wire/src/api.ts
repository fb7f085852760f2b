// What the page and the bridge say to each other. The page knows the bridge only through these types.
import type { AppCommands } from './api/apps.ts';
import type { Diagnosis, DiagnosisCommands } from './api/diagnosis.ts';
import type { DraftCommands } from './api/drafts.ts';
import type { SavedCallCommands } from './api/saved-calls.ts';
import type { ModelCommands } from './api/models.ts';
import type { ShareCommands } from './api/share.ts';
import type { CompareCommands, EditLoopState } from './api/compare.ts';
import type { RecordingCommands } from './api/recordings.ts';
import type { TapCommands, TapState } from './api/tap.ts';
import type { OpenTask, TaskCommands } from './api/tasks.ts';
import type { TourCommands } from './api/tour.ts';
import type { FindingCommands, FindingsState, FindingViews } from './api/findings.ts';
import type { PresentCommands } from './api/present.ts';
import type { HostCommands } from './api/host.ts';
import type { ServerCommands } from './api/servers.ts';
import type { SignInCommands, SignInState } from './api/sign-in.ts';
import type { Copies } from './copy-as.ts';
import type { Failure, Target } from './events.ts';
import type { Era } from './protocol.ts';
import type { Answers } from './questions.ts';
import type { Views } from './views.ts';

export type ConnectionState =
  | { status: 'connecting'; stderr: string }
  /** `unreachable` says why the last HTTP request did not reach the server; the next one may. */
  | { status: 'ready'; era: Era; revision: string; sse?: true; listed: boolean; unreachable?: string }
  /** `brief` is a word or two, such as "exited 7". A connection that never opened has a `diagnosis`. */
  | { status: 'failed'; failure: Failure; brief: string; diagnosis?: Diagnosis }
  | { status: 'closed' }
  /** A recording with no connection of ours: reopened, or a tap's. Nothing can be sent. */
  | { status: 'recorded'; era?: Era; revision?: string; sse?: true };

export const CLIENT_FEATURES = ['form', 'url', 'sampling', 'roots', 'tasks', 'apps', 'skills'] as const;

/** What Wirebench tells one server about itself. */
export interface ClientSettings {
  features: (typeof CLIENT_FEATURES)[number][];
  /** The JSON text of an object with further extensions to declare. */
  extensions?: string;
  roots: { uri: string; name?: string }[];
  /** The JSON text of an object whose members join the `_meta` of every request. */
  meta?: string;
  logLevel?: string;
  /** URIs of the resources to be told about when they change. */
  watched: string[];
}

/** A round that waits for the person, named by the `seq` of the frame that asked. */
export interface Waiting {
  asked: number;
  call: number;
  method: string;
  name?: string;
}

export interface RecordingState {
  path: string;
  /** The wall-clock time, in milliseconds, at which the events' `t` is 0. */
  startedAt: number;
  /** Why it cannot be written, or cannot be read to its end. */
  problem?: string;
  /** Its last line was cut short, and is left out. */
  torn?: boolean;
  /** How many events are of a type that this version cannot show. */
  unknown?: number;
  /** How much of a reopened file has been read, from 0 to 1, until all of it has. */
  progress?: number;
  /** Another process is still writing it. */
  following?: boolean;
}

export interface ServerState {
  /** Unique to this recording. */
  id: string;
  name: string;
  /** With its secrets masked. */
  target: Target;
  /** Its name among the saved servers, if it is one. */
  saved?: string;
  connection: ConnectionState;
  /** For an HTTP server that has asked for a sign-in, or has one stored. */
  signIn?: SignInState;
  /** For a recording of a host's traffic. */
  tap?: TapState;
  /** For a server that can be restarted. */
  editLoop?: EditLoopState;
  /** The tasks that have not been seen to end, those of earlier runs included. */
  tasks?: OpenTask[];
  settings: ClientSettings;
  waiting: Waiting[];
  /** For each watched resource, how often the server has said that it changed. */
  updates: [uri: string, count: number][];
  recording: RecordingState;
  findings: FindingsState;
  /** Each grows when the views that read it change: `seq` for traffic, `calls` for stories. */
  versions: { seq: number; calls: number; catalog: number; findings: number };
}

export interface RetryOptions {
  /** The whole params of the retry as JSON text, in place of those built from the answers. */
  params?: string;
  /** Retry on a new process or connection, or at this other URL. */
  fresh?: true | string;
}

export interface CallOptions {
  /** Hold every retry for the person, even one that has no question. */
  step?: boolean;
  /** Answers for the first rounds, one entry a round, sent without asking. */
  script?: Answers[];
}

/** JSON travels as text throughout. A command that starts a call gives the `seq` of the frame that it sent. */
export interface CallCommands {
  remove(input: { server: string }): void;
  restart(input: { server: string }): void;
  relist(input: { server: string }): void;
  configure(input: { server: string; settings: Partial<ClientSettings> }): void;
  call(input: { server: string; method: string; params?: string } & CallOptions): number;
  notify(input: { server: string; method: string; params?: string }): number;
  /** Sends these bytes and nothing else, valid or not; on stdio a newline follows. */
  sendExact(input: { server: string; text: string; replays?: number }): number;
  /** Sends a frame of ours again; a request gets a new id, and `params` if given. */
  replay(input: { server: string; seq: number; params?: string }): number;
  cancel(input: { server: string; call: number }): void;
  answer(input: { server: string; asked: number; answers: Answers } & RetryOptions): void;
  /** Answers the round of `request` anew, as a branch. An experiment stops after one exchange. */
  fork(input: { server: string; request: number; answers: Answers; experiment?: string } & RetryOptions): number;
  /** A request as it would be sent now, without its secrets, in the forms that can be pasted elsewhere. */
  copies(input: { server: string; method: string; params: string }): Copies;
  /** `params` are those of `completion/complete`. */
  complete(input: { server: string; params: string }): string[];
}

export type Commands = CallCommands &
  AppCommands &
  DiagnosisCommands &
  DraftCommands &
  SavedCallCommands &
  ShareCommands &
  ModelCommands &
  CompareCommands &
  RecordingCommands &
  HostCommands &
  PresentCommands &
  TapCommands &
  TaskCommands &
  TourCommands &
  ServerCommands &
  SignInCommands &
  FindingCommands;

type AllViews = Views & FindingViews;

export type Queries = {
  [Name in keyof AllViews]: (input: Parameters<AllViews[Name]>[0] & { server: string }) => ReturnType<AllViews[Name]>;
};

export type Api = Commands & Queries;
export type InputOf<Name extends keyof Api> = Parameters<Api[Name]>[0];
export type OutputOf<Name extends keyof Api> = ReturnType<Api[Name]>;

/** The bridge sends the next `state` only after `ack`, so a slow page gets fewer of them and never a backlog. */
export type ToBridge = { type: 'ack' } | { type: 'ask'; id: number; name: keyof Api; input: unknown };
export type ToPage =
  | { type: 'state'; servers: ServerState[] }
  | { type: 'done'; id: number; output: unknown }
  | { type: 'refused'; id: number; message: string };

/** A browser cannot set headers on a WebSocket, so the token is the second of its subprotocols. */
export const SOCKET_PROTOCOL = 'wirebench';

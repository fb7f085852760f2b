import type { Answers, ClientSettings, OpenTask } from '@wirebench/wire';
import type { Answerer } from '../calls.ts';
import type { Connection } from '../connection.ts';
import type { Inbox } from '../inbox.ts';
import type { Recorder } from '../recording/recorder.ts';

/** Keeps handles beyond this process. Neither promise rejects. */
export interface TaskKeeper {
  keep(task: OpenTask): Promise<void>;
  drop(id: string): Promise<void>;
}

/** What following a task needs of the client. */
export interface TaskHost {
  recorder: Recorder;
  inbox: Inbox;
  settings(): ClientSettings;
  /** When the recording began, in milliseconds since 1970. */
  startedAt: number;
  timeoutMs: number;
  /** Whether a person may restart the server. */
  live: boolean;
  keeper?: TaskKeeper;
  /** The server's connection; throws if there is none. */
  ready(): Connection;
}

/** How one call is run. */
export interface TaskManner {
  /** The connection that the task came on. */
  connection: Connection;
  script: Answers[];
  answerer?: Answerer;
  /** End the call as soon as the server has given the handle. */
  detach?: boolean;
}

import type { Failure } from '../events.ts';
import type { AskedBy } from '../questions.ts';
import type { Task } from '../tasks/task.ts';

/** One time that the server asked for input. `request`, `asked` and `answer` are the `seq` of frames. */
export interface Round {
  by: AskedBy;
  request: number;
  asked: number;
  askedAt: number;
  /** The id of the frame that asked. */
  id: string;
  serverMs: number;
  answer?: number;
  humanMs?: number;
  /** It has only state or asks only for roots, so its wait is not the person’s time. */
  silent?: true;
  /** Pushed while several calls were running, with nothing to say which one it serves. */
  guessed?: true;
  /** Of a task's outstanding requests, those that were new. */
  keys?: string[];
  /** The poll or the notification that brought them. */
  poll?: number;
  /** Its call ended first, so any answer is Wirebench’s own; or its task went on without one. */
  outlived?: true;
  /** The `elicitationId`s of this round that a legacy server has reported as complete. */
  completed?: string[];
}

export type CallStatus = 'running' | 'waiting' | 'complete' | 'tool-error' | 'error' | 'failed';

/** One intent of the person with all of its rounds, named by the `seq` of its first request. */
export interface Call {
  seq: number;
  t: number;
  conn: number;
  method: string;
  name?: string;
  status: CallStatus;
  /** A branch's begin with the round that it answered anew. `roundsOf` also gives those before. */
  rounds: Round[];
  /** The latest request, and the reply that ended the call. */
  request: number;
  reply?: number;
  failure?: Failure;
  progress?: { progress?: number; total?: number; message?: string };
  serverMs: number;
  humanMs: number;
  /** When the server last took over. */
  since: number;
  replays?: number;
  /** An app made it, and not the person. */
  byApp?: true;
  /**
   * For a branch: the call that it left, the index of the round, the call at the root of the tree, and the server's
   * time for the rounds before.
   */
  fork?: { call: number; round: number; root: number; earlierMs: number };
  experiment?: string;
  /** With a task, `reply` may be a state that holds the result: `ownReplyOf` takes it out. */
  task?: Task;
}

export const isUnderWay = ({ status }: Pick<Call, 'status'>): boolean => status === 'running' || status === 'waiting';

/** The `seq` of the request that began a call, which for a branch is that of its tree's first call. */
export const rootOf = ({ fork, seq }: Call): number => fork?.root ?? seq;

/** The index of `rounds[0]` among all the rounds that led to a call. */
export const firstRoundOf = ({ fork }: Call): number => fork?.round ?? 0;

export const roundCount = (call: Call): number => firstRoundOf(call) + call.rounds.length;

/** Such as "tools/call search". */
export const callSubject = ({ method, name }: Pick<Call, 'method' | 'name'>): string =>
  name === undefined ? method : `${method} ${name}`;

import { bisect } from '../bisect.ts';
import type { AppParty, Side, WireEvent } from '../events.ts';
import type { HostStep } from '../host/steps.ts';
import type { Tone } from './row-text.ts';

/**
 * `call` heads the rounds of one call; `stray` is a reply to no known request; `http` carried no frame out;
 * `breakpoint` is a frame that a tap caught, and its `reply` is what was sent in that frame's place.
 */
export type RowKind =
  | 'request'
  | 'notification'
  | 'call'
  | 'stray'
  | 'malformed'
  | 'stdout'
  | 'stderr'
  | 'process'
  | 'http'
  | 'note'
  | 'app'
  | 'host'
  | 'breakpoint';

/** One line of the traffic grid, named by the `seq` of its first event. A `call` row shares that of its first round. */
export interface Row {
  seq: number;
  t: number;
  kind: RowKind;
  from?: Side;
  /** On an `app` row, in place of `from`. */
  by?: AppParty;
  /** A request that an app made: the `seq` of the app's own. */
  forApp?: number;
  /** On a `host` row. */
  step?: HostStep;
  /** A request or a later step of a conversation: the `seq` of the `host` row that picked, attached or proposed it. */
  forHost?: number;
  method?: string;
  /** A flood's rows leave theirs in the recording: see `withText`. */
  text?: string;
  status?: string;
  tone?: Tone;
  /** Bytes: of the reply once there is one, else of the row's own payload. */
  size?: number;
  /** The `seq` of the HTTP exchange's request. */
  http?: number;
  /** For a request: its id as JSON text, and the tool, prompt or resource that it names. */
  id?: string;
  name?: string;
  /** True until a request or stream ends. `took` is then its milliseconds; on a `call` row, the server's share. */
  open?: boolean;
  took?: number;
  /** On a `call` row alone. */
  end?: number;
  /** The `seq` of the reply, and of Wirebench's own `failure` event. */
  reply?: number;
  failure?: number;
  call?: number;
  /** Position under a `call` row, from 1. */
  round?: number;
  replays?: number;
  continues?: number;
  masked?: true;
  /** Whether this request, or its reply, puts a question to the person. */
  asks?: true;
  /** It is about its call's task. A `repeat` is a poll that learnt nothing new. */
  task?: 'news' | 'repeat';
}

/** What selects a row. A heading shares its `seq` with the first round, and so goes by the negative. */
export const rowKey = ({ kind, seq }: Row): number => (kind === 'call' ? -seq : seq);

/** Where the first row with this `seq` is, or would go, among rows that are in order. */
export const placeOf = (rows: readonly { seq: number }[], seq: number): number =>
  bisect(rows.length, (index) => (rows[index]?.seq ?? 0) >= seq);

/** When it ended, or else when it began. */
export const endOfRow = ({ t, took = 0, end }: Row): number => end ?? t + took;

/** What a fold that makes rows of its own needs of the grid. */
export interface Grid {
  add(event: WireEvent, kind: RowKind, fields: Partial<Row>): Row;
  close(row: Row, t: number, status?: string, tone?: Tone): void;
  find(key: number): Row | undefined;
}

import type { HostStep } from './host/steps.ts';
import type { Era } from './protocol.ts';

export type Side = 'client' | 'server';
export const otherSide = (side: Side): Side => (side === 'client' ? 'server' : 'client');

export type Header = [name: string, value: string];

/** `wanted` is in lower case. */
export const headerIn = (headers: Header[], wanted: string): string | undefined =>
  headers.find(([name]) => name.toLowerCase() === wanted)?.[1];

export type StdioTarget = {
  transport: 'stdio';
  command: string;
  args: string[];
  env: Record<string, string>;
  cwd?: string;
};

/** With no `only`, Streamable HTTP is tried first, and then the deprecated HTTP+SSE transport. */
export type HttpTarget = { transport: 'http'; url: string; headers: Header[]; only?: 'streamable' | 'sse' };

export type Target = StdioTarget | HttpTarget;

/** Bytes as they crossed the wire: their text, or their base64 if they are not UTF-8. */
export interface Payload {
  text: string;
  encoding?: 'base64';
}

/** How a frame that Wirebench sent relates to others. Each number is the `seq` of a request frame. */
export interface Links {
  /** Sent to run the connection (discovery, lists, completion), and so not a call. */
  auto?: true;
  /** Opens a second connection beside the current one, which goes on speaking for the server. */
  fresh?: true;
  /** Typed byte for byte by the person. */
  exact?: true;
  replays?: number;
  /** Sent for an app: the `seq` of the `app` event that asked. */
  forApp?: number;
  /** Sent for a conversation: the `seq` of the `host` event that picked, attached or proposed it. */
  forHost?: number;
  /** The retry of a request that asked for input. */
  continues?: number;
  /** With `continues`: a new branch from that round, beside the call that the round belongs to. */
  forks?: true;
  /** A `tasks/get` that picks up a task from elsewhere, and so begins a call. */
  picksUp?: true;
  experiment?: string;
}

/** The name of the check's probe that a frame or a call is, if it is one. */
export const probeNameIn = ({ experiment }: Pick<Links, 'experiment'> = {}): string | undefined =>
  /^probe:(.*)/.exec(experiment ?? '')?.[1];

export interface HttpLinks {
  /** Why it was made, unless it is a frame's first trip: "token", "again after signing in". */
  purpose?: string;
  /** The `seq` of the frame that it carries or resumes, where that frame was recorded before it. */
  carries?: number;
}

/** What Wirebench itself concluded; never something that the server said. */
export interface Failure {
  kind: 'timeout' | 'cancelled' | 'transport' | 'sign-in' | 'limit' | 'stopped';
  message: string;
  stderr?: string;
}

/** What became of a frame that a tap's breakpoint caught. `abandoned`: whoever was to receive it had gone. */
export const OUTCOMES = ['forwarded', 'delayed', 'edited', 'dropped', 'answered', 'abandoned'] as const;
export type HoldOutcome = (typeof OUTCOMES)[number];

/** Who says something in an app's lane. The sandbox reports its own state, and what went wrong inside it. */
export const APP_PARTIES = ['app', 'host', 'sandbox'] as const;
export type AppParty = (typeof APP_PARTIES)[number];

/** `conn` numbers a recording's connections. `http` is the `seq` of an `http-request` event. */
export type EventBody =
  /** A tap adds the names in the environment that the host gave. */
  | { type: 'spawn'; conn: number; command: string[]; pid: number; variables?: string[] }
  | { type: 'exit'; conn: number; code: number | null; signal: string | null; asked: boolean }
  | { type: 'ready'; conn: number; era: Era; revision: string; sse?: true }
  | ({ type: 'frame'; conn: number; from: Side; http?: number; batch?: [index: number, count: number] } & Payload &
      Links)
  | ({ type: 'noise'; conn: number; http?: number } & Payload)
  | ({ type: 'stderr'; conn: number } & Payload)
  | ({ type: 'http-request'; conn: number; method: string; url: string; headers: Header[] } & HttpLinks)
  /** A body that is no part of MCP: a step of signing in, or a refusal that Wirebench acted on. */
  | ({ type: 'http-body'; http: number; from: Side } & Payload)
  | { type: 'http-response'; http: number; status: number; statusText: string; headers: Header[] }
  | { type: 'http-end'; http: number; error?: string }
  /** `gap` says that traffic passed a tap here and is missing from the recording. */
  | ({ type: 'failure'; request?: number; gap?: true } & Failure)
  /** A tap's breakpoint caught this frame. For a reply, `method` and `name` are its request's. `ms` is a delay. */
  | ({ type: 'held'; conn: number; from: Side; filter: string; method?: string; name?: string; ms?: number } & Payload)
  /** `held` is that event's `seq`. `text` is the edited frame or the error, and is otherwise empty. */
  | ({ type: 'released'; held: number; outcome: HoldOutcome } & Payload)
  /** A message between an app and its host. `run` numbers the showings, and `request` is the call that it is about. */
  | { type: 'app'; run: number; request: number; by: AppParty; text: string }
  | { type: 'app-closed'; run: number; text: string }
  /**
   * A step of a conversation that concerns this server. `about` is the `seq` of the step that it follows from, and
   * `name` the prompt, the URI, or the tool as the model knows it. Without `model`, the person played the model.
   */
  | { type: 'host'; step: HostStep; about?: number; name?: string; model?: string; text: string }
  /** `newline` says that a message on stdout had none: it ran into the next, or is still waiting for one. */
  | { type: 'note'; text: string; newline?: 'joined' | 'awaited' };

/** `seq` counts from 1; `t` is milliseconds since the recording began, on a monotonic clock. */
export type WireEvent = EventBody & { seq: number; t: number; masked?: true };
export type EventOf<Type extends EventBody['type']> = Extract<WireEvent, { type: Type }>;
export type Frame = EventOf<'frame'>;

export const FORMAT_VERSION = 1;

/** Marks a recording of a host's traffic. */
export interface TapHeader {
  pid: number;
  /** Where a tap of an HTTP server listens. */
  url?: string;
}

export interface RecordingHeader {
  wirebench: typeof FORMAT_VERSION;
  /** Only where Wirebench chose the file: its name without `.jsonl`. No other recording is ever pruned. */
  id?: string;
  startedAt: string;
  target: Target;
  tap?: TapHeader;
}

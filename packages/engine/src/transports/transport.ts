import { isUtf8 } from 'node:buffer';
import {
  batchMembers,
  type Diagnosis,
  type EventBody,
  type Failure,
  type Header,
  type Message,
  type Payload,
  readMessage,
} from '@wirebench/wire';
import { monotonic } from '../recording/clock.ts';
import type { Recorder } from '../recording/recorder.ts';

/** A failure, with what the engine needs to know beyond what is recorded. */
export interface Trouble extends Failure {
  /** The server's process ended by itself; this says how. */
  exit?: string;
  httpStatus?: number;
  /** The server did answer, though with nothing that could be paired or read. */
  answered?: true;
  /** What went wrong, where a diagnosis or the engine has a use for that. */
  cause?: Cause;
  /** A URL that the server pointed to, and that was not used. */
  elsewhere?: string;
  /** For a connection that could not be opened. */
  diagnosis?: Diagnosis;
}

export type Cause =
  // Starting a process
  | 'not-found'
  | 'not-executable'
  | 'not-started'
  | 'cwd'
  | 'listens'
  // Reaching a host
  | 'proxy'
  | 'name'
  | 'address'
  | 'refused'
  | 'no-route'
  | 'tls-files'
  | 'untrusted'
  | 'certificate'
  | 'client-certificate'
  | 'not-tls'
  | 'tls'
  // Speaking HTTP
  | 'cut'
  | 'stale'
  | 'not-http'
  | 'html'
  | 'redirect'
  | 'expired'
  | 'old-transport'
  | 'not-sse'
  | 'foreign-endpoint'
  // Speaking MCP
  | 'garbled'
  | 'modern-error'
  | 'revision';

/** Where a frame came from, beyond its connection. */
export interface Arrival {
  http?: { seq: number; status: number };
  batch?: [index: number, count: number];
  /** When, on the `monotonic` clock. */
  at?: number;
}

/** Takes what a server has sent, sorted into frames and noise. */
export interface Reader {
  readonly conn: number;
  readonly recorder: { record(body: EventBody): unknown };
  frame(payload: Payload, text: string, message: Message, arrival?: Arrival): void;
  /** Whether a reply with this id is expected. */
  awaits(id: string): boolean;
}

/** What a transport reports to. */
export interface Peer extends Reader {
  readonly recorder: Recorder;
  /** A frame past the size limit began with `head`. */
  oversize(head: string): void;
  /** More has come of a frame that is not complete, on a stream that all replies share. */
  arriving(bytes: number): void;
  closed(trouble: Trouble): void;
}

export interface Outgoing {
  text: string;
  /** For HTTP. */
  headers(): Header[];
  /** For HTTP: headers that replace the usual ones; one with an empty value removes its name. */
  overrides?: Header[];
  /** Set on the two frames of the legacy handshake. */
  opening?: 'initialize' | 'initialized';
  /** Whether its stream can be taken up again if it is cut, as in the legacy revisions. */
  resumable: boolean;
  /** Whether it is Wirebench's own, and so does no harm if it arrives twice. A person's frame never is. */
  repeatable: boolean;
  /** Set by `record`. */
  seq?: number;
  /** Records the frame, the first time that it is called, which is before `Transport.send` returns. */
  record(http?: number): void;
  /** Whether a reply is still awaited. */
  wanted(): boolean;
  /** Settles when no reply is awaited any more. */
  settled: Promise<unknown>;
  /** The head of an HTTP response has arrived. */
  heard(): void;
  /** More has come of a frame that is not complete, on this frame's own stream. */
  arriving(bytes: number): void;
  /** No more can arrive for this frame; `trouble` applies if it is still unanswered. */
  ended(trouble: Trouble): void;
}

export interface Transport {
  /** Gives a function that closes the frame's own stream, where it has one. */
  send(outgoing: Outgoing): (() => void) | undefined;
  /** Opens the channel for what a legacy server sends unasked, where that is separate. */
  listen?(): void;
  /** The end of the server's stderr, masked. */
  stderr?(): string;
  /** A sentence on what may be keeping the server from answering, if anything is known. */
  hindrance?(): string | undefined;
  close(): Promise<void>;
}

export const payloadOf = (bytes: Buffer): Payload =>
  isUtf8(bytes) ? { text: bytes.toString() } : { text: bytes.toString('base64'), encoding: 'base64' };

/** Bytes that are not a frame are recorded in pieces of this size, so that no line of a recording is unbounded. */
export const PIECE_BYTES = 2 ** 20;

export function recordNoise({ recorder, conn }: Reader, bytes: Buffer, http?: number): void {
  let at = 0;
  do recorder.record({ type: 'noise', conn, http, ...payloadOf(bytes.subarray(at, at + PIECE_BYTES)) });
  while ((at += PIECE_BYTES) < bytes.length);
}

export const OVERSIZE =
  'The server sent a frame past the limit of 256 MiB. Its start is in the traffic; the rest was discarded.';

/** Whether the server meant this as JSON-RPC, however badly, rather than as a log line or an error page. */
function meantAsFrame(text: string, message: Message): boolean {
  if (message.kind === 'request' || (message.kind !== 'notification' && (message.id ?? 'null') !== 'null')) return true;
  if (message.kind === 'notification' && message.method.startsWith('notifications/')) return true;
  if (message.kind === 'error' && typeof message.error.code === 'number') return true;
  return /^\s*[{[]/.test(text) && /["']jsonrpc["']/.test(text);
}

/** Bytes that may be a frame: as they are recorded, as text, and as far as routing needs them. */
export interface Read {
  payload: Payload;
  text: string;
  message: Message;
  at?: Arrival['at'];
}

export function readFrame(bytes: Buffer): Read {
  const at = monotonic();
  const payload = payloadOf(bytes);
  const text = payload.encoding ? bytes.toString() : payload.text;
  return { payload, text, message: readMessage(text), at };
}

/** The frames of a batch, if this is one. */
export const batchOf = ({ payload, text, message }: Read): Read[] | undefined =>
  (payload.encoding ? undefined : batchMembers(text, message))?.map((member) => ({
    payload: { text: member },
    text: member,
    message: readMessage(member),
  }));

/** Reports what was read as a frame, or as each frame of a batch. False if it is neither. */
export function deliver(peer: Reader, read: Read, http?: Arrival['http']): boolean {
  if (!meantAsFrame(read.text, read.message)) return false;
  const members = batchOf(read);
  if (!members) peer.frame(read.payload, read.text, read.message, { http, at: read.at });
  members?.forEach(({ payload, text, message }, index, { length }) =>
    peer.frame(payload, text, message, { http, batch: [index, length], at: read.at }),
  );
  return true;
}

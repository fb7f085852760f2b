import { isUtf8 } from 'node:buffer';
import type { Failure, Header, Message, Payload } from '@wirebench/wire';
import type { Recorder } from '../recording/recorder.ts';

/** A failure, with what the engine needs to know beyond what is recorded. */
export interface Trouble extends Failure {
  /** The server's process ended by itself; this says how. */
  exit?: string;
  httpStatus?: number;
  /** The server did answer, though with nothing that could be paired or read. */
  answered?: true;
  /** The endpoint has moved within its origin, and later requests go there. */
  moved?: true;
}

/** What a transport reports to. */
export interface Peer {
  readonly conn: number;
  readonly recorder: Recorder;
  frame(payload: Payload, text: string, message: Message, http?: { seq: number; status: number }): void;
  /** Whether a reply with this id is expected. */
  awaits(id: string): boolean;
  /** A frame past the size limit began with `head`. */
  oversize(head: string): void;
  closed(trouble: Trouble): void;
}

export interface Outgoing {
  text: string;
  /** For HTTP. */
  headers(): Header[];
  /** Records the frame; called once, just before it is written. */
  record(http?: number): void;
  /** The head of an HTTP response, or part of the reply, has arrived. */
  heard(): void;
  /** No more can arrive for this frame; `trouble` applies if it is still unanswered. */
  ended(trouble: Trouble): void;
}

export interface Transport {
  /** Gives a function that closes the frame's own stream, where it has one. */
  send(outgoing: Outgoing): (() => void) | undefined;
  /** Opens the channel for what a legacy server sends unasked, where that is separate. Settles once it is open or refused. */
  listen?(): Promise<void>;
  /** The end of the server's stderr, masked. */
  stderr?(): string;
  close(): Promise<void>;
}

export const payloadOf = (bytes: Buffer): Payload =>
  isUtf8(bytes) ? { text: bytes.toString() } : { text: bytes.toString('base64'), encoding: 'base64' };

/** Bytes that are not a frame are recorded in pieces of this size, so that no line of a recording is unbounded. */
export const PIECE_BYTES = 2 ** 20;

export function recordNoise({ recorder, conn }: Peer, bytes: Buffer, http?: number): void {
  let at = 0;
  do recorder.record({ type: 'noise', conn, http, ...payloadOf(bytes.subarray(at, at + PIECE_BYTES)) });
  while ((at += PIECE_BYTES) < bytes.length);
}

export const OVERSIZE =
  'The server sent a frame past the limit of 256 MiB. Its start is in the traffic; the rest was discarded.';

/** Whether the server meant this as JSON-RPC, however badly, rather than as a log line or an error page. */
export function meantAsFrame(text: string, message: Message): boolean {
  if (message.kind === 'request' || (message.kind !== 'notification' && (message.id ?? 'null') !== 'null')) return true;
  if (message.kind === 'notification' && message.method.startsWith('notifications/')) return true;
  if (message.kind === 'error' && typeof message.error.code === 'number') return true;
  return /^\s*[{[]/.test(text) && /["']jsonrpc["']/.test(text);
}

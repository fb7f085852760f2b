import { type Failure, formatBytes, formatDuration, LIMITS, type Message, type Reply } from '@wirebench/wire';
import type { Recorder } from './recording/recorder.ts';
import { OVERSIZE, type Trouble } from './transports/transport.ts';

/** How a request ended: with the server's reply, unmasked, or with Wirebench's own conclusion. */
export type Outcome =
  | { kind: 'reply'; seq: number; text: string; message: Reply; httpStatus?: number }
  | { kind: 'failure'; failure: Trouble };

export interface Sent {
  seq: number;
  outcome: Promise<Outcome>;
}

export interface PendingRequest {
  seq: number;
  id: string;
  method: string;
  /** How long the server may stay silent about it; Infinity for a stream. */
  timeoutMs: number;
  /** Closes the request's own stream, where it has one. */
  abort?: () => void;
  /** How much has come of a frame that is not complete. */
  partial?: number;
  /** It has lasted so long that signs of life no longer count. */
  overdue?: boolean;
  settle(outcome: Outcome): void;
}

interface Watched extends PendingRequest {
  timer?: NodeJS.Timeout;
  /** When it was sent, or last waited for the person. */
  since?: number;
  doubt?: Trouble;
}

export interface PendingHost {
  recorder: Recorder;
  /** Whether the person is being asked something that these requests may be waiting for. */
  paused(): boolean;
  timedOut(request: PendingRequest): void;
}

// After a broken frame with a request's id, a sound one may still follow.
const GARBLED_GRACE_MS = 2000;

// A large frame on a slow link is a sign of life. One that drips for ever must not pass for that.
const ALIVE_BYTES = 16 * 1024;

const idsNear = (text: string) =>
  [...`${text.slice(0, 200)} ${text.slice(-200)}`.matchAll(/"id"\s*:\s*(-?\d+|"[^"]*")/g)].map((match) => match[1]);

export function timeoutText({ method, timeoutMs, partial, overdue }: PendingRequest, hindrance?: string): string {
  if (overdue)
    return `The server kept ${method} alive for ${formatDuration(timeoutMs * LIMITS.timeoutsPerRequest)} without answering it. That is the limit, ${LIMITS.timeoutsPerRequest} times the timeout; --timeout allows longer.`;
  const time = `${timeoutMs / 1000} s`;
  const cause = partial
    ? `The server began a frame, but it came too slowly or stopped, at ${formatBytes(partial)}, so ${method} timed out after ${time}.`
    : `The server said nothing about ${method} for ${time}, so the request timed out.`;
  return [cause, hindrance, '--timeout allows longer.'].filter(Boolean).join(' ');
}

/** One connection's unanswered requests: watches each for silence, and finds the one that a broken frame was for. */
export class Pending {
  private readonly requests = new Map<number, Watched>();

  constructor(private readonly host: PendingHost) {}

  get all(): PendingRequest[] {
    return [...this.requests.values()];
  }

  get(seq: number): PendingRequest | undefined {
    return this.requests.get(seq);
  }

  add(request: Watched): void {
    const silence = () => (this.host.paused() ? this.prolong(request) : this.host.timedOut(request));
    if (request.timeoutMs !== Infinity) request.timer = setTimeout(silence, request.timeoutMs);
    request.since = performance.now();
    this.requests.set(request.seq, request);
  }

  /** The server has shown that it is still at work on this request. */
  heard(seq: number): void {
    const request = this.requests.get(seq);
    if (!request) return;
    this.prolong(request);
    request.doubt = undefined;
    request.partial = 0;
  }

  /** More has come of a frame that is not complete: for the request `seq`, or ahead of every reply. */
  arriving(bytes: number, seq?: number): void {
    for (const request of seq === undefined ? this.requests.values() : [this.requests.get(seq)]) {
      if (!request) continue;
      const before = request.partial ?? 0;
      request.partial = before + bytes;
      if (Math.floor(request.partial / ALIVE_BYTES) > Math.floor(before / ALIVE_BYTES)) this.prolong(request);
    }
  }

  /** The frame that was arriving ahead of every reply is complete. */
  arrived(): void {
    for (const request of this.requests.values()) request.partial = 0;
  }

  settle(seq: number, outcome: Outcome): void {
    const request = this.requests.get(seq);
    clearTimeout(request?.timer);
    this.requests.delete(seq);
    request?.settle(outcome);
  }

  fail(seq: number, failure: Trouble): void {
    if (!this.requests.has(seq)) return;
    const { kind, message, stderr }: Failure = failure;
    this.host.recorder.record({ type: 'failure', request: seq, kind, message, stderr });
    this.settle(seq, { kind: 'failure', failure });
  }

  /** No more can arrive for this request. A broken reply explains that better than `trouble` does. */
  ended(seq: number, trouble: Trouble): void {
    this.fail(seq, this.requests.get(seq)?.doubt ?? trouble);
  }

  /** A frame past the size limit began with `head`. */
  oversize(head: string): void {
    const timed = this.timed();
    const ids = idsNear(head.slice(0, 200));
    const hit = timed.find(({ id }) => ids.includes(id)) ?? (timed.length === 1 ? timed[0] : undefined);
    if (hit) this.fail(hit.seq, { kind: 'limit', message: OVERSIZE });
    else this.host.recorder.record({ type: 'failure', kind: 'limit', message: OVERSIZE });
  }

  /** `carrier` is the request on whose HTTP response the frame came. */
  garbled(text: string, { id, problem, pastLimit }: Extract<Message, { kind: 'malformed' }>, carrier?: number): void {
    const ids = id === undefined ? idsNear(text) : [id];
    const request = this.timed().find((each) => each.seq === carrier || ids.includes(each.id));
    if (!request) return;
    const message = `The server’s reply is ${problem}. It is in the recording as it came.`;
    if (pastLimit) this.fail(request.seq, { answered: true, kind: 'limit', message });
    else this.doubt(request, { answered: true, kind: 'transport', message });
  }

  /** An error that names no request. A legacy server may refuse the opening probe so. */
  unaddressed({ error }: Extract<Message, { kind: 'error' }>): void {
    const probe = this.all.find(({ method }) => method === 'server/discover');
    const message = `The server sent an error with no id: ${JSON.stringify(error.message)}`;
    if (probe) this.fail(probe.seq, { kind: 'stopped', answered: true, message });
  }

  /** Something came that may have been meant as the reply to any waiting request. */
  doubtAll(): void {
    for (const request of this.timed()) {
      const message = `The server’s reply to ${request.method} cannot be read as one. It is in the recording as it came.`;
      if (!request.doubt) this.doubt(request, { answered: true, kind: 'transport', message });
    }
  }

  private prolong(request: Watched): void {
    const now = performance.now();
    if (this.host.paused()) request.since = now;
    request.overdue = now - (request.since ?? now) >= request.timeoutMs * LIMITS.timeoutsPerRequest;
    if (!request.overdue) request.timer?.refresh();
  }

  private timed(): Watched[] {
    return [...this.requests.values()].filter(({ timer }) => timer);
  }

  /** Ends a request soon, unless its reply comes first; progress gives it its usual time back. */
  private doubt(request: Watched, trouble: Trouble): void {
    const failure: Trouble = { ...trouble, cause: 'garbled' };
    request.doubt = failure;
    const giveUp = () => request.doubt === failure && !this.host.paused() && this.fail(request.seq, failure);
    setTimeout(giveUp, GARBLED_GRACE_MS).unref();
  }
}

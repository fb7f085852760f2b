// Reads a response as one frame, or as a stream of events that each hold one.
import type { IncomingMessage } from 'node:http';
import { LIMITS } from '@wirebench/wire';
import { createParser } from 'eventsource-parser';
import { deliver, OVERSIZE, type Reader, readFrame, recordNoise, type Trouble } from '../transports/transport.ts';
import type { Sink } from './exchange.ts';

/** Where a stream had got to, and how long its server wants a client to wait before coming back. */
export interface Cursor {
  lastId?: string;
  retryMs?: number;
}

export interface StreamListener {
  cursor: Cursor;
  /** The HTTP+SSE transport's first event. Gives a reason to leave the stream. */
  endpoint?(uri: string, http: number): Trouble | undefined;
  /** A frame past the size limit began with `head`. With this the stream goes on after it, as one that replies share must. */
  oversize?(head: string): void;
  /** The stream ended inside an event. */
  unfinished?(): void;
}

/** Hears that so many more bytes of a frame have come. */
type Arriving = (bytes: number) => void;

const LONGEST_LINE = LIMITS.frameBytes + 'data: '.length;
const HEAD_BYTES = 65_536;
const TOO_LARGE: Trouble = { kind: 'limit', message: OVERSIZE };

export const isEventStream = (response: IncomingMessage): boolean =>
  /^text\/event-stream/i.test(response.headers['content-type'] ?? '');

/** `whole` gets the body once it is complete. What came of one that broke off is recorded as noise. */
export function wholeBody(peer: Reader, http: number, arriving: Arriving, whole: (bytes: Buffer) => void): Sink {
  const chunks: Buffer[] = [];
  let length = 0;
  return {
    push(chunk) {
      arriving(chunk.length);
      chunks.push(chunk);
      return (length += chunk.length) > LIMITS.frameBytes ? TOO_LARGE : undefined;
    },
    end(complete) {
      if (complete) whole(Buffer.concat(chunks.splice(0)));
      else if (length > 0)
        recordNoise(peer, Buffer.concat(chunks, length > LIMITS.frameBytes ? HEAD_BYTES : length), http);
    },
  };
}

/**
 * Rewrites a stream so that the parser reads it as the HTML standard does. By itself it holds back a line that ends in
 * CR until more comes, and forgets the id of an event that has no data. So every line here ends in LF, and every event
 * gains one empty line of data.
 */
function evenedOut(feed: (chars: string) => void): (chars: string) => void {
  let last = '';
  return (chars) => {
    const lines = (last === '\r' ? chars.replace(/^\n/, '') : chars).replace(/\r\n?/g, '\n');
    const endsEvent = /[\r\n]/.test(last) && lines.startsWith('\n');
    last = chars.slice(-1);
    feed((endsEvent ? 'data\n' : '') + lines.replaceAll('\n\n', '\ndata\n\n'));
  };
}

export function eventStream(
  peer: Reader,
  http: { seq: number; status: number },
  listener: StreamListener,
  arriving?: Arriving,
): Sink {
  const { cursor } = listener;
  let [ending, skipping, head, begun, unended] = [false, false, '', '', 0];
  let leave: Trouble | undefined;
  // The parser gets one character per byte, so that frames are recorded as the bytes that they were.
  const bytesOf = (chars: string) => Buffer.from(chars, 'latin1');
  // A frame is read once the parser has let go of its own copies, which matters for a large one.
  const due: Buffer[] = [];
  const deliverDue = () => {
    for (const bytes of due.splice(0)) if (!deliver(peer, readFrame(bytes), http)) recordNoise(peer, bytes, http.seq);
  };
  const noise = (chars: string) => {
    deliverDue();
    recordNoise(peer, bytesOf(chars), http.seq);
  };
  function tooLarge(): void {
    skipping = true;
    noise(head);
    if (listener.oversize) listener.oversize(head.replace(/^[^]*?data: ?/, ''));
    else leave = TOO_LARGE;
  }
  const parser = createParser({
    maxBufferSize: LONGEST_LINE,
    onEvent({ id, event = 'message', data: padded }) {
      const data = padded.slice(0, -1);
      if (data.length > LIMITS.frameBytes) return tooLarge();
      if (id !== undefined && !ending) cursor.lastId = id || undefined;
      if (data === '') return;
      if (ending) listener.unfinished?.();
      if (event === 'endpoint' && listener.endpoint && !ending) {
        deliverDue();
        const text = `event: endpoint\ndata: ${bytesOf(data).toString()}`;
        peer.recorder.record({ type: 'http-body', http: http.seq, from: 'server', text });
        leave ??= listener.endpoint(bytesOf(data).toString(), http.seq);
      } else if (event !== 'message') noise(`event: ${event}\ndata: ${data}`);
      else if (ending) noise(data);
      else due.push(bytesOf(data));
    },
    onRetry: (ms) => void (cursor.retryMs = ms),
    onError({ type, line }) {
      if (type === 'max-buffer-size-exceeded') tooLarge();
      else if (line) noise(line);
    },
  });
  // One event at a time, so that what follows one past the limit is still read.
  const feed = evenedOut((chars) => {
    for (let at = 0; at < chars.length; ) {
      const end = chars.indexOf('\n\n', at);
      const piece = chars.slice(at, (at = end < 0 ? chars.length : end + 2));
      head += piece.slice(0, HEAD_BYTES - head.length);
      if (!skipping) parser.feed(piece);
      if (skipping) parser.reset();
      if (end >= 0) [skipping, head] = [false, ''];
    }
  });
  return {
    push(chunk) {
      const chars = chunk.toString('latin1');
      // The parser would copy a line that ends just past the limit several times before it could be refused.
      const end = chars.search(/[\r\n]/);
      if (!skipping && unended + (end < 0 ? chars.length : end) > LONGEST_LINE) tooLarge();
      feed(chars);
      deliverDue();
      // Only a line of data is a sign of a frame: comments come from a hung server too.
      const cut = Math.max(chars.lastIndexOf('\n'), chars.lastIndexOf('\r')) + 1;
      unended = (cut > 0 ? 0 : unended) + chars.length - cut;
      begun = ((cut > 0 ? '' : begun) + chars.slice(cut, cut + 5)).slice(0, 5);
      if (begun === 'data:') arriving?.(chars.length - cut);
      return leave;
    },
    end() {
      // An event that the stream did not finish is evidence, but no client would act on it.
      ending = true;
      feed('\n\n');
    },
  };
}

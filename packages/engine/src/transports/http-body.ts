import type { IncomingMessage } from 'node:http';
import { LIMITS, readMessage } from '@wirebench/wire';
import { createParser } from 'eventsource-parser';
import { meantAsFrame, type Peer, payloadOf, recordNoise } from './transport.ts';

export interface BodyReader {
  /** False once the body is past the frame limit. */
  push(chunk: Buffer): boolean;
  /** Reports what is left. Gives the start of a body that was not a frame. */
  end(complete: boolean): string;
}

export const isEventStream = (response: IncomingMessage): boolean =>
  /^text\/event-stream/i.test(response.headers['content-type'] ?? '');

/** Reads a response as one frame, or as a stream of events that each hold one. */
export function bodyReader(peer: Peer, http: number, response: IncomingMessage): BodyReader {
  function deliver(bytes: Buffer): string {
    const payload = payloadOf(bytes);
    const text = payload.encoding ? bytes.toString() : payload.text;
    const message = readMessage(text);
    if (!meantAsFrame(text, message)) {
      recordNoise(peer, bytes, http);
      return peer.recorder.masker.text(text.slice(0, 16_384)).slice(0, 300);
    }
    peer.frame(payload, text, message, { seq: http, status: response.statusCode ?? 0 });
    return '';
  }

  if (!isEventStream(response)) {
    const chunks: Buffer[] = [];
    let length = 0;
    return {
      push(chunk) {
        chunks.push(chunk);
        length += chunk.length;
        return length <= LIMITS.frameBytes;
      },
      end(complete) {
        if (length > 0 && complete) return deliver(Buffer.concat(chunks));
        if (length > 0) recordNoise(peer, Buffer.concat(chunks, length > LIMITS.frameBytes ? 65_536 : length), http);
        return '';
      },
    };
  }

  let [ending, oversize, head] = [false, false, ''];
  // The parser gets one character per byte, so that frames are recorded as the bytes that they were.
  const noise = (chars: string) => recordNoise(peer, Buffer.from(chars, 'latin1'), http);
  const parser = createParser({
    maxBufferSize: LIMITS.frameBytes + 'data: '.length,
    onEvent({ event = 'message', data }) {
      head = '';
      if (data !== '' && event === 'message' && !ending) deliver(Buffer.from(data, 'latin1'));
      else if (data !== '') noise(event === 'message' ? data : `event: ${event}\ndata: ${data}`);
    },
    onError({ type, line }) {
      if (type === 'max-buffer-size-exceeded') oversize = true;
      else if (line) noise(line);
    },
  });
  return {
    push(chunk) {
      const chars = chunk.toString('latin1');
      head ||= chars;
      if (!oversize) parser.feed(chars);
      return !oversize;
    },
    end() {
      // An event that the stream did not finish is evidence, but no client would act on it.
      ending = true;
      if (oversize) noise(head);
      else parser.feed('\n\n');
      return '';
    },
  };
}

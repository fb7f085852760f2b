import { askedBy, type Message, readMessage, valueEnd } from '@wirebench/wire';
import { deliver, payloadOf, type Reader, readFrame, recordNoise } from './transport.ts';

const MAX_FALSE_STARTS = 32;
const BRACE = 0x7b;

type Noise = (bytes: Buffer) => void;

// A server that logs what it receives prints our own frames; those are noise, however well formed.
function fromServer(peer: Reader, message: Message): boolean {
  if (message.kind === 'result' || message.kind === 'error') return peer.awaits(message.id);
  if (message.kind === 'request') return message.method === 'ping' || askedBy(message) !== undefined;
  return message.kind === 'notification' && /^notifications\/(?!initialized|cancelled|roots)/.test(message.method);
}

/** Reports the frames that share a line with other output, such as a banner with no newline. False if there is none. */
function splitSharedLine(peer: Reader, line: Buffer, noise: Noise): boolean {
  // One character per byte, so that offsets in the text are offsets in the line.
  const chars = line.toString('latin1');
  const starts = /\{\s*"/g;
  let [done, falseStarts] = [0, 0];
  for (let start = starts.exec(chars); start && falseStarts < MAX_FALSE_STARTS; start = starts.exec(chars)) {
    const bytes = line.subarray(start.index, valueEnd(chars, start.index));
    const text = bytes.length < line.length ? bytes.toString() : '';
    const message = readMessage(text);
    if (message.kind !== 'malformed') starts.lastIndex = start.index + bytes.length;
    if (!text.includes('"jsonrpc"') || !fromServer(peer, message)) {
      falseStarts++;
      continue;
    }
    if (start.index > done) noise(line.subarray(done, start.index));
    else if (done > 0)
      peer.recorder.record({
        type: 'note',
        text: 'The next frame came on the same line as the one before it.',
        newline: 'joined',
      });
    peer.frame(payloadOf(bytes), text, message);
    done = starts.lastIndex;
  }
  if (done > 0 && chars.slice(done).trim() !== '') noise(line.subarray(done));
  return done > 0;
}

/** Says so if stdout has gone quiet after a whole message. It stays unread, as it would in a host. */
export function noteUnended({ recorder }: Reader, rest: Buffer): void {
  const text = rest.toString();
  if (!text.startsWith('{') || readMessage(text.slice(0, valueEnd(text, 0))).kind === 'malformed') return;
  const said = 'The server wrote a message with no newline after it, so it cannot be read yet.';
  recorder.record({ type: 'note', text: said, newline: 'awaited' });
}

/** Sorts one line of a server's stdout into frames and noise. */
export function readStdoutLine(peer: Reader, line: Buffer, noise: Noise = (bytes) => recordNoise(peer, bytes)): void {
  // A flood of log lines is spared the parser.
  if (!line.includes(BRACE)) return noise(line);
  const read = readFrame(line);
  const { message } = read;
  if (message.kind === 'malformed' && !message.json && !message.pastLimit && splitSharedLine(peer, line, noise)) return;
  if (!deliver(peer, read)) noise(line);
}

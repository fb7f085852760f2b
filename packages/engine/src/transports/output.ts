// Reads a server's stdout and stderr into its recording.
import type { Readable } from 'node:stream';
import { LIMITS } from '@wirebench/wire';
import { Chatter } from './chatter.ts';
import { LineSplitter, splitInPieces } from './lines.ts';
import { noteUnended, readStdoutLine } from './stdout-line.ts';
import { type Peer, PIECE_BYTES, payloadOf, type Reader, recordNoise } from './transport.ts';

const UNENDED_MS = 1000;
const HEAD_BYTES = 65_536;
const FRAME_START = /^\s*\{\s*"(jsonrpc|id|result|error)"/;

export interface Output {
  /** Says so, if the stream is being read slowly. */
  slowed(): string | undefined;
  /** The process has exited, so what it has left is read at once. */
  drain(): void;
  /** No more will be read. Records what is unfinished. */
  end(): void;
}

function reading(stream: Readable, lines: LineSplitter, chatter: Chatter): Output {
  stream.on('data', (chunk: Buffer) => {
    lines.push(chunk);
    chatter.pace(chunk);
  });
  return {
    slowed: () => chatter.slowed,
    drain: () => chatter.drain(),
    end() {
      lines.end();
      chatter.flush();
    },
  };
}

export function readStderr({ recorder, conn }: Peer, stream: Readable): Output {
  const chatter = new Chatter('stderr', stream, recorder, (bytes) =>
    recorder.record({ type: 'stderr', conn, ...payloadOf(bytes) }),
  );
  const lines = splitInPieces(PIECE_BYTES, (line) => chatter.line(line));
  return reading(stream, lines, chatter);
}

export function readStdout(peer: Peer, stream: Readable): Output {
  const { recorder, conn } = peer;
  const chatter = new Chatter('stdout', stream, recorder, (bytes) => recordNoise(peer, bytes));
  const noise = (bytes: Buffer) => chatter.line(bytes);
  const reader: Reader = {
    conn,
    recorder,
    awaits: (id) => peer.awaits(id),
    frame(payload, text, message, arrival) {
      chatter.flush();
      peer.frame(payload, text, message, arrival);
    },
  };
  const lines = new LineSplitter(
    LIMITS.frameBytes,
    (line) => readStdoutLine(reader, line, noise),
    (parts) => {
      const head = Buffer.concat(parts, HEAD_BYTES);
      noise(head);
      peer.oversize(head.toString());
      return 'drop';
    },
  );
  // It looks after the next read, since a busy turn may have kept the newline waiting in the pipe.
  const quiet = setTimeout(() => {
    const last = lines.rest.at(-1);
    if (last) setImmediate(() => lines.rest.at(-1) === last && noteUnended(peer, Buffer.concat(lines.rest)));
  }, UNENDED_MS).unref();
  const output = reading(stream, lines, chatter);
  stream.on('data', () => {
    const { 0: first, length } = lines.rest;
    if (!first) return;
    quiet.refresh();
    // Log lines are cut by reads too, and are no sign of a reply.
    const begun = first.toString('latin1', 0, 200);
    if (FRAME_START.test(begun)) peer.arriving(lines.rest[length - 1]?.length ?? 0);
  });
  return output;
}

import type { Readable, Writable } from 'node:stream';
import { LIMITS, otherSide, type Side } from '@wirebench/wire';
import { LineSplitter, splitInPieces } from '../transports/lines.ts';
import { readStdoutLine } from '../transports/stdout-line.ts';
import { PIECE_BYTES, payloadOf, readFrame } from '../transports/transport.ts';
import { readInto } from './backpressure.ts';
import { Cutter, LINE_END } from './cutter.ts';
import { Lane } from './lane.ts';
import type { Tap } from './tap.ts';

/** A process has one connection. */
export const CONN = 1;

/** The three standard streams, as one end has them. */
export interface Streams {
  /** What this end says, and where it listens. */
  from: Readable;
  to: Writable;
  /** Nothing more will be sent to this end. */
  finish(): void;
}

/** Carries the bytes between a host and its server, and records them once they are on their way. */
export class StdioRelay {
  private readonly lanes = { client: new Lane(), server: new Lane() };
  private readonly cutters: Record<Side, Cutter>;
  private readonly lines: Record<Side | 'stderr', LineSplitter>;
  /** The line being written to the server is a breakpoint's, and not the host's. */
  private exact?: true;

  constructor(
    private readonly tap: Tap,
    private readonly ends: Record<Side, Streams>,
    stderr: Omit<Streams, 'finish'>,
  ) {
    const { log, witness } = tap;
    const reader = witness.reader(CONN);
    const logLine = (line: Buffer) => void log.record({ type: 'stderr', conn: CONN, ...payloadOf(line) });
    this.lines = {
      client: this.frames('host', (line) => witness.fromHost(CONN, readFrame(line), { exact: this.exact })),
      server: this.frames('server', (line) => readStdoutLine(reader, line)),
      stderr: splitInPieces(PIECE_BYTES, logLine),
    };
    this.cutters = { client: this.carry('client'), server: this.carry('server') };
    stderr.to.on('error', () => stderr.from.destroy());
    readInto(stderr.from, [stderr.to], (chunk) => {
      stderr.to.write(chunk);
      this.lines.stderr.push(chunk);
    });
  }

  /** The server has gone. Its frames that wait go on, and unfinished lines are recorded. */
  close(): void {
    this.tap.breakpoints.abandon(this.lanes.client);
    this.tap.breakpoints.clear();
    this.cutters.server.end();
    for (const lines of Object.values(this.lines)) lines.end();
  }

  private frames(who: string, onLine: (line: Buffer) => void): LineSplitter {
    return new LineSplitter(LIMITS.frameBytes, onLine, () => {
      const message = `The ${who} sent a line past the limit of 256 MiB. It was passed on, but not recorded.`;
      this.tap.log.record({ type: 'failure', kind: 'limit', message, gap: true });
      return 'drop';
    });
  }

  private carry(from: Side): Cutter {
    const { breakpoints } = this.tap;
    const [source, sink, lane] = [this.ends[from].from, this.ends[otherSide(from)], this.lanes[from]];
    const cutter = new Cutter(LINE_END, {
      wanted: () => breakpoints.armed,
      write: (bytes) => this.write(from, bytes),
      unit: (line) =>
        breakpoints.offer(lane, {
          conn: CONN,
          from,
          bytes: line.subarray(0, -1),
          forward: (text) =>
            text === undefined ? cutter.insert(() => this.write(from, line)) : this.inject(from, text),
          answer: (text) => this.inject(otherSide(from), text),
        }),
    });
    // A reader that has gone shows to the writer as a broken pipe, as it would without the tap.
    sink.to.on('error', () => source.destroy());
    readInto(source, [sink.to], (chunk) => {
      cutter.push(chunk);
      if (from === 'server') this.lines.server.push(chunk);
    });
    const ended = () =>
      lane.end(() => {
        cutter.end();
        sink.finish();
      });
    source.on('end', ended).on('error', ended);
    return cutter;
  }

  /** The recording has what the server was given, so the host's bytes are recorded here and not where they arrive. */
  private write(from: Side, bytes: Buffer): void {
    const { to } = this.ends[otherSide(from)];
    if (to.writable) to.write(bytes);
    if (from === 'client') this.lines.client.push(bytes);
  }

  private inject(from: Side, text: string): void {
    this.cutters[from].insert(() => {
      this.exact = true;
      this.write(from, Buffer.from(`${text}\n`));
      this.exact = undefined;
    });
  }
}

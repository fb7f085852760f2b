// The channel by which a bridge sets a tap's breakpoints: lines of JSON on a socket that only its user can reach.
import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { connect, createServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import {
  asObject,
  type Breakpoint,
  type BreakpointState,
  isBreakpoint,
  isNumber,
  isDecision,
  LIMITS,
  listOf,
  messageOf,
  optional,
  parseJson,
  shaped,
  type Decision,
} from '@wirebench/wire';
import { Refusal } from '../refusal.ts';
import { LineSplitter } from '../transports/lines.ts';
import type { Breakpoints } from './breakpoints.ts';

const WINDOWS = process.platform === 'win32';
// A socket's whole path may have 103 bytes on macOS, and a longer one is cut short without a word.
const LONGEST_FOLDER = 80;

/** With neither field, it only asks for the state. */
export interface ControlRequest {
  breakpoints?: Breakpoint[];
  decide?: { seq: number; decision: Decision };
}
type ControlReply = { state: BreakpointState } | { refused: string };

const isRequest = shaped({
  breakpoints: optional(listOf(isBreakpoint)),
  decide: optional(shaped({ seq: isNumber, decision: isDecision })),
});

function readLines(socket: Socket, onValue: (value: unknown) => void): void {
  const lines = new LineSplitter(
    LIMITS.frameBytes,
    (line) => onValue(parseJson(line.toString())),
    () => {
      socket.destroy();
      return 'drop';
    },
  );
  socket.on('data', (chunk: Buffer) => lines.push(chunk)).on('error', () => {});
}

/** In a folder that only its owner can enter. A pipe on Windows has no such folder, and is guarded by the token. */
function newAddress(): string {
  if (WINDOWS) return `\\\\.\\pipe\\wirebench-${randomUUID()}`;
  return join(mkdtempSync(join(Buffer.byteLength(tmpdir()) > LONGEST_FOLDER ? '/tmp' : tmpdir(), 'wirebench-')), 'tap');
}

function carryOut(breakpoints: Breakpoints, request: unknown): ControlReply {
  if (!isRequest(request)) return { refused: 'The tap did not understand the request.' };
  const { breakpoints: list, decide } = request as ControlRequest;
  try {
    if (list) breakpoints.set(list);
    if (decide) breakpoints.decide(decide.seq, decide.decision);
    return { state: breakpoints.state };
  } catch (error) {
    return { refused: messageOf(error) };
  }
}

/** The tap's end. When the last bridge that changed something has gone, the breakpoints are cleared. */
export function serveControl(breakpoints: Breakpoints): { socket: string; token: string; close(): void } {
  const [socket, token] = [newAddress(), randomUUID()];
  const steering = new Set<Socket>();
  const server = createServer((bridge) => {
    bridge.unref().on('close', () => steering.delete(bridge) && steering.size === 0 && breakpoints.clear());
    readLines(bridge, (request) => {
      const { token: given, breakpoints: list } = asObject(request);
      if (given !== token) return void bridge.destroy();
      if (list) steering.add(bridge);
      bridge.write(`${JSON.stringify(carryOut(breakpoints, request))}\n`);
    });
  });
  server
    .on('error', () => {})
    .listen(socket)
    .unref();
  return {
    socket,
    token,
    close() {
      server.close();
      if (!WINDOWS) rmSync(dirname(socket), { recursive: true, force: true });
    },
  };
}

/** The bridge's end. */
export class TapControl {
  private readonly socket: Socket;
  private readonly waiting: ((reply: ControlReply) => void)[] = [];

  constructor(
    address: string,
    private readonly token: string,
  ) {
    this.socket = connect(address).on('close', () => {
      for (const settle of this.waiting.splice(0)) settle(GONE);
    });
    readLines(this.socket, (reply) => this.waiting.shift()?.(reply as ControlReply));
  }

  get closed(): boolean {
    return this.socket.destroyed;
  }

  /** Rejects with a `Refusal`. */
  async ask(request: ControlRequest = {}): Promise<BreakpointState> {
    const reply = await new Promise<ControlReply>((resolve) => {
      if (this.closed) return resolve(GONE);
      this.waiting.push(resolve);
      this.socket.write(`${JSON.stringify({ token: this.token, ...request })}\n`);
    });
    if ('refused' in reply) throw new Refusal(reply.refused);
    return reply.state;
  }

  /** The tap then turns off the breakpoints that were set from here, and lets held frames go on. */
  close(): void {
    this.socket.destroy();
  }
}

const GONE = { refused: 'The tap cannot be reached. It has probably ended.' };

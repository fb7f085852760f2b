import {
  type Breakpoint,
  breakpointFinder,
  type BreakpointState,
  type Decision,
  DEFAULT_ERROR,
  describeBreakpoint,
  type HoldOutcome,
  jsonProblem,
  type Message,
  objectText,
  oneLineJson,
  otherSide,
  rowOf,
  type Side,
} from '@wirebench/wire';
import { Refusal } from '../refusal.ts';
import { batchOf, type Read, readFrame } from '../transports/transport.ts';
import type { Lane, Place } from './lane.ts';
import type { TapLog } from './tap-log.ts';
import type { Witness } from './witness.ts';

const MOST_WAITING = 1000;
const MOST_BYTES = 64 * 2 ** 20;

/** One frame on its way, with the things that its transport can do with it. */
export interface Passage {
  conn: number;
  from: Side;
  bytes: Buffer;
  /** Sends it on as it came, or this text in its place. */
  forward(text?: string): void;
  /** Sends a reply back to where it came from, if the transport has a way. */
  answer?(text: string): void;
  /** `awaited` says that its sender expects a reply. */
  dropped?(awaited: boolean): void;
}

interface Caught {
  seq: number;
  lane: Lane;
  place: Place;
  passage: Passage;
  batch: boolean;
  /** Set while it is only delayed. */
  timer?: NodeJS.Timeout;
}

/** Catches frames, and holds, delays, drops or fails them. While there is nothing to do, `armed` is all that is read. */
export class Breakpoints {
  private list: Breakpoint[] = [];
  private find = breakpointFinder([]);
  private readonly caught = new Set<Caught>();

  constructor(
    private readonly log: TapLog,
    private readonly witness: Witness,
  ) {}

  get armed(): boolean {
    return this.list.length > 0 || this.caught.size > 0;
  }

  get state(): BreakpointState {
    const held = [...this.caught].filter(({ timer }) => !timer);
    return { breakpoints: this.list, held: held.map((each) => ({ seq: each.seq, answerable: isAnswerable(each) })) };
  }

  set(list: Breakpoint[]): void {
    if (list.length + this.list.length === 0) return;
    this.list = list;
    this.find = breakpointFinder(list);
    const text = list.length > 0 ? `Breakpoints: ${list.map(describeBreakpoint).join('; ')}.` : 'Breakpoints are off.';
    this.log.record({ type: 'note', text });
  }

  /** Turns every breakpoint off, and lets what waits go on unchanged. */
  clear(): void {
    this.set([]);
    for (const caught of this.caught) this.settle(caught, { action: 'forward' });
  }

  /** Whoever was to get this lane's frames has gone. */
  abandon(lane: Lane): void {
    lane.places = [];
    for (const caught of this.caught) if (caught.lane === lane) this.release(caught, 'abandoned');
  }

  decide(seq: number, { action, text }: Decision): void {
    const caught = [...this.caught].find((each) => each.seq === seq);
    if (!caught) throw new Refusal('That frame is no longer held.');
    if (action === 'error' && !isAnswerable(caught)) throw new Refusal('That frame cannot be answered with an error.');
    // The page knows the frame with masks where its secrets were.
    this.settle(caught, { action, text: text && oneLine(this.log.masker.restore(text)) });
  }

  /** A batch is caught whole, by the first of its frames that matches. */
  offer(lane: Lane, passage: Passage): void {
    const { conn, from, bytes } = passage;
    const read = readFrame(bytes);
    const members = batchOf(read);
    const frames = members ?? [read];
    const place: Place = {
      messages: frames.map(({ message }) => message),
      size: bytes.length,
      go: () => passage.forward(),
    };
    lane.places.push(place);
    const caught: Caught = { seq: 0, lane, place, passage, batch: members !== undefined };
    const match = this.match(passage, frames);
    if (match && (match.breakpoint.action !== 'error' || isAnswerable(caught))) {
      const { breakpoint, method, name } = match;
      const [filter, masked] = [this.log.masker.text(breakpoint.filter), name && this.log.masker.text(name)];
      const ms = breakpoint.action === 'delay' ? (breakpoint.ms ?? 0) : undefined;
      caught.seq = this.log.record({ type: 'held', conn, from, filter, method, name: masked, ms, ...read.payload });
      // What is not in the recording cannot be seen, and so is not touched.
      if (caught.seq > 0) this.apply(breakpoint, caught);
    }
    lane.advance();
    this.relieve(lane);
  }

  private match({ conn, from }: Passage, frames: Read[]) {
    for (const { text, message } of frames) {
      if (message.kind === 'malformed') continue;
      const request = 'method' in message ? undefined : this.witness.request(conn, otherSide(from), message.id);
      const passing = { from, t: this.log.now(), text, size: Buffer.byteLength(text), message, request };
      const breakpoint = this.find(passing);
      if (breakpoint) return { ...rowOf(passing), breakpoint };
    }
    return undefined;
  }

  private apply({ action, ms = 0 }: Breakpoint, caught: Caught): void {
    const { place, passage } = caught;
    if (passage.from === 'client') for (const id of idsOf(place, 'request')) this.witness.withhold(passage.conn, id);
    place.go = undefined;
    this.caught.add(caught);
    if (action === 'delay') caught.timer = setTimeout(() => this.settle(caught, { action: 'forward' }), ms);
    else if (action !== 'hold') this.settle(caught, { action });
  }

  /** Memory stays bounded: past the limits, the frames that have waited longest go on. */
  private relieve(lane: Lane): void {
    for (const caught of this.caught) {
      const crowded = this.caught.size > MOST_WAITING;
      if (!crowded && (lane.places.length < 2 || (lane.places.length <= MOST_WAITING && lane.bytes <= MOST_BYTES)))
        return;
      if (crowded || caught.lane === lane) this.settle(caught, { action: 'forward' });
    }
  }

  private settle(caught: Caught, { action, text }: Decision): void {
    const { place, passage, lane, timer } = caught;
    const requests = idsOf(place, 'request');
    const awaited = requests.length > 0;
    if (action === 'forward') {
      this.release(caught, text !== undefined ? 'edited' : timer ? 'delayed' : 'forwarded', text);
      place.go = () => passage.forward(text);
    } else if (action === 'drop') {
      this.release(caught, 'dropped');
      place.go = () => passage.dropped?.(awaited);
    } else {
      const errors = (awaited ? requests : idsOf(place, 'result', 'error'))
        .map((id) => objectText(Object.entries({ jsonrpc: '"2.0"', id, error: text ?? DEFAULT_ERROR })))
        .join();
      const error = caught.batch ? `[${errors}]` : errors;
      this.release(caught, 'answered', error);
      place.go = () => (awaited ? passage.answer?.(error) : passage.forward(error));
    }
    lane.advance();
  }

  private release(caught: Caught, outcome: HoldOutcome, text = ''): void {
    clearTimeout(caught.timer);
    this.caught.delete(caught);
    this.log.record({ type: 'released', held: caught.seq, outcome, text });
  }
}

/** A frame may be broken on purpose, but stays one line. */
const oneLine = (text: string) => (jsonProblem(text) ? text.replace(/[\r\n]+/g, ' ') : oneLineJson(text));

const idsOf = ({ messages }: Place, ...kinds: Message['kind'][]): string[] =>
  messages.flatMap((message) => (kinds.includes(message.kind) && 'id' in message ? (message.id ?? []) : []));

const isAnswerable = ({ place, passage }: Caught): boolean =>
  idsOf(place, 'request').length > 0 ? passage.answer !== undefined : idsOf(place, 'result', 'error').length > 0;

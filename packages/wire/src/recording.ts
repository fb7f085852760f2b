import {
  APP_PARTIES,
  type EventBody,
  FORMAT_VERSION,
  OUTCOMES,
  type RecordingHeader,
  type WireEvent,
} from './events.ts';
import { Folds } from './folds/folds.ts';
import { byteSize, FAILURE_WORDS } from './folds/row-text.ts';
import { HOST_STEPS } from './host/steps.ts';
import { asObject, isObject, type JsonObject, parseJson } from './json/values.ts';
import {
  type Check,
  isNumber,
  isPairs,
  isString,
  listOf,
  maybeNumber,
  maybeText,
  oneOf,
  optional,
  shaped,
  wrongField,
} from './shapes.ts';
import type { EventStore } from './store.ts';

/** Why a text cannot be read as a recording. Its message is for the person. */
export class UnreadableRecording extends Error {}

/** A recording, folded as it was when live. */
export interface Recording extends EventStore {
  header: RecordingHeader;
  folds: Folds;
  /** The last line was cut short, as by a crash or a full disk, and is left out. */
  torn: boolean;
  /** How many of its events are of a type that this version does not know. */
  unknown?: number;
}

const TARGETS = [
  shaped({
    transport: oneOf('stdio'),
    command: isString,
    args: listOf(isString),
    env: (env) => isObject(env) && Object.values(env).every(isString),
    cwd: maybeText,
  }),
  shaped({ transport: oneOf('http'), url: isString, headers: isPairs }),
];

const payload = { conn: isNumber, http: maybeNumber, text: isString, encoding: oneOf(undefined, 'base64') };

const isTap = optional(shaped({ pid: isNumber, url: maybeText }));

const FIELDS: Record<EventBody['type'], Record<string, Check>> = {
  spawn: { conn: isNumber, command: listOf(isString), pid: isNumber, variables: optional(listOf(isString)) },
  exit: {
    conn: isNumber,
    code: (code) => code === null || isNumber(code),
    signal: (signal) => signal === null || isString(signal),
  },
  ready: { conn: isNumber, era: oneOf('modern', 'legacy'), revision: isString },
  frame: {
    ...payload,
    from: oneOf('client', 'server'),
    replays: maybeNumber,
    continues: maybeNumber,
    forApp: maybeNumber,
    forHost: maybeNumber,
    experiment: maybeText,
  },
  noise: payload,
  stderr: payload,
  'http-request': {
    conn: isNumber,
    method: isString,
    url: isString,
    headers: isPairs,
    purpose: maybeText,
    carries: maybeNumber,
  },
  'http-body': { http: isNumber, from: oneOf('client', 'server'), text: isString, encoding: payload.encoding },
  'http-response': { http: isNumber, status: isNumber, statusText: isString, headers: isPairs },
  'http-end': { http: isNumber, error: maybeText },
  failure: { request: maybeNumber, kind: oneOf(...Object.keys(FAILURE_WORDS)), message: isString, stderr: maybeText },
  held: {
    ...payload,
    from: oneOf('client', 'server'),
    filter: isString,
    method: maybeText,
    name: maybeText,
    ms: maybeNumber,
  },
  released: { held: isNumber, outcome: oneOf(...OUTCOMES), text: isString, encoding: payload.encoding },
  app: { run: isNumber, request: isNumber, by: oneOf(...APP_PARTIES), text: isString },
  'app-closed': { run: isNumber, text: isString },
  host: { step: oneOf(...HOST_STEPS), about: maybeNumber, name: maybeText, model: maybeText, text: isString },
  note: { text: isString },
};
export const EVENT_TYPES: ReadonlySet<string> = new Set(Object.keys(FIELDS));
const SHAPES = new Map<unknown, Record<string, Check>>(Object.entries(FIELDS));

const isBase64 = (text: unknown) =>
  typeof text === 'string' && text.length % 4 === 0 && /^[A-Za-z0-9+/]*={0,2}$/.test(text);

/** Only JSON's own spaces, since a blank line is read back together with the event after it. */
export const isBlankLine = (line: string): boolean => !/[^ \t\r]/.test(line);

export function readHeader(line: string): RecordingHeader {
  const header = parseJson(line);
  const { wirebench: version, startedAt, target, tap } = asObject(header);
  if (typeof version === 'number' && version > FORMAT_VERSION)
    throw new UnreadableRecording(
      `This recording is in format ${version}, and this Wirebench reads up to format ${FORMAT_VERSION}. Update Wirebench to open it.`,
    );
  if (version !== FORMAT_VERSION || !isString(startedAt) || !isTap(tap) || !TARGETS.some((check) => check(target)))
    throw new UnreadableRecording('This is not a Wirebench recording: its first line is not a recording’s header.');
  return header as RecordingHeader;
}

/** An event of a type that is unknown here is kept, and no fold looks at it. */
function damagedField(event: JsonObject, seq: number): string | undefined {
  if (event.seq !== seq) return 'seq';
  if (event.encoding === 'base64' && !isBase64(event.text)) return 'text';
  return wrongField({ t: isNumber, type: isString }, event) ?? wrongField(SHAPES.get(event.type) ?? {}, event);
}

/** Reads the line of event `seq`. Throws `UnreadableRecording`. */
export function readEventLine(line: string, seq: number, lineNumber = seq + 1): WireEvent {
  const event = parseJson(line);
  const field = isObject(event) ? damagedField(event, seq) : undefined;
  if (isObject(event) && field === undefined) return event as unknown as WireEvent;
  throw new UnreadableRecording(
    `Line ${lineNumber} of the recording is damaged: ${field ? `its "${field}" is missing or wrong` : 'it is not an event'}. The workbench shows what came before it.`,
  );
}

/** A recording's whole text, folded a line at a time. Its methods throw `UnreadableRecording`. */
export class MemoryRecording implements Recording {
  readonly header: RecordingHeader;
  readonly torn: boolean;
  unknown = 0;
  private readonly lines: string[];
  /** The index in `lines` of each event, by its `seq`. */
  private readonly places = [0];
  private next = 1;

  constructor(
    text: string,
    readonly folds = new Folds(),
  ) {
    this.lines = text.replace(/^\ufeff/, '').split(/\r?\n/);
    this.lines.length = this.lines.findLastIndex((line) => !isBlankLine(line)) + 1;
    this.header = readHeader(this.lines[0] ?? '');
    this.torn = parseJson(this.lines.at(-1)) === undefined;
    if (this.torn) this.lines.pop();
  }

  /** How much has been folded, from 0 to 1. */
  get progress(): number {
    return this.next / this.lines.length;
  }

  /** False if there was none left. */
  readLine(): boolean {
    const line = this.lines[this.next];
    if (line === undefined) return false;
    if (!isBlankLine(line)) {
      const event = readEventLine(line, this.places.length, this.next + 1);
      if (!EVENT_TYPES.has(event.type)) this.unknown++;
      this.places.push(this.next);
      this.folds.push(event);
    }
    this.next++;
    return true;
  }

  read(seq: number): WireEvent {
    return JSON.parse(this.line(seq)) as WireEvent;
  }

  size(seq: number): number {
    return byteSize({ text: this.line(seq) }) + '\n'.length;
  }

  private line(seq: number): string {
    const found = seq > 0 ? this.lines[this.places[seq] ?? -1] : undefined;
    if (found === undefined) throw new RangeError(`This recording has no event ${seq}.`);
    return found;
  }
}

/** Reads the whole text of a recording into `folds`. Throws `UnreadableRecording`. */
export function readRecording(text: string, folds?: Folds): Recording {
  const recording = new MemoryRecording(text, folds);
  while (recording.readLine());
  return recording;
}

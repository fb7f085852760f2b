// One call's frames in two eras, set side by side, with what only one side has picked out and counted.
import {
  byteSize,
  childrenOf,
  sliceOf,
  type EraRun,
  entriesAt,
  formatBytes,
  type Frame,
  META,
  type Message,
  readMessage,
  textAt,
} from '@wirebench/wire';

export interface Member {
  text: string;
  /** No frame of the other era has such a member, at any depth. */
  differs: boolean;
}

export interface Cell {
  frame: Frame;
  /** Its method, or else "result" or "error". */
  title: string;
  /** It has a method, and the frame beside it has another or none. */
  differs: boolean;
  members: Member[];
}

export interface Stage {
  name: string;
  cells: (Cell | undefined)[];
}

function stagesOf({ frames, call }: EraRun): Map<string, Frame | undefined> {
  const at = (seq: number | undefined) => frames.find((frame) => frame.seq === seq);
  const [hello, welcome, confirmation] = frames.filter(({ seq }) => seq < call.seq);
  return new Map([
    ['Opening', hello],
    ['Its reply', welcome],
    ['Confirming', confirmation],
    ['The call', at(call.seq)],
    ...call.rounds.flatMap(({ asked, answer }, index) => [
      [`Question ${index + 1}`, at(asked)] as const,
      [`Answer ${index + 1}`, at(answer)] as const,
    ]),
    ['The result', at(call.reply)],
  ]);
}

const titleOf = (message: Message) => ('method' in message ? message.method : message.kind);

/** A value is shown if it is as short as this. */
const SHORT = 20;

const keysWithin = (text: string): string[] =>
  childrenOf(text).flatMap((child) => [String(child.key), ...keysWithin(sliceOf(text, child))]);

/** The members of a frame's params or result. Of `_meta`, the keys that are news are named, without their prefix. */
function membersOf({ text }: Frame, theirs: Set<string>): Member[] {
  return [...entriesAt(text, ['params']), ...entriesAt(text, ['result'])].map(([key, value]) => {
    if (key !== '_meta') return { text: value.length > SHORT ? key : `${key}: ${value}`, differs: !theirs.has(key) };
    const own = entriesAt(value).flatMap(([inner]) => (theirs.has(inner) ? [] : inner.replace(/^.*\//, '')));
    return own.length > 0 ? { text: `_meta: ${own.join(', ')}`, differs: true } : { text: key, differs: false };
  });
}

function cellOf(frame: Frame, beside: Frame | undefined, theirs: Set<string>): Cell {
  const message = readMessage(frame.text);
  const title = titleOf(message);
  const differs = 'method' in message && (!beside || title !== titleOf(readMessage(beside.text)));
  return { frame, title, differs, members: membersOf(frame, theirs) };
}

const keysOf = ({ frames }: EraRun) => new Set(frames.flatMap(({ text }) => keysWithin(text)));

export function alignEras(runs: readonly [EraRun, EraRun]): Stage[] {
  const [one, other] = [stagesOf(runs[0]), stagesOf(runs[1])];
  const [ours, theirs] = [keysOf(runs[0]), keysOf(runs[1])];
  return [...new Set([...one.keys(), ...other.keys()])].flatMap((name) => {
    const [left, right] = [one.get(name), other.get(name)];
    return left || right
      ? { name, cells: [left && cellOf(left, right, theirs), right && cellOf(right, left, ours)] }
      : [];
  });
}

type Read = Frame & { message: Message };
const has =
  (...path: string[]) =>
  (frame: Read) =>
    textAt(frame.text, path) !== undefined;
const isRequest = (from: Frame['from']) => (frame: Read) => frame.from === from && frame.message.kind === 'request';
const named =
  (...methods: string[]) =>
  (frame: Read) =>
    methods.includes(titleOf(frame.message));

function share(all: Read[], holds: (frame: Read) => boolean): string {
  return `${all.filter(holds).length} of ${all.length}`;
}

const MEASURES: [what: string, measure: (frames: Read[]) => string | number][] = [
  [
    'Handshake frames that must come first',
    (frames) => {
      const own = frames.filter(named('initialize', 'notifications/initialized'));
      return frames.filter(({ seq }) => seq <= (own.at(-1)?.seq ?? 0)).length;
    },
  ],
  [
    'Requests with the version and capabilities in _meta',
    (frames) => share(frames.filter(isRequest('client')), has('params', '_meta', META.revision)),
  ],
  ['Requests pushed by the server', (frames) => frames.filter(isRequest('server')).length],
  ['Times that tools/call was sent', (frames) => frames.filter(named('tools/call')).length],
  [
    'Frames with requestState',
    (frames) =>
      frames.filter((frame) => has('params', 'requestState')(frame) || has('result', 'requestState')(frame)).length,
  ],
  [
    'Server results with resultType',
    (frames) =>
      share(
        frames.filter(({ from, message }) => from === 'server' && message.kind === 'result'),
        has('result', 'resultType'),
      ),
  ],
  ['Bytes in all', (frames) => formatBytes(frames.reduce((sum, frame) => sum + byteSize(frame), 0))],
];

export function countEras(runs: readonly EraRun[]): { what: string; values: string[] }[] {
  const read = runs.map(({ frames }) => frames.map((frame) => ({ ...frame, message: readMessage(frame.text) })));
  return MEASURES.map(([what, measure]) => ({ what, values: read.map((frames) => String(measure(frames))) }));
}

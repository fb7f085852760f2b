// What a tap can be told to catch, and to do with a frame that it holds.
import { parseFilter } from '../filter/parse.ts';
import { describeNotification, describeReply } from '../folds/row-text.ts';
import type { Row } from '../folds/row.ts';
import type { Side } from '../events.ts';
import { type Message, subjectOf } from '../message.ts';
import { type Check, isString, maybeText, oneOf, optional, type Shape, shaped } from '../shapes.ts';

export const BREAKPOINT_ACTIONS = ['hold', 'delay', 'drop', 'error'] as const;
export const LONGEST_DELAY_MS = 3_600_000;

export interface Breakpoint {
  /** In the traffic's filter language. An empty one catches everything. */
  filter: string;
  /** Notifications count as requests. */
  on: 'request' | 'response';
  action: (typeof BREAKPOINT_ACTIONS)[number];
  /** For `delay`. */
  ms?: number;
}

export const isBreakpoint: Check = shaped({
  filter: isString,
  on: oneOf('request', 'response'),
  action: oneOf(...BREAKPOINT_ACTIONS),
  ms: optional((ms) => typeof ms === 'number' && ms >= 0 && ms <= LONGEST_DELAY_MS),
} satisfies Shape<Breakpoint>);

export interface Decision {
  action: 'forward' | 'drop' | 'error';
  /** With `forward`, the frame to send in its place. With `error`, the JSON text of the error object. */
  text?: string;
}

export const isDecision: Check = shaped({
  action: oneOf('forward', 'drop', 'error'),
  text: maybeText,
} satisfies Shape<Decision>);

export const DEFAULT_ERROR = '{"code":-32603,"message":"Injected by a Wirebench breakpoint"}';

/** A frame that waits for the person, named by the `seq` of its `held` event. */
export interface HeldFrame {
  seq: number;
  /** Whether an error can take its place, or answer it. */
  answerable: boolean;
}

export interface BreakpointState {
  breakpoints: Breakpoint[];
  held: HeldFrame[];
}

const VERBS = { hold: 'Hold', delay: 'Delay', drop: 'Drop', error: 'Fail' };

export const describeBreakpoint = ({ filter, on, action, ms = 0 }: Breakpoint): string =>
  `${VERBS[action]} ${filter.trim() === '' ? `every ${on}` : `${on}s that match ${filter.trim()}`}${action === 'delay' ? ` by ${ms} ms` : ''}`;

/** A frame on its way through a tap. `request` is the one that a reply answers. */
export interface Passing {
  from: Side;
  t: number;
  text: string;
  size: number;
  message: Exclude<Message, { kind: 'malformed' }>;
  request?: { method: string; name?: string; t: number };
}

/** The row that the traffic would show for a frame at this moment, except that `from` is always the frame's sender. */
export function rowOf({ from, t, size, message, request }: Passing): Row {
  const row = { seq: 0, t, from, size };
  if (message.kind === 'notification')
    return {
      ...row,
      kind: 'notification',
      method: message.method,
      ...describeNotification(message.method, message.params),
    };
  const { id } = message;
  if (message.kind === 'request')
    return { ...row, kind: 'request', id, method: message.method, name: subjectOf(message.params), open: true };
  if (!request) return { ...row, kind: 'stray', id };
  const { method, name } = request;
  return {
    ...row,
    kind: 'request',
    id,
    method,
    name,
    reply: 0,
    took: t - request.t,
    ...describeReply(method, message),
  };
}

/** Gives the first of the breakpoints that catches a frame. */
export function breakpointFinder(breakpoints: Breakpoint[]): (passing: Passing) => Breakpoint | undefined {
  const filters = breakpoints.map(({ filter }) => parseFilter(filter));
  return (passing) => {
    const row = rowOf(passing);
    const on = 'method' in passing.message ? 'request' : 'response';
    return breakpoints.find((each, index) => each.on === on && filters[index]?.matches(row, () => [passing.text]));
  };
}

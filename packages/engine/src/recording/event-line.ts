// The line of an event with a long text, made without a whole copy of that text.
import { constants } from 'node:buffer';
import type { Payload, WireEvent } from '@wirebench/wire';

const SLICE_CHARS = 2 ** 16;
/** No character takes more bytes than a `\u0000` does. */
const WIDEST = 6;

/** A line is read back as one string. */
export const LONGEST_LINE = constants.MAX_STRING_LENGTH;

function* lineInSlices({ text, ...rest }: WireEvent & Payload): Generator<Buffer> {
  yield Buffer.from(`${JSON.stringify(rest).slice(0, -1)},"text":"`);
  // A character that is cut in two becomes two escapes, which read back as one.
  for (let at = 0; at < text.length; at += SLICE_CHARS)
    yield Buffer.from(JSON.stringify(text.slice(at, at + SLICE_CHARS))).subarray(1, -1);
  yield Buffer.from('"}\n');
}

function fits(event: WireEvent & Payload): boolean {
  if ((event.text.length + SLICE_CHARS) * WIDEST < LONGEST_LINE) return true;
  let room = LONGEST_LINE;
  for (const slice of lineInSlices(event)) if ((room -= slice.length) < 0) return false;
  return true;
}

/** Undefined for an ordinary event. A text that its escapes would make too long to read back is stored as base64. */
export function longLine(event: WireEvent): { event: WireEvent; parts: Iterable<Buffer> } | undefined {
  if (!('text' in event) || event.text.length < 16 * SLICE_CHARS) return undefined;
  const stored = fits(event)
    ? event
    : ({ ...event, text: Buffer.from(event.text).toString('base64'), encoding: 'base64' } as const);
  return { event: stored, parts: lineInSlices(stored) };
}

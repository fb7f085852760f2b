// The specification asks a tool to send its structured content as text too, so most such results say everything twice.
import { kindOf, parseJson, type Span, skipSpace, sliceOf, stringOf } from '@wirebench/wire';
import { decodeString } from '../viewer/decode.ts';
import { childrenIn, type Outline } from '../viewer/outline.ts';
import { tokenEnd } from '../viewer/preview.ts';
import { STEP, type Work } from '../viewer/useGradual.ts';

/** Whether `copy`, which may be any text, has the tokens of the JSON at `span`. Spacing and escapes may differ. */
function* sameTokens(text: string, span: Span, copy: string): Work<boolean> {
  let other = skipSpace(copy, 0);
  for (let at = span.start, pause = at + STEP / 4; at < span.end; ) {
    const token = { start: at, end: tokenEnd(text, at) };
    const twin = copy.slice(other, tokenEnd(copy, other));
    if (twin !== sliceOf(text, token) && (text[at] !== '"' || parseJson(twin) !== stringOf(text, token))) return false;
    at = skipSpace(text, token.end);
    other = skipSpace(copy, other + twin.length);
    if (at < pause) continue;
    pause = at + STEP / 4;
    yield true;
  }
  return other >= copy.length;
}

/** SDKs wrap a value that is not an object in an object with one member. */
function wrappedIn(outline: Outline, structured: Span): Span | undefined {
  const members = childrenIn(outline, structured);
  return kindOf(outline.text, structured) === 'object' && members.length === 1 ? members.at(0) : undefined;
}

/** Whether the string at `span` is `structured`, or the one value in it, written out as JSON. True while it may be. */
export function* repeatsAsJson(outline: Outline, span: Span, structured: Span | undefined): Work<boolean> {
  const { text } = outline;
  const opener = text.charAt(span.start + 1);
  if (!structured || !'{['.includes(opener)) return false;
  const candidates = [structured, wrappedIn(outline, structured) ?? []]
    .flat()
    .filter(({ start }) => text[start] === opener);
  if (candidates.length === 0) return false;
  const decoding = decodeString(text, span);
  let copy = decoding.next();
  for (; !copy.done; copy = decoding.next()) yield true;
  for (const candidate of candidates) if (yield* sameTokens(text, candidate, copy.value)) return true;
  return false;
}

/** Whether `structured` holds nothing but the string at `span`. */
export const wrapsText = (outline: Outline, span: Span, structured: Span): boolean =>
  sliceOf(outline.text, wrappedIn(outline, structured) ?? structured) === sliceOf(outline.text, span);

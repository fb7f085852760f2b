import { nestsDeeperThan, rootSpan, type Span, stringOf } from '../json/spans.ts';
import { jsonProblem } from '../json/values.ts';
import { LIMITS } from '../limits.ts';

const OPENS = /"(?: |\\[nrt])*[[{]/y;

/** The object or array that the JSON string at `span` holds, if it is a string and holds one. */
export function heldJson(text: string, span: Span = rootSpan(text)): string | undefined {
  OPENS.lastIndex = span.start;
  if (!OPENS.test(text)) return undefined;
  const inner = stringOf(text, span).trim();
  return /[\]}]/.test(inner.slice(-1)) && !nestsDeeperThan(inner, LIMITS.jsonDepth) && !jsonProblem(inner)
    ? inner
    : undefined;
}

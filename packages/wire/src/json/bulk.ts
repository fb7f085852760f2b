import { LISTS } from '../protocol.ts';
import { eachChild, kindOf, rootSpan, type Span } from './spans.ts';

const BULK_CHARS = 2 ** 20;
/** The members that hold a message's own fields. A task's state has its result in one more `result`. */
const BODIES = new Set<unknown>(['params', 'result', 'error']);
const DEEPEST_BODY = 2;
/** Wirebench goes through these item by item. */
const READ = new Set<unknown>([
  'content',
  'contents',
  'messages',
  'inputRequests',
  ...Object.values(LISTS).map(({ field }) => field),
]);

function* bulkIn(text: string, body: Span, depth: number): Generator<Span> {
  if (kindOf(text, body) !== 'object') return;
  for (const member of eachChild(text, body)) {
    if (member.end - member.start < BULK_CHARS || !'{['.includes(text.charAt(member.start))) continue;
    if (BODIES.has(member.key) && depth < DEEPEST_BODY) yield* bulkIn(text, member, depth + 1);
    else if (!READ.has(member.key)) yield member;
  }
}

/** A frame with its long objects and arrays emptied, where they are only data to Wirebench, as `structuredContent` is. */
export function withoutBulk(frame: string): string {
  let [kept, from] = ['', 0];
  for (const { start, end } of bulkIn(frame, rootSpan(frame), 0)) {
    kept += frame.slice(from, start + 1);
    from = end - 1;
  }
  return kept + frame.slice(from);
}

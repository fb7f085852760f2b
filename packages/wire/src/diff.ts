import { compactJson } from './json/edit.ts';
import { childrenOf, type JsonPath, kindOf, rootSpan, sliceOf, stringOf } from './json/spans.ts';
import { jsonProblem } from './json/values.ts';

/** One value that differs, as JSON text; a side that lacks it is undefined. */
export interface Difference {
  path: JsonPath;
  left?: string;
  right?: string;
}

/** The object or array that a JSON string holds, if it holds one. */
function heldJson(text: string): string | undefined {
  const inner = kindOf(text) === 'string' ? stringOf(text, rootSpan(text)).trim() : '';
  return /^[[{]/.test(inner) && !jsonProblem(inner) ? inner : undefined;
}

const byKey = (text: string) => new Map(childrenOf(text).map((child) => [child.key, sliceOf(text, child)]));

/** Where two JSON texts differ. Digits count, layout and key order do not, and JSON held in text is compared as JSON. */
export function* differences(
  left: string | undefined,
  right: string | undefined,
  path: JsonPath = [],
): Generator<Difference> {
  if (left === right) return;
  if (left !== undefined && right !== undefined) {
    const [a, b] = [heldJson(left) ?? left, heldJson(right) ?? right];
    const kind = kindOf(a);
    if (kind === kindOf(b) && (kind === 'object' || kind === 'array') && kindOf(left) === kindOf(right)) {
      const [ours, theirs] = [byKey(a), byKey(b)];
      for (const key of new Set([...ours.keys(), ...theirs.keys()]))
        yield* differences(ours.get(key), theirs.get(key), [...path, key]);
      return;
    }
    if (kind === 'string' && kindOf(b) === 'string' && stringOf(a, rootSpan(a)) === stringOf(b, rootSpan(b))) return;
  }
  yield { path, left: left && compactJson(left), right: right && compactJson(right) };
}

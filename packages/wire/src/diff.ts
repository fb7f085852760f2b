import { heldJson } from './compare/held-json.ts';
import { PathMatcher, type PathPattern } from './compare/path.ts';
import { compactJson } from './json/edit.ts';
import { childrenOf, type JsonPath, kindOf, rootSpan, sliceOf, stringOf } from './json/spans.ts';

/** One value that differs, as JSON text; a side that lacks it is undefined. */
export interface Difference {
  path: JsonPath;
  left?: string;
  right?: string;
}

const byKey = (text: string) => new Map(childrenOf(text).map((child) => [child.key, sliceOf(text, child)]));

/** Where two JSON texts differ. Digits count, layout and key order do not, and JSON held in text is compared as JSON. */
export const differences = (left: string | undefined, right: string | undefined, ignore: readonly PathPattern[] = []) =>
  walk(left, right, [], PathMatcher.of(ignore));

function* walk(
  left: string | undefined,
  right: string | undefined,
  path: JsonPath,
  ignored: PathMatcher,
): Generator<Difference> {
  if (left === right || ignored.matched) return;
  if (left !== undefined && right !== undefined) {
    const [a, b] = [heldJson(left) ?? left, heldJson(right) ?? right];
    const kind = kindOf(a);
    if (kind === kindOf(b) && (kind === 'object' || kind === 'array') && kindOf(left) === kindOf(right)) {
      const [ours, theirs] = [byKey(a), byKey(b)];
      for (const key of new Set([...ours.keys(), ...theirs.keys()]))
        yield* walk(ours.get(key), theirs.get(key), [...path, key], ignored.step(key));
      return;
    }
    if (kind === 'string' && kindOf(b) === 'string' && stringOf(a, rootSpan(a)) === stringOf(b, rootSpan(b))) return;
  }
  yield { path, left: left && compactJson(left), right: right && compactJson(right) };
}

// Small changes to what a request carries. Each leaves it well formed, so that a refusal is about the change itself.
import { setAt } from './json/edit.ts';
import { entriesAt, kindOf } from './json/spans.ts';
import { isJson } from './json/values.ts';

/** By the kind of a JSON text. A server's own validation is least likely to refuse the first. */
const CHANGES = new Map<string | undefined, (text: string) => string>([
  ['boolean', (text) => String(text !== 'true')],
  ['number', (text) => (text === '1' ? '2' : '1')],
  ['string', (text) => text.replace(/(?:(?<!\\)[a-z\d])?"$/i, (end) => (end === '1"' ? '2"' : '1"'))],
]);
const DEEPEST = 4;

export function withOtherArgument(params: string): string | undefined {
  for (const [kind, change] of CHANGES) {
    const found = entriesAt(params, ['arguments']).find(([, text]) => kindOf(text) === kind);
    if (found) return setAt(params, ['arguments', found[0]], change(found[1]));
  }
  return undefined;
}

function valuesIn(text: string, path: string[] = []): { path: string[]; text: string; changed: string }[] {
  const changed = CHANGES.get(kindOf(text))?.(text);
  if (changed !== undefined) return [{ path, text, changed }];
  return path.length < DEEPEST ? entriesAt(text).flatMap(([key, inner]) => valuesIn(inner, [...path, key])) : [];
}

/** Prefers a value that came from the person: another, such as the name of a step, may mean nothing once changed. */
function alteredJson(state: string, params: string): string | undefined {
  if (!isJson(state) || kindOf(state) !== 'object') return undefined;
  const given = new Set(
    ['arguments', 'inputResponses'].flatMap((member) =>
      entriesAt(params, [member]).flatMap(([, text]) => valuesIn(text).map((value) => value.text)),
    ),
  );
  const values = valuesIn(state);
  const value = values.findLast(({ text }) => given.has(text)) ?? values.at(-1);
  return value && setAt(state, value.path, value.changed);
}

function alteredBase64(state: string, params: string): string | undefined {
  let json: string | undefined;
  try {
    json = alteredJson(atob(state.replaceAll('-', '+').replaceAll('_', '/')), params);
  } catch {
    return undefined;
  }
  if (json === undefined) return undefined;
  const encoded = state.length % 4 === 0 ? btoa(json) : btoa(json).replaceAll('=', '');
  return /[-_]/.test(state) ? encoded.replaceAll('+', '-').replaceAll('/', '_') : encoded;
}

/**
 * `params` are those of the request that the state answered. State that is JSON, plain or in base64, stays JSON: a server
 * that does not protect it would else fail to parse it, and seem to have noticed.
 */
export function alteredState(state: string, params: string): string {
  const at = state.length >> 1;
  return (
    alteredJson(state, params) ??
    alteredBase64(state, params) ??
    state.slice(0, at) + (state[at] === 'A' ? 'B' : 'A') + state.slice(at + 1)
  );
}

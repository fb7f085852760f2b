// Puts a frame that was recorded in one era into the other. In its own era, only its id changes.
import {
  asObject,
  type Era,
  INTERNAL_ERROR,
  INVALID_PARAMS,
  itemTexts,
  type JsonObject,
  kindOf,
  LISTS,
  META,
  objectText,
  parseJson,
  type Question,
  RESOURCE_NOT_FOUND,
  SKILLS_GET,
  setAt,
  textAt,
} from '@wirebench/wire';
import { MockError } from './miss.ts';

const CACHEABLE = new Set([
  'server/discover',
  'resources/read',
  SKILLS_GET,
  ...Object.values(LISTS).map(({ method }) => method),
]);

const withDefault = (text: string, path: string[], value: string) =>
  textAt(text, path) === undefined ? setAt(text, path, value) : text;

/** `info` is the JSON text of the server's name and version. */
export function modernResult(method: string, result: string, info: string): string {
  if (kindOf(result) !== 'object') return result;
  let text = withDefault(result, ['resultType'], '"complete"');
  if (CACHEABLE.has(method)) text = withDefault(withDefault(text, ['ttlMs'], '0'), ['cacheScope'], '"private"');
  return withDefault(text, ['_meta', META.serverInfo], info);
}

/** Before 2026-07-28, structured output can only be an object. */
function legacyTools(tools: string): string {
  const each = itemTexts(tools).map((tool) =>
    textAt(tool, ['outputSchema', 'type']) === '"object"' ? tool : setAt(tool, ['outputSchema'], undefined),
  );
  return `[${each.join(',')}]`;
}

function legacyResult(method: string, result: string): string {
  const type = textAt(result, ['resultType']) ?? '"complete"';
  if (type !== '"complete"')
    throw new MockError(
      INTERNAL_ERROR,
      `the recorded result is of type ${type}, which only a client of 2026-07-28 can take.`,
    );
  const paths = [['resultType'], ['ttlMs'], ['cacheScope'], ['_meta', META.serverInfo]];
  let text = paths.reduce((left, path) => setAt(left, path, undefined), result);
  if (textAt(text, ['_meta']) === '{}') text = setAt(text, ['_meta'], undefined);
  if (kindOf(textAt(text, ['structuredContent']) ?? '{}') !== 'object')
    text = setAt(text, ['structuredContent'], undefined);
  const tools = method === 'tools/list' ? textAt(text, ['tools']) : undefined;
  return tools?.startsWith('[') ? setAt(text, ['tools'], legacyTools(tools)) : text;
}

export function replyInEra(era: Era, method: string, reply: string, info: string): string {
  const result = textAt(reply, ['result']);
  if (result?.startsWith('{'))
    return setAt(
      reply,
      ['result'],
      era === 'modern' ? modernResult(method, result, info) : legacyResult(method, result),
    );
  const [from, to] = era === 'modern' ? [RESOURCE_NOT_FOUND, INVALID_PARAMS] : [INVALID_PARAMS, RESOURCE_NOT_FOUND];
  const notFound = method === 'resources/read' && textAt(reply, ['error', 'code']) === String(from);
  return notFound ? setAt(reply, ['error', 'code'], String(to)) : reply;
}

/** A pushed request has no key of its own. */
export const PUSHED_KEY = 'question';

/** The `input_required` result for questions that a legacy server pushed, or put in an error. */
export function inputRequired(questions: Question[], state: string | undefined): string {
  const requests = questions.map(({ key, method, params }): [string, string] => [
    key || PUSHED_KEY,
    `{"method":${JSON.stringify(method)},"params":${['elicitationId', '_meta', 'task'].reduce((text, name) => setAt(text, [name], undefined), params)}}`,
  ]);
  return objectText([
    ['resultType', '"input_required"'],
    ['inputRequests', objectText(requests)],
    ['requestState', state],
  ]);
}

/** The request that a legacy server would push for a question. */
export function pushedRequest({ kind, method, params }: Question, id: string): string {
  const own = kind === 'url' ? withDefault(params, ['elicitationId'], id) : params;
  return `{"jsonrpc":"2.0","id":${id},"method":${JSON.stringify(method)},"params":${own}}`;
}

/** The capabilities that these questions need and the client has not declared, if any. */
export function missingCapabilities(questions: Question[], declared: JsonObject): JsonObject | undefined {
  const missing: JsonObject = {};
  const { form, url } = asObject(declared.elicitation);
  // An empty elicitation capability means forms.
  const modes = { form: declared.elicitation && (form ?? !url), url };
  for (const { kind, params } of questions) {
    if (kind === 'form' || kind === 'url') {
      if (!modes[kind]) missing.elicitation = { ...asObject(missing.elicitation), [kind]: {} };
    } else if (kind === 'sampling' && asObject(parseJson(params)).tools && !asObject(declared.sampling).tools)
      missing.sampling = { tools: {} };
    else if (kind !== 'unknown' && !declared[kind]) missing[kind] = {};
  }
  return Object.keys(missing).length > 0 ? missing : undefined;
}

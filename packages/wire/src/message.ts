import { copyOf } from './cut.ts';
import { shared } from './folds/compact.ts';
import { withoutBulk } from './json/bulk.ts';
import { itemTexts, kindOf, measure, textAt } from './json/spans.ts';
import { asObject, asString, isJson, isObject, type JsonObject, parseJson } from './json/values.ts';
import { LIMITS } from './limits.ts';

/** A frame read just far enough to route it. `id` is JSON text, so `1` is not `"1"`. */
export type Message = (
  | { kind: 'request'; id: string; method: string; params: JsonObject }
  | { kind: 'notification'; method: string; params: JsonObject }
  | { kind: 'result'; id: string; result: JsonObject }
  | { kind: 'error'; id: string; error: JsonObject }
  | { kind: 'malformed'; id?: string; problem: string; json: boolean; pastLimit?: true }
) & {
  /** It had too many values to build, so its bulk reads as empty here. The text has all of it. */
  abridged?: true;
};

export type RequestMessage = Extract<Message, { kind: 'request' }>;
export type NotificationMessage = Extract<Message, { kind: 'notification' }>;
export type Reply = Extract<Message, { kind: 'result' | 'error' }>;

function idText(text: string, id: unknown): string {
  const rounded = typeof id === 'number' && !Number.isSafeInteger(id);
  return (rounded ? topLevelId(text) : undefined) ?? JSON.stringify(id ?? null);
}

const NOT_JSON: Message = { kind: 'malformed', json: false, problem: 'not JSON' };

function pastLimit(text: string, problem: string): Message {
  const id = /^\s*\{/.test(text) ? topLevelId(text) : undefined;
  return { kind: 'malformed', id, json: false, pastLimit: true, problem };
}

export function readMessage(text: string): Message {
  if (text.length <= LIMITS.jsonDepth) return parseMessage(text);
  const { depth, values } = measure(text);
  if (depth > LIMITS.jsonDepth) return pastLimit(text, 'nested deeper than the limit of 1,000 levels');
  if (values <= LIMITS.jsonValues) return parseMessage(text);
  if (!isJson(text)) return NOT_JSON;
  const rest = withoutBulk(text);
  if (measure(rest).values > LIMITS.jsonValues) return pastLimit(text, 'past the limit of 5,000,000 values');
  return { ...parseMessage(rest), abridged: true };
}

function parseMessage(text: string): Message {
  const value = parseJson(text);
  if (value === undefined) return NOT_JSON;
  if (!isObject(value)) return { kind: 'malformed', json: true, problem: 'not a JSON object' };
  const { id } = value;
  if (typeof value.method === 'string') {
    const method = shared(value.method);
    const params = asObject(value.params);
    return id === undefined
      ? { kind: 'notification', method, params }
      : { kind: 'request', id: idText(text, id), method, params };
  }
  // Some servers write both members and leave the unused one null.
  if (value.error !== undefined && (value.error !== null || !('result' in value))) {
    return { kind: 'error', id: idText(text, id), error: asObject(value.error) };
  }
  if ('result' in value) return { kind: 'result', id: idText(text, id), result: asObject(value.result) };
  return {
    kind: 'malformed',
    json: true,
    id: id === undefined ? undefined : idText(text, id),
    problem: 'without a method, a result or an error',
  };
}

/** The texts of a JSON-RPC batch's frames, if `text` is one. `message` is what `readMessage` made of it. One bad member hides no other. */
export function batchMembers(text: string, message: Message): string[] | undefined {
  if (message.kind !== 'malformed' || !message.json || kindOf(text) !== 'array') return undefined;
  const members = itemTexts(text);
  return members.some((member) => textAt(member, ['jsonrpc'])) ? members : undefined;
}

function topLevelId(text: string): string | undefined {
  try {
    const id = textAt(text, ['id']);
    return id && copyOf(id);
  } catch {
    // In a text that was never parsed, a key may be broken.
    return undefined;
  }
}

/** The tool, prompt or resource that a request is about. */
export const subjectOf = (params: JsonObject): string | undefined => asString(params.name) ?? asString(params.uri);

/** The params that call a tool or get a prompt. `args` is JSON text. */
export const namedParams = (name: string, args: string): string =>
  `{"name":${JSON.stringify(name)},"arguments":${args}}`;

// What differs between two runs, or between the eras, without the server having behaved differently.
import { objectText, setAt } from '../json/edit.ts';
import { entriesAt, kindOf, textAt } from '../json/spans.ts';
import { INVALID_PARAMS, RESOURCE_NOT_FOUND } from '../protocol.ts';

const PROTOCOL_META = /^(progressToken|traceparent|tracestate|baggage)$|^[^./]+\.(modelcontextprotocol|mcp)[./]/;

function without(text: string, isNoise: (key: string, value: string) => boolean): string {
  if (kindOf(text) !== 'object') return text;
  return objectText(
    entriesAt(text).map(([key, value]) => {
      if (key !== '_meta' || kindOf(value) !== 'object') return [key, isNoise(key, value) ? undefined : value];
      const own = entriesAt(value).filter(([name]) => !PROTOCOL_META.test(name));
      return [key, own.length > 0 ? objectText(own) : undefined];
    }),
  );
}

const RESULT_NOISE = new Set(['resultType', 'ttlMs', 'cacheScope', 'requestState']);
const PARAMS_NOISE = new Set(['requestState', 'inputResponses', 'elicitationId', 'task']);

/** A `result` without `resultType`, cache hints, `requestState`, the protocol's `_meta` and `"isError": false`. */
export const plainResult = (result: string): string =>
  without(result, (key, value) => RESULT_NOISE.has(key) || (key === 'isError' && value === 'false'));

/** A request's or a question's `params` without the protocol's `_meta`, a retry's answers and state, and defaults. */
export const plainParams = (params = '{}'): string =>
  without(
    params,
    (key, value) =>
      PARAMS_NOISE.has(key) ||
      (key === 'mode' && value === '"form"') ||
      (key === 'arguments' && /^\{\s*\}$/.test(value)),
  );

/** A reply frame as `{"result": …}` or `{"error": …}`, with no id and no noise. */
export function plainReply(frame: string): string {
  const members = new Map(entriesAt(frame));
  const [result, error] = [members.get('result'), members.get('error')];
  // Some servers write both members and leave the unused one null.
  const failed = error !== undefined && (error !== 'null' || result === undefined);
  return objectText([failed ? ['error', error] : ['result', result && plainResult(result)]]);
}

/** A reply as two runs are compared: plain, and with one code for a missing resource, whichever the era. */
export function comparedReply(method: string, frame: string): string {
  const reply = plainReply(frame);
  const missing = method === 'resources/read' && textAt(reply, ['error', 'code']) === String(RESOURCE_NOT_FOUND);
  return missing ? setAt(reply, ['error', 'code'], String(INVALID_PARAMS)) : reply;
}

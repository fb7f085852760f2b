import type { JsonObject } from './json/values.ts';

const LISTED = new Map([
  ['tools/call', 'content'],
  ['resources/read', 'contents'],
  ['prompts/get', 'messages'],
]);

/** Why a host could not use a final result, if that is so. */
export function resultProblem(method: string, result: JsonObject): string | undefined {
  if ((result.resultType ?? 'complete') !== 'complete')
    return 'Its resultType is neither "complete" nor "input_required".';
  const field = LISTED.get(method);
  if (field !== undefined && !Array.isArray(result[field])) return `It has no "${field}" array.`;
  return method === 'tools/call' && typeof (result.isError ?? false) !== 'boolean'
    ? 'Its isError is not true or false.'
    : undefined;
}

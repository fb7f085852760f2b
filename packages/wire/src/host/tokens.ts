// What a server costs a model. The catalog, the rules and the host all count with this.
import { isVisibleTo } from '../apps/declarations.ts';
import { asObject, asString, isObject } from '../json/values.ts';

/** A rough figure for JSON and English; tokenizers differ. */
const tokensIn = (characters: number) => Math.ceil(characters / 4);

export const estimateTokens = (text: string): number => tokensIn(text.length);

/** The length of a value as compact JSON, escapes aside, in a fifth of the time that writing it would take. */
function jsonLength(value: unknown): number {
  if (typeof value === 'string') return value.length + 2;
  let length = 1;
  if (Array.isArray(value)) for (const each of value) length += jsonLength(each) + 1;
  else if (isObject(value)) for (const key in value) length += key.length + 4 + jsonLength(value[key]);
  else return String(value).length;
  return length;
}

/** What a model is given for a tool whose input schema is not an object. */
export const ANY_ARGUMENTS = { type: 'object' };

/**
 * Of a parsed definition, a model gets only these three members; 0 if it does not get the tool at all.
 * The name is counted apart, so that a host can exchange it.
 */
export function toolTokens(tool: unknown): number {
  const { name, description, inputSchema } = asObject(tool);
  if (!asString(name) || !isVisibleTo('model', tool)) return 0;
  const rest = {
    name: '',
    description: asString(description) ?? '',
    inputSchema: isObject(inputSchema) ? inputSchema : ANY_ARGUMENTS,
  };
  return estimateTokens(String(name)) + tokensIn(jsonLength(rest));
}

/** A server's part of the system message. */
export const instructionsText = (server: string, instructions: string | undefined): string =>
  instructions ? `Instructions from the server "${server}":\n${instructions}` : '';

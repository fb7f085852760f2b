// Narrows parsed JSON, whose shape nothing guarantees.
import { piecesOf } from './pieces.ts';

/** Up to this length a text is parsed whole, so that a fault is named with its exact place. */
const WHOLE_CHARS = 2 ** 22;

export type JsonObject = Record<string, unknown>;

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const asObject = (value: unknown): JsonObject => (isObject(value) ? value : {});
export const asArray = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const asString = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);
/** The items of a list that are strings. */
export const asStrings = (value: unknown): string[] => asArray(value).filter((each) => typeof each === 'string');
export const asNumber = (value: unknown): number | undefined => (typeof value === 'number' ? value : undefined);

/** As JSON Schema names it, with `number` for integers too. */
export const jsonTypeOf = (value: unknown): string =>
  value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value;

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** The parsed value, or undefined if `text` is not JSON. */
export function parseJson(text: string | undefined): unknown {
  try {
    return text === undefined ? undefined : JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Why `text` is not JSON, or undefined if it is. It builds little, however long the text. */
export function jsonProblem(text: string): string | undefined {
  for (const { from, piece } of text.length > WHOLE_CHARS ? piecesOf(text) : [{ from: 0, piece: text }]) {
    try {
      JSON.parse(piece);
    } catch (error) {
      return from === 0 ? messageOf(error) : `The JSON has a fault soon after position ${from}`;
    }
  }
  return undefined;
}

export const isJson = (text: string): boolean => jsonProblem(text) === undefined;

// Narrows parsed JSON, whose shape nothing guarantees.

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

/** Why `text` is not JSON, or undefined if it is. */
export function jsonProblem(text: string): string | undefined {
  try {
    JSON.parse(text);
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

/**
 * The same text in memory of its own, since a slice keeps all that it was cut from.
 * `structuredClone` will not do: Node 24 hands a string back as it is.
 */
export const copyOf = (text: string): string => JSON.parse(JSON.stringify(text)) as string;

/** A copy of the start of a text. It never ends in half a character, which strict JSON readers refuse. */
export const startOf = (text: string, most: number): string =>
  copyOf(text.slice(0, (text.codePointAt(most - 1) ?? 0) > 0xffff ? most - 1 : most));

/** The start of a text, with an ellipsis if there was more. */
export const cutTo = (text: string, most: number): string => (text.length > most ? `${startOf(text, most)}…` : text);

/** The start of a text, with an ellipsis if there was more. It is a copy: a slice would keep the whole in memory. */
export const cutTo = (text: string, most: number): string =>
  text.length > most ? `${structuredClone(text.slice(0, most))}…` : text;

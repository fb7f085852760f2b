// The marks that stand where a secret was, whether made while recording or on export.

const MASK = /\[masked(?: [\w.-]+)?(?: \d+)?\]/g;

export const masksIn = (text: string): string[] => text.match(MASK) ?? [];

export const replaceMasks = (text: string, word: string): string => text.replace(MASK, word);

/** Whether `text` could be what `masked` was before it was masked. */
export function fitsMasks(masked: string, text: string): boolean {
  const [first = '', ...rest] = masked.split(MASK);
  const last = rest.pop();
  if (last === undefined || !text.startsWith(first)) return masked === text;
  let at = first.length;
  for (const part of rest) {
    at = text.indexOf(part, at);
    if (at < 0) return false;
    at += part.length;
  }
  return text.length - last.length >= at && text.endsWith(last);
}

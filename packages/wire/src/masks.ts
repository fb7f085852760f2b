// The marks that stand where a secret was, whether made while recording or on export.

export const MASK_PATTERN = String.raw`\[masked(?: [\w.-]+)?(?: \d+)?\]`;
const MASK = new RegExp(MASK_PATTERN, 'g');

/** A shorter value would match ordinary text, so it is hidden only in its own place. */
export const SHORTEST_SECRET = 8;

/** The label of a mask that stands for a JSON number. */
export const NUMBER_LABEL = 'number';

/** The first text under a label has no number. */
export const maskOf = (label: string, use = 1): string => `[masked ${label}${use > 1 ? ` ${use}` : ''}]`;

/** A secret that is hidden only in its own place has no label. */
export const labelOfMask = (mask: string): string | undefined => mask.slice(1, -1).split(' ')[1];

export const hasMask = (value: unknown): boolean => typeof value === 'string' && value.includes('[masked');

export const masksIn = (text: string): string[] => text.match(MASK) ?? [];

/** The texts before, between and after the masks. */
export const aroundMasks = (text: string): string[] => text.split(MASK);

export const replaceMasks = (text: string, by: (mask: string, label: string | undefined) => string): string =>
  text.replace(MASK, (mask) => by(mask, labelOfMask(mask)));

/** The numbers of masks depend on the order in which one run met its secrets, so two runs are compared without them. */
export const withoutMaskNumbers = (text: string): string =>
  replaceMasks(text, (mask, label) => (label === undefined ? mask : maskOf(label)));

/** Whether `text` could be what `masked` was before it was masked. */
export function fitsMasks(masked: string, text: string): boolean {
  const [first = '', ...rest] = aroundMasks(masked);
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

// Splits a filter into its terms. Nothing here fails, so that completion can work on a half-typed one.

export interface Term {
  start: number;
  end: number;
  negated: boolean;
  /** Absent for free text. */
  field?: string;
  /** Where the value starts, after any `-` and `field:`. */
  valueStart: number;
  value: string;
  quoted: boolean;
  unclosed: boolean;
}

// A minus before a digit is a sign, as in -32602, and a colon before two slashes belongs to a URI.
const TERM = /(?=\S)(-(?=[^\s\d]))?(?:([a-z]+):(?!\/\/))?(?:"((?:\\[^]?|[^"\\])*)(")?|(\S*))/gi;

export const termsOf = (filter: string): Term[] =>
  [...filter.matchAll(TERM)].map(({ 0: whole, 1: minus = '', 2: field, 3: inQuotes, 4: closing, 5: bare, index }) => ({
    start: index,
    end: index + whole.length,
    negated: minus !== '',
    field: field?.toLowerCase(),
    valueStart: index + minus.length + (field ? field.length + 1 : 0),
    value: inQuotes?.replace(/\\(["\\])/g, '$1') ?? bare ?? '',
    quoted: inQuotes !== undefined,
    unclosed: inQuotes !== undefined && !closing,
  }));

/** A value as it must be typed to be read back whole. */
export const quoteValue = (value: string): string =>
  /^\w[^\s",]*$/.test(value) ? value : `"${value.replace(/["\\]/g, '\\$&')}"`;

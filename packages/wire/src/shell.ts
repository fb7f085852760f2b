import type { Target } from './events.ts';

/** One word for a POSIX shell, which expands nothing in it. */
export const shellQuote = (word: string): string =>
  /^[\w@%+:,./-][\w@%+=:,./-]*$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;

/** Pasted raw, these would act on the terminal or reorder the line, even between quotes. A line feed does neither. */
const UNPASTABLE = /((?:[^\P{Cc}\n]|\p{Bidi_Control})+)/u;

/** `$'…'` would be shorter, but dash does not know it. */
const printed = (text: string) =>
  `"$(printf '${Array.from(new TextEncoder().encode(text), (byte) => `\\${byte.toString(8).padStart(3, '0')}`).join('')}')"`;

/** As `shellQuote`, for a command that a person will copy and paste. */
export const pastableWord = (word: string): string =>
  word
    .split(UNPASTABLE)
    .map((part, index) => (index % 2 === 1 ? printed(part) : part && shellQuote(part)))
    .join('') || "''";

export const shellLine = (words: readonly string[]): string => words.map(shellQuote).join(' ');

export const pastableLine = (words: readonly string[]): string => words.map(pastableWord).join(' ');

export const describeTarget = (target: Target): string =>
  target.transport === 'http' ? target.url : shellLine([target.command, ...target.args]);

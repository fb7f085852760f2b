import type { Target } from './events.ts';

/** One word for a POSIX shell, which expands nothing in it. */
export const shellQuote = (word: string): string =>
  /^[\w@%+:,./-][\w@%+=:,./-]*$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;

export const shellLine = (words: readonly string[]): string => words.map(shellQuote).join(' ');

export const describeTarget = (target: Target): string =>
  target.transport === 'http' ? target.url : shellLine([target.command, ...target.args]);

import { UNSEEN } from '@wirebench/wire';

function escapeOf(char: string): string {
  const hex = (char.codePointAt(0) ?? 0).toString(16);
  if (char === '\r') return '\\r';
  if (hex.length <= 2) return `\\x${hex.padStart(2, '0')}`;
  return hex.length <= 4 ? `\\u${hex.padStart(4, '0')}` : `\\u{${hex}}`;
}

/** The text with each unseen character written as an escape. */
export const spellOut = (text: string): string => text.replace(UNSEEN, (run) => Array.from(run, escapeOf).join(''));

/** Runs of ordinary text at the even indexes, and of unseen characters at the odd ones. */
export const splitUnseen = (text: string): string[] => text.split(UNSEEN);

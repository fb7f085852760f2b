// Recognises `wirebench tap` in a config's entry, however Wirebench itself is started there.
import type { Target } from '@wirebench/wire';

const tapAt = (words: string[]) =>
  words.findIndex((word, index) => word === 'tap' && /wirebench/i.test(words[index - 1] ?? ''));

export const startsTap = (target: Target): boolean =>
  target.transport === 'stdio' && tapAt([target.command, ...target.args]) >= 0;

/** The server's own command, if these words start a tap of one. */
export function tappedCommand(words: string[]): string[] | undefined {
  const at = tapAt(words);
  const start = at < 0 ? -1 : words.indexOf('--', at);
  return start < 0 ? undefined : words.slice(start + 1);
}

import type { Target } from './events.ts';

/** Words that start a server and are not its name. */
const RUNNERS =
  /^(node|npx|npm|pnpm|yarn|bunx?|deno|tsx|python[\d.]*|uvx?|pipx|docker|go|dotnet|java|ruby|(ba|z)?sh|cmd|env|wirebench|run|exec|dlx)(\.exe|\.cmd|\.js)?$/;
const INTERPRETERS = /^(node|bun|python[\d.]*|ruby|perl|(ba|da|z)?sh|pwsh|powershell)(\.exe)?$/;
const CODE_FLAGS = /^(-l?c|-e|-p|--eval|-command)$/i;
/** The runners' usual flags whose value is the next word. */
const VALUE_FLAGS = /^(-[evpr]|--(env|env-file|volume|mount|name|network|directory|project|from|with|python|import))$/;
/** Parts of a path that many servers share. */
const PLAIN = /^((index|main)\.\w+|dist|build|src|lib|bin|\.*)$/;

const partsOf = (path: string) => path.split(/[\\/]/).filter(Boolean);

/** A name for a server that has not said its own. */
export function guessName(target: Target): string {
  if (target.transport === 'http') return /\/\/(?:[^/]*@)?([^/?#]+)/.exec(target.url)?.[1] ?? target.url;
  const words = [target.command, ...target.args];
  let runner = partsOf(target.command).at(-1) ?? '';
  for (const [index, word] of words.entries()) {
    if (index > 0 && INTERPRETERS.test(runner) && CODE_FLAGS.test(word)) return `${runner} script`;
    if (/^(-|\w+=|\/c$)/.test(word) || VALUE_FLAGS.test(words[index - 1] ?? '')) continue;
    const parts = partsOf(word);
    const last = parts.at(-1) ?? '';
    if (!RUNNERS.test(last) && !INTERPRETERS.test(last)) return parts.findLast((part) => !PLAIN.test(part)) ?? last;
    runner = last;
  }
  return runner;
}

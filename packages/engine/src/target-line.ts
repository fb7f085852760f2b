import { homedir } from 'node:os';
import { type Target, webUrl } from '@wirebench/wire';
import { Refusal } from './refusal.ts';

const WORD_PART = /\s+|\\\r?\n|'([^']*)'|"((?:[^"\\]|\\[\s\S])*)"|“([^”]*)”|\\([\s\S])|[^\s'"“\\]+/y;
const WINDOWS_WORD_PART = /\s+|\^\r?\n|'([^']*)'|"([^"]*)"|“([^”]*)”|[^\s'"“]+/y;

/** Splits a command line as a shell would, without running one. On Windows a backslash is part of a path. */
export function splitWords(line: string, windows = process.platform === 'win32'): string[] {
  const pattern = windows ? WINDOWS_WORD_PART : WORD_PART;
  const words: string[] = [];
  let word: string | undefined;
  for (let at = 0; at < line.length; at = pattern.lastIndex) {
    pattern.lastIndex = at;
    const [part, single, double, curly, escaped] = pattern.exec(line) ?? [];
    if (part === undefined)
      throw new Refusal(`The ${line[at] === '\\' ? 'backslash' : 'quote'} at character ${at + 1} is never closed.`);
    if (/^[\\^]\r?\n$/.test(part)) continue;
    if (/^\s/.test(part)) {
      if (word !== undefined) words.push(word);
      word = undefined;
      continue;
    }
    const quoted = single ?? (windows ? double : double?.replace(/\\(["\\$`])/g, '$1')) ?? curly ?? escaped;
    const special =
      quoted === undefined ? /[|;<>`]|&&|^&$|\$[\w({]/.exec(part) : /(?<!\\)\$[A-Za-z_({]/.exec(double ?? '');
    if (special && !windows)
      throw new Refusal(
        `"${special[0]}" needs a shell, and Wirebench runs none. Write the value out, put it in single quotes, or use sh -c '…'.`,
      );
    word = (word ?? '') + (quoted ?? (word === undefined ? part.replace(/^~(?=$|\/)/, homedir) : part));
  }
  return word === undefined ? words : [...words, word];
}

/** A pasted URL, or a command line with any leading NAME=value words. */
export function parseTargetLine(line: string): Target {
  const text = line.trim().replace(/^\$ +/, '');
  if (/^[a-z][\w+.-]*:\/\/\S*$/i.test(text)) {
    if (!webUrl(text)) throw new Refusal(`${text} is not an http or https URL.`);
    return { transport: 'http', url: text, headers: [] };
  }
  if (/^(localhost|127\.0\.0\.1|\[::1\]):\d+(\/\S*)?$/.test(text))
    return { transport: 'http', url: `http://${text}`, headers: [] };
  const words = splitWords(text);
  const first = words.findIndex((word) => !/^[A-Za-z_]\w*=/.test(word));
  const [command, ...args] = first < 0 ? [] : words.slice(first);
  if (!command) throw new Refusal('Type the command that starts the server, or its URL.');
  const env = words
    .slice(0, first)
    .map((word): [string, string] => [word.slice(0, word.indexOf('=')), word.slice(word.indexOf('=') + 1)]);
  return { transport: 'stdio', command, args, env: Object.fromEntries(env) };
}

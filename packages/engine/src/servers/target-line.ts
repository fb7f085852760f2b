import { homedir } from 'node:os';
import { isConfigText, type Target, webUrl } from '@wirebench/wire';
import { Refusal } from '../refusal.ts';

// A one-line field turns a pasted line break into a space, so a lone continuation mark counts as one too.
const GAP = /(?:\s|(?<=\s)\\(?=\s|$)[^\S\n]*\n?|(?<=^|\s)#.*)+/y;
const WINDOWS_GAP = /(?:\s|(?<=\s)[\\^`](?=\s|$)[^\S\n]*\n?)+/y;
const WORD_PART = /\\\r?\n|'([^']*)'|"((?:[^"\\]|\\[\s\S])*)"|[“‘]([^”’]*)[”’]|\\([\s\S])|[^\s'"“‘\\]+/y;
const WINDOWS_WORD_PART = /'([^']*)'|"([^"]*)"|[“‘]([^”’]*)[”’]|[^\s'"“‘]+/y;
const ASSIGNMENT = /^[A-Za-z_]\w*=/;

function matchAt(pattern: RegExp, line: string, at: number): (string | undefined)[] {
  pattern.lastIndex = at;
  return pattern.exec(line) ?? [];
}

function refuseShellSyntax(bare: string, double: string): void {
  const placeholder = /<[\w -]+>/.exec(bare)?.[0];
  if (placeholder) throw new Refusal(`${placeholder} is a placeholder. Put your own value in its place.`);
  const special = /[|;<>`]|&&|^&$|\$[\w({]/.exec(bare) ?? /\$[A-Za-z_({]/.exec(double.replace(/\\./gs, ''));
  if (special)
    throw new Refusal(
      `"${special[0]}" needs a shell, and Wirebench runs none. Write the value out, put it in single quotes, or use sh -c '…'.`,
    );
}

/** Splits a command line as a shell would, without running one. On Windows a backslash is part of a path. */
export function splitWords(line: string, windows = process.platform === 'win32'): string[] {
  const words: string[] = [];
  let word: string | undefined;
  for (let at = 0; at < line.length; ) {
    // After an escaped space the word goes on, whatever follows it.
    const [gap] =
      word?.endsWith(' ') && /\S/.test(line.charAt(at)) ? [] : matchAt(windows ? WINDOWS_GAP : GAP, line, at);
    if (gap) {
      if (word !== undefined) words.push(word);
      word = undefined;
      at += gap.length;
      if (words.length > 0 && at < line.length && gap.replace(/[\\^`][^\S\n]*\n/g, '').includes('\n'))
        throw new Refusal('This is more than one command. Paste only the one that starts the server.');
      continue;
    }
    const [part, single, double, curly, escaped] = matchAt(windows ? WINDOWS_WORD_PART : WORD_PART, line, at);
    if (part === undefined)
      throw new Refusal(`The ${line[at] === '\\' ? 'backslash' : 'quote'} at character ${at + 1} is never closed.`);
    at += part.length;
    if (/^\\\r?\n$/.test(part)) continue;
    const quoted = single ?? (windows ? double : double?.replace(/\\\r?\n|\\(["\\$`])/g, '$1')) ?? curly ?? escaped;
    if (!windows) refuseShellSyntax(quoted === undefined ? part : '', double ?? '');
    word = (word ?? '') + (quoted ?? (word === undefined ? part.replace(/(?<=^(\w+=)?)~(?=$|\/)/, homedir) : part));
  }
  return word === undefined ? words : [...words, word];
}

/** Takes off what a README puts around a command: a code fence, backticks, a prompt. */
const unwrap = (line: string) =>
  line
    .trim()
    .replace(/^```(?:\w*\r?\n|(?:sh|bash|shell|console) )?(.*)```$|^`([^`]*)`$/s, '$1$2')
    .trim()
    .replace(/^[$%>] +/, '');

function urlTarget(text: string): Target | undefined {
  const bare = text.replace(/^["'<](\S*)["'>]$/, '$1');
  const url = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)(\/\S*)?$/.test(bare) ? `http://${bare}` : bare;
  if (!/^[a-z][\w+.-]+:\/\//i.test(url)) return undefined;
  // The text is not repeated, since it may hold a password.
  if (/\s/.test(url)) throw new Refusal('Give the URL alone, with nothing after it.');
  if (!webUrl(url)) throw new Refusal('That is not an http or https URL.');
  return { transport: 'http', url, headers: [] };
}

/** A pasted URL, or a command line with any leading NAME=value words. */
export function parseTargetLine(line: string): Target {
  const text = unwrap(line);
  if (isConfigText(text)) throw new Refusal('That is a host’s JSON settings, and not a command line or a URL.');
  const http = urlTarget(text);
  if (http) return http;
  const words = splitWords(text);
  const first = words.findIndex((word) => !ASSIGNMENT.test(word));
  const [command, ...args] = first < 0 ? [] : words.slice(first);
  if (!command) throw new Refusal('Type the command that starts the server, or its URL.');
  const env = words
    .slice(0, first)
    .map((word): [string, string] => [word.slice(0, word.indexOf('=')), word.slice(word.indexOf('=') + 1)]);
  return { transport: 'stdio', command, args, env: Object.fromEntries(env) };
}

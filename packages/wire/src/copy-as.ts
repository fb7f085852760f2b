// One request as text to paste elsewhere. Everything here is already masked; a mask becomes a shell variable.
import { aroundMasks, labelOfMask, masksIn } from './masks.ts';
import type { Header, Target } from './events.ts';
import { entriesAt } from './json/spans.ts';
import { asString, parseJson } from './json/values.ts';
import { shellQuote } from './shell.ts';

export interface Copies {
  frame: string;
  command: string;
  /** Only for a server over HTTP. */
  curl?: string;
}

const SUBCOMMANDS: Record<string, string> = { 'tools/call': 'call', 'prompts/get': 'prompt', 'resources/read': 'read' };

// Pasted raw, a control character would reach the terminal even between quotes.
const CONTROL = /([\u0000-\u001f\u007f-\u009f])/;
const escaped = (char: string) =>
  `$'${[...new TextEncoder().encode(char)].map((byte) => `\\x${byte.toString(16).padStart(2, '0')}`).join('')}'`;
const literal = (text: string) =>
  text
    .split(CONTROL)
    .map((part, index) => (index % 2 === 1 ? escaped(part) : part && shellQuote(part)))
    .join('');

function word(text: string): string {
  const variables = masksIn(text).map((mask) => (labelOfMask(mask) ?? 'secret').toUpperCase().replace(/\W|^\d/g, '_'));
  const parts = aroundMasks(text).map((part, at) => literal(part) + (variables[at] ? `"$${variables[at]}"` : ''));
  return parts.join('') || "''";
}

function targetWords(target: Target): string[] {
  if (target.transport === 'http')
    return [...target.headers.flatMap(([name, value]) => ['--header', `${name}: ${value}`]), '--url', target.url];
  const env = Object.entries(target.env).flatMap(([name, value]) => [
    '--env',
    masksIn(value)[0] === value ? name : `${name}=${value}`,
  ]);
  return [...env, ...(target.cwd === undefined ? [] : ['--cwd', target.cwd]), '--', target.command, ...target.args];
}

function requestWords(method: string, params: string): string[] {
  const { name, uri, arguments: args = '{}', ...rest } = Object.fromEntries(entriesAt(params));
  const asTask = method === 'tools/call' && rest.task === '{}';
  if (asTask) delete rest.task;
  const subject = asString(parseJson(name ?? uri));
  const subcommand = Object.hasOwn(SUBCOMMANDS, method) ? SUBCOMMANDS[method] : undefined;
  const pairs = entriesAt(args).map(([key, value]) => [key, asString(parseJson(value))]);
  // A name that starts with a dash would be read as one of Wirebench's flags.
  const awkward =
    method === 'prompts/get' && pairs.some(([key = '', value]) => /^-|=|^$/.test(key) || value === undefined);
  if (!subcommand || !subject || subject.startsWith('-') || awkward || Object.keys(rest).length > 0)
    return ['send', method, '--params', params];
  if (method === 'tools/call') return [subcommand, subject, '--args', args, ...(asTask ? ['--task'] : [])];
  return [subcommand, subject, ...pairs.map((pair) => pair.join('='))];
}

export interface Copied {
  target: Target;
  revision: string;
  method: string;
  params: string;
  frame: string;
  headers: Header[];
}

export function copiesOf({ target, revision, method, params, frame, headers }: Copied): Copies {
  const line = (words: string[]) => words.map(word).join(' ');
  const command = line(['wirebench', ...requestWords(method, params), '--protocol', revision, ...targetWords(target)]);
  if (target.transport === 'stdio') return { frame, command };
  const all: Header[] = [
    ['Content-Type', 'application/json'],
    ['Accept', 'application/json, text/event-stream'],
    ...headers,
    ...target.headers,
  ];
  // To curl, "Name:" removes a header and "Name;" sends it empty.
  // Of two with one name the later was sent, where curl would send both.
  const flags = [...new Map(all.map((header) => [header[0].toLowerCase(), header])).values()].flatMap(
    ([name, value]) => ['-H', value === '' ? `${name};` : `${name}: ${value}`],
  );
  return {
    frame,
    command,
    curl: line(['curl', '-sSN', '--globoff', ...flags, '--data-raw', frame, '--url', target.url]),
  };
}

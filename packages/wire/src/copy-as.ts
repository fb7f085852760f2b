// One request as text to paste elsewhere. Everything here is already masked; a secret's mask becomes a shell variable.
import { aroundMasks, labelOfMask, masksIn } from './masks.ts';
import type { Header, Target } from './events.ts';
import { entriesAt } from './json/spans.ts';
import { asString, parseJson } from './json/values.ts';
import { pastableWord } from './shell.ts';

export interface Copies {
  frame: string;
  command: string;
  /** Only for a server over HTTP. */
  curl?: string;
}

const SUBCOMMANDS: Record<string, string> = { 'tools/call': 'call', 'prompts/get': 'prompt', 'resources/read': 'read' };

const USUAL_HEADERS: Header[] = [
  ['Content-Type', 'application/json'],
  ['Accept', 'application/json, text/event-stream'],
];

/** No program can be given these in an argument. In JSON they are escapes. */
const UNPASSABLE = /[\0\p{Cs}]/u;

const variableOf = (mask: string) => `"$${(labelOfMask(mask) ?? 'secret').toUpperCase().replace(/\W|^\d/g, '_')}"`;

/** Only a mask among `secrets` becomes a variable. Otherwise a server could name any variable, and be sent its value. */
function word(text: string, secrets: string[] = masksIn(text)): string {
  const masks = masksIn(text);
  const parts = aroundMasks(text).map((part, at) => {
    const mask = masks[at] ?? '';
    return secrets.includes(mask)
      ? (part && pastableWord(part)) + variableOf(mask)
      : part + mask && pastableWord(part + mask);
  });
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
    method === 'prompts/get' &&
    pairs.some(([key = '', value]) => /^-|=|^$/.test(key) || value === undefined || UNPASSABLE.test(key + value));
  if (
    !subcommand ||
    !subject ||
    subject.startsWith('-') ||
    UNPASSABLE.test(subject) ||
    awkward ||
    Object.keys(rest).length > 0
  )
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
  /** The masks in the request and its headers that stand for secrets. All of the target's do. */
  secrets: string[];
  /** The headers of a sign-in, which curl needs and Wirebench has stored. */
  credentials: Header[];
}

export function copiesOf({ target, revision, method, params, frame, headers, secrets, credentials }: Copied): Copies {
  const ofRequest = (text: string) => word(text, secrets);
  const ofTarget = (text: string) => word(text);
  const command = [
    ...['wirebench', ...requestWords(method, params), '--protocol', revision].map(ofRequest),
    ...targetWords(target).map(ofTarget),
  ].join(' ');
  if (target.transport === 'stdio') return { frame, command };
  // To curl, "Name:" removes a header and "Name;" sends it empty.
  const flagsOf = (list: Header[], quote: (text: string) => string) =>
    list.map(
      ([name, value]) => [name.toLowerCase(), `-H ${quote(value === '' ? `${name};` : `${name}: ${value}`)}`] as const,
    );
  // Of two with one name the later was sent, where curl would send both.
  const flags = new Map([
    ...flagsOf([...USUAL_HEADERS, ...headers], ofRequest),
    ...flagsOf([...credentials, ...target.headers], ofTarget),
  ]).values();
  const curl = ['curl -sSN --globoff', ...flags, '--data-raw', ofRequest(frame), '--url', ofTarget(target.url)];
  return { frame, command, curl: curl.join(' ') };
}

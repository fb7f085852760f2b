// An entry's command or URL, in any host's spelling.
import {
  asArray,
  asObject,
  asString,
  type Header,
  isHeaderName,
  isObject,
  type JsonObject,
  type Target,
  webUrl,
} from '@wirebench/wire';
import { parse as parseEnv } from 'dotenv';
import { withHome } from '../recording/home.ts';
import { isSecretName } from '../recording/secret-names.ts';
import { Refusal } from '../refusal.ts';
import { readTextFile } from './config-text.ts';
import type { ConfigEntry } from './config.ts';
import { splitWords } from './target-line.ts';
import { isUnfilled, type Variables } from './variables.ts';

/** People write ports and switches without quotes. */
export function textOf(value: unknown, field: string): string {
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  if (typeof value !== 'string') throw new Refusal(`"${field}" must be text in quotes.`);
  if (value.includes('\0')) throw new Refusal(`"${field}" holds a NUL character.`);
  if (/^[A-Za-z]:[\b\f\n\r\t]/.test(value))
    throw new Refusal(`"${field}" is a Windows path whose backslashes must each be written twice.`);
  return value;
}

function pairsOf(value: unknown, field: string, wanted: (name: string) => boolean): Header[] {
  if (value != null && !isObject(value)) throw new Refusal(`"${field}" must be an object of names and values.`);
  return Object.entries(asObject(value))
    .filter(([name, each]) => each !== null && wanted(name))
    .map(([name, each]) => [name, textOf(each, `${field}.${name}`)]);
}

function envFile(named: unknown, { host }: ConfigEntry, variables: Variables): Header[] {
  const { purpose } = variables.options;
  // A saved server keeps its `envFile` through an edit.
  if (named == null || (purpose === 'edit' && host === 'wirebench')) return [];
  const path = variables.path(textOf(named, 'envFile'));
  if (purpose === 'show') variables.notes.add(`Reads ${path} when it starts.`);
  if (purpose === 'show' || isUnfilled(path)) return [];
  // Node 20's own parseEnv takes a line of spaces, or one without a =, into the next name.
  return Object.entries(parseEnv(readTextFile(path)));
}

/** Cursor takes a whole command line in `command`. A path, which may have spaces in it, stays whole. */
export const commandWords = (command: string, { host }: ConfigEntry): string[] =>
  host === 'cursor' && /^[\w.-]+ /.test(command) ? splitWords(command, true) : [command];

function stdioTarget(outer: JsonObject, entry: ConfigEntry, variables: Variables): Target {
  // Zed once nested these under `command`.
  const raw = isObject(outer.command) ? { ...outer, ...outer.command, command: outer.command.path } : outer;
  const { machine, replaced } = variables.options;
  const word = (value: unknown, field: string) => {
    const text = textOf(value, field);
    return variables.fill(entry.host === 'vscode' ? withHome(text, machine.home) : text);
  };
  if (raw.args != null && !Array.isArray(raw.args))
    throw new Refusal('"args" must be a list, with each argument in quotes of its own.');
  const [program, ...before] = commandWords(textOf(raw.command, 'command').trim(), entry);
  const command = word(program ?? '', 'command');
  const args = [...before, ...asArray(raw.args)].map((each, index) => word(each, `args[${index}]`));
  const wanted = (name: string) => !replaced?.has(name);
  const passed = asArray(raw.env_vars).flatMap((each): Header[] => {
    const name = textOf(asObject(each).name ?? each, 'env_vars');
    const value = wanted(name) ? variables.environment(name, { optional: true }) : undefined;
    return value === undefined ? [] : [[name, variables.whole(value)]];
  });
  const own = pairsOf(raw.env, 'env', wanted).map(([name, value]): Header => [name, variables.fill(value, name)]);
  const env = Object.fromEntries([...passed, ...envFile(raw.envFile, entry, variables), ...own]);
  if (Object.keys(env).some((name) => !/^[^=\0]+$/.test(name)))
    throw new Refusal('The name of a variable in "env" is empty or has a "=" in it.');
  const cwd = raw.cwd == null || raw.cwd === '' ? entry.project : variables.path(textOf(raw.cwd, 'cwd'));
  return { transport: 'stdio', command, args, env, cwd };
}

/** Codex names the variables that hold its headers. */
function headersFromEnvironment(raw: JsonObject, variables: Variables, wanted: (name: string) => boolean): Header[] {
  const named = pairsOf(raw.env_http_headers, 'env_http_headers', wanted).flatMap(([name, variable]): Header[] => {
    const value = variables.environment(variable, { optional: true, secret: isSecretName(name) });
    return value === undefined ? [] : [[name, variables.whole(value)]];
  });
  const variable = asString(raw.bearer_token_env_var);
  if (!wanted('Authorization')) return named;
  const token = variable ? variables.environment(variable, { secret: true }) : asString(raw.bearer_token);
  return token === undefined ? named : [['Authorization', variables.whole(`Bearer ${token}`)], ...named];
}

function httpTarget(raw: JsonObject, kind: string | undefined, { host }: ConfigEntry, variables: Variables): Target {
  const url = variables.fill(textOf(raw.httpUrl ?? raw.serverUrl ?? raw.url, 'url').trim());
  const wanted = (name: string) => !variables.options.replaced?.has(name.toLowerCase());
  const own = pairsOf(raw.headers ?? raw.http_headers, 'headers', wanted).map(
    ([name, value]): Header => [name, variables.fill(value, name)],
  );
  // VS Code falls back to HTTP+SSE even when it is told "http".
  const streamable = raw.httpUrl != null || host === 'zed' || host === 'codex' || (kind && host !== 'vscode');
  const only = kind === 'sse' ? 'sse' : streamable ? 'streamable' : undefined;
  return { transport: 'http', url, headers: [...own, ...headersFromEnvironment(raw, variables, wanted)], only };
}

export function entryTarget(raw: JsonObject, entry: ConfigEntry, variables: Variables): Target {
  const type = asString(raw.type ?? raw.transportType ?? asObject(raw.transport).type ?? raw.transport);
  const kind = type
    ?.trim()
    .toLowerCase()
    .replace(/^streamable[-_]?(http)?$/, 'http')
    .replace(/^local$/, 'stdio');
  if (kind && !['stdio', 'http', 'sse'].includes(kind))
    throw new Refusal(`Its type is "${type}". Wirebench connects over stdio, http and sse.`);
  const hasUrl = Boolean(raw.httpUrl ?? raw.serverUrl ?? raw.url);
  if (raw.command && (kind === 'stdio' || !hasUrl)) return stdioTarget(raw, entry, variables);
  if (raw.command && !kind) throw new Refusal('It has both a "command" and a "url". Remove one, or add a "type".');
  if (hasUrl) return httpTarget(raw, kind === 'stdio' ? undefined : kind, entry, variables);
  throw new Refusal(
    entry.host === 'zed'
      ? 'A Zed extension supplies its command, so the settings do not say how to start it.'
      : 'It has neither a "command" nor a "url".',
  );
}

/** Refuses what could not be sent. No value is repeated, since it may be a credential. */
export function checkTarget(target: Target): void {
  if (target.transport === 'stdio') {
    if (target.command.trim() === '') throw new Refusal('Its command is empty.');
    return;
  }
  if (!isUnfilled(target.url) && !target.url.includes('${file:') && !webUrl(target.url))
    throw new Refusal('Its URL must start with http:// or https://.');
  for (const [name, value] of target.headers) {
    if (!isHeaderName(name)) throw new Refusal('A header’s name is empty, or has a space, a colon or the like in it.');
    if (/[^\0\t\x20-\x7e]/.test(value))
      throw new Refusal(`The value of the header ${name} holds a line break or a character outside ASCII.`);
  }
}

// Writes a server's entry as it must be for its host to reach it through a tap. Variables stay as they are written.
import { createHash } from 'node:crypto';
import {
  asArray,
  asObject,
  type Header,
  isObject,
  type JsonObject,
  SHORTEST_SECRET,
  pastableLine,
  type TapSnippet,
  type Target,
  webUrl,
} from '@wirebench/wire';
import { stringify as toToml } from 'smol-toml';
import { type Hide, hideInTarget } from '../recording/target-secrets.ts';
import { Refusal } from '../refusal.ts';
import type { ConfigEntry } from '../servers/config.ts';
import { commandWords } from '../servers/entry-target.ts';
import { savedFile } from '../servers/saved.ts';
import { startsTap } from './tap-command.ts';

const FIRST_PORT = 7400;
const PORTS = 500;
const URL_MEMBERS = ['httpUrl', 'serverUrl', 'url'];

const ORIGIN = /^(https?:\/\/)([^/?#]*@)?([^/?#]*)/i;

/** A URL, which may hold masks or variables, with the scheme, host and port of another. */
export function withHostOf(url: string, other: string): string {
  const [, scheme = '', , host = ''] = ORIGIN.exec(other) ?? [];
  return url.replace(ORIGIN, (_, __, user: string = '') => scheme + user + host);
}

/** Each text in a value, with the name of the member that holds it. */
function textsIn(value: unknown, name = ''): Header[] {
  if (typeof value !== 'object' || value === null) return [[name, String(value)]];
  return Object.entries(value).flatMap(([key, each]) => textsIn(each, Array.isArray(value) ? name : key));
}

/** Masks what is secret in an entry's words, and tells whether anything else in the entry is. */
function concealing({ raw, host }: ConfigEntry) {
  const isVariable = (text: string) =>
    /^\$\{(\w+:)?\w[\w.-]*\}$/.test(text) || (host === 'gemini' && /^\$\w+$/.test(text));
  const found = new Set<string>();
  const hide: Hide = (_, value) => {
    if (value === '' || isVariable(value)) return value;
    found.add(value);
    return '[masked]';
  };
  hideInTarget({ transport: 'http', url: '', headers: textsIn(raw) }, hide, (text) => text);
  const everywhere = (text: string) =>
    [...found].reduce(
      (rest, value) => (value.length < SHORTEST_SECRET ? rest : rest.replaceAll(value, '[masked]')),
      text,
    );
  return {
    words(args: string[]): string[] {
      const hidden = hideInTarget({ transport: 'stdio', command: '', args, env: {} }, hide, everywhere);
      return hidden.transport === 'stdio' ? hidden.args : [];
    },
    hasSecrets: () => found.size > 0,
  };
}

function written(entry: ConfigEntry, changes: JsonObject, whole: JsonObject | undefined): Omit<TapSnippet, 'run'> {
  const nested = whole && entry.at.reduceRight<JsonObject>((inner, key) => ({ [key]: inner }), whole);
  const json = JSON.stringify(nested ?? changes, null, 2);
  const members = json.slice('{\n'.length, -'\n}'.length).replace(/^ {2}/gm, '');
  const text = entry.host === 'codex' ? toToml(nested ?? changes).trim() : nested ? json : members;
  return { text, kind: nested ? 'entry' : 'members', file: entry.file, masked: text.includes('[masked]') };
}

/**
 * `tap` is the command line of `wirebench tap`, with absolute paths; `target` is the entry as it is listed.
 * An entry with a secret is never written out whole, so that pasting cannot put a mask in its place.
 */
export function tapSnippet(entry: ConfigEntry, target: Target, tap: string[]): TapSnippet {
  const { name, variant, file, host } = entry;
  const raw = asObject(entry.raw);
  const byName = [
    ...(file === savedFile() ? [] : ['--config', file ?? '', ...(host ? ['--config-format', host] : [])]),
    ...(name ? ['--server', variant ? `${name} (${variant})` : name] : []),
  ];
  const isHosts = host !== 'wirebench' && host !== 'registry';
  if (!isHosts && file === undefined) throw new Refusal('Save this server first, so that a tap can find it by name.');
  const fresh = (server: object): TapSnippet => ({
    text: JSON.stringify({ mcpServers: { [name || 'server']: server } }, null, 2),
    kind: 'new',
    masked: false,
  });
  const secrets = concealing(entry);
  const changed = (changes: JsonObject) =>
    written(entry, changes, secrets.hasSecrets() ? undefined : { ...raw, ...changes });

  if (target.transport === 'stdio') {
    const [command, ...before] = tap;
    if (startsTap(target)) throw new Refusal('This server is already tapped.');
    if (!isHosts) return fresh({ command, args: [...before, ...byName] });
    // Zed once nested these under `command`.
    const nested = isObject(raw.command) ? raw.command : undefined;
    const own = [
      ...commandWords(String(nested?.path ?? raw.command).trim(), entry),
      ...asArray((nested ?? raw).args).map(String),
    ];
    const args = [...before, '--', ...secrets.words(own)];
    if (!nested) return changed({ command, args });
    return written(
      entry,
      { path: command, args },
      secrets.hasSecrets() ? undefined : { ...raw, command: { ...nested, path: command, args } },
    );
  }

  // The same server gets the same port each time, since the host's config names it.
  const port = FIRST_PORT + (createHash('sha256').update(target.url).digest().readUInt16BE() % PORTS);
  const member = URL_MEMBERS.find((key) => raw[key] != null) ?? 'url';
  const own = `http://127.0.0.1:${port}`;
  if (!isHosts) {
    const url = own + (webUrl(target.url)?.pathname ?? '');
    const run = pastableLine([...tap, ...byName, '--port', String(port)]);
    return { run, ...fresh({ type: target.only === 'sse' ? 'sse' : 'http', url }) };
  }
  // The host goes on sending its own credentials and query, so the tap needs neither.
  const [asWritten = ''] = secrets.words([String(raw[member]).trim()]);
  const snippet = changed({ [member]: withHostOf(ORIGIN.test(asWritten) ? asWritten : target.url, own) });
  const run = pastableLine([
    ...tap,
    '--url',
    target.url.replace(/(?<=\/\/)[^/?#]*@|[?#].*/gs, ''),
    '--port',
    String(port),
  ]);
  return { ...snippet, run, masked: snippet.masked || run.includes('[masked]') };
}

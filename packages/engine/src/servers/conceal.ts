// Takes the secrets out of a server, for the page and for the saved-servers file.
import {
  type Header,
  OAUTH_SECRETS,
  type ServerEntry,
  type ServerSpec,
  SHORTEST_SECRET,
  type Target,
} from '@wirebench/wire';
import { type Hide, hideInTarget } from '../recording/target-secrets.ts';

const FIRST_STAND_IN = 0x100000;
const STAND_INS = /([\u{100000}-\u{10fffd}])/gu;
/** The $ signs that would be read as part of a variable or a token. */
const DOLLARS = /(?<!\$)\$+(?=(\{(?=env:|secret:)|[\u{100000}-\u{10fffd}]))/gu;

export const mapTexts = (target: Target, change: (text: string) => string): Target =>
  target.transport === 'http'
    ? { ...target, url: change(target.url), headers: target.headers.map(([name, value]) => [name, change(value)]) }
    : {
        ...target,
        command: change(target.command),
        args: target.args.map(change),
        env: Object.fromEntries(Object.entries(target.env).map(([name, value]) => [name, change(value)])),
        cwd: target.cwd && change(target.cwd),
      };

const mapStrings = <T extends object>(object: T | undefined, change: (text: string, key: string) => string) =>
  object &&
  (Object.fromEntries(
    Object.entries(object).map(([key, value]) => [key, typeof value === 'string' ? change(value, key) : value]),
  ) as T);

/**
 * The server with `token(name, value)` in the place of each secret, once for each value, and its texts in the syntax
 * of a saved server. Putting the values back gives the same server. With `toRead`, a variable is only its <name>.
 */
export function conceal(spec: ServerSpec, token: Hide, toRead = false): ServerSpec {
  // While the search goes on, each token and variable is one private character, in which nothing can be found.
  const kept: string[] = [];
  const keep = (text: string) => String.fromCodePoint(FIRST_STAND_IN + kept.push(text) - 1);
  const standsFor = (char: string) => kept[(char.codePointAt(0) ?? 0) - FIRST_STAND_IN] ?? char;
  const tokens = new Map<string, string>();
  const hide: Hide = (name, text) =>
    text
      .split(STAND_INS)
      .map((value, index) => {
        if (index % 2 === 1 || value === '') return value;
        const standIn = tokens.get(value) ?? keep(token(name.replace(/^-+/, '').replace(/[^\w.-]/g, '_'), value));
        tokens.set(value, standIn);
        return standIn;
      })
      .join('');
  const hideAll = (text: string, secrets: Header[]) =>
    secrets
      .toSorted((a, b) => b[1].length - a[1].length)
      .reduce((rest, [name, value]) => rest.replaceAll(value, () => hide(name, value)), text);

  const placed = (text: string) =>
    hideAll(
      text.replace(/\0\{(\w+):([^}]*)\}|[\u{100000}-\u{10fffd}]/gu, (all, kind?: string, name?: string) =>
        keep(!kind ? all : toRead ? `<${name}>` : `\${${kind}:${name}}`),
      ),
      (spec.secrets ?? [])
        .filter(({ value, within }) => value.length >= SHORTEST_SECRET || within === text)
        .map(({ name, value }) => [name, value]),
    );
  const target = mapTexts(spec.target, placed);
  const named: Header[] = [];
  hideInTarget(
    target,
    (name, value) => (value.length >= SHORTEST_SECRET && named.push([name, value]), value),
    (text) => text,
  );
  const finish = (text: string) =>
    hideAll(text, named)
      .replace(DOLLARS, (dollars, next: string) =>
        dollars.repeat(!toRead && (next === '{' || /^[$[]/.test(standsFor(next))) ? 2 : 1),
      )
      .replace(STAND_INS, standsFor);
  return {
    ...spec,
    secrets: undefined,
    target: hideInTarget(target, hide, finish),
    tls: mapStrings(spec.tls, (text) => finish(placed(text))),
    oauth: mapStrings(spec.oauth, (text, key) =>
      finish(OAUTH_SECRETS.some((secret) => secret === key) ? hide(key, placed(text)) : placed(text)),
    ),
  };
}

/** A server in the common `mcpServers` shape, without its client settings. */
export function entryOf({ target, protocol, timeoutMs, startupMs, tls, oauth }: ServerSpec): ServerEntry {
  const limits = { protocolVersion: protocol, requestTimeout: timeoutMs, connectionTimeout: startupMs };
  if (target.transport === 'stdio') {
    const { command, args, cwd, env } = target;
    return { command, args, cwd, env: Object.keys(env).length > 0 ? env : undefined, ...limits };
  }
  const headers = new Map<string, string>();
  for (const [name, value] of target.headers)
    headers.set(name, headers.has(name) ? `${headers.get(name)}, ${value}` : value);
  return {
    type: target.only === 'streamable' ? 'http' : target.only,
    url: target.url,
    headers: headers.size > 0 ? Object.fromEntries(headers) : undefined,
    tls,
    oauth,
    ...limits,
  };
}

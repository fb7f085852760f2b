// What an entry says beyond its target: revision, timeouts, certificates, sign-in and client settings.
import {
  asArray,
  asObject,
  asString,
  CLIENT_FEATURES,
  type ClientSettings,
  type ConnectOptions,
  compactJson,
  type Host,
  isObject,
  type JsonObject,
  LEGACY_REVISIONS,
  LONGEST_TIMER_MS,
  MODERN_REVISION,
  OAUTH_SHAPE,
  type OAuthSettings,
  parseJson,
  REVISIONS,
  type TlsFiles,
  wrongField,
} from '@wirebench/wire';
import { Refusal } from '../refusal.ts';
import { textOf } from './entry-target.ts';
import type { Variables } from './variables.ts';

const defined = <T extends object>(object: T): T | undefined => {
  const members = Object.entries(object).filter(([, value]) => value !== undefined);
  return members.length > 0 ? (Object.fromEntries(members) as T) : undefined;
};

/** Hosts take 0 to mean their default. */
function duration(raw: JsonObject, field: string, unitMs = 1): number | undefined {
  if (raw[field] == null) return undefined;
  const ms = Number(textOf(raw[field], field)) * unitMs;
  if (!(ms >= 0)) throw new Refusal(`"${field}" must be a number of ${unitMs === 1 ? 'milliseconds' : 'seconds'}.`);
  return Math.min(Math.ceil(ms), LONGEST_TIMER_MS) || undefined;
}

function revision({ protocolVersion, protocolEra }: JsonObject): string | undefined {
  if (protocolEra === 'modern') return MODERN_REVISION;
  if (protocolEra === 'legacy') return LEGACY_REVISIONS[0];
  if (protocolVersion == null || protocolVersion === 'auto') return undefined;
  const known = REVISIONS.find((each) => each === protocolVersion);
  if (!known) throw new Refusal(`"protocolVersion" must be auto or one of ${REVISIONS.join(', ')}.`);
  return known;
}

function tlsOf(tls: JsonObject, variables: Variables): TlsFiles | undefined {
  const path = (name: string) => (tls[name] ? variables.path(textOf(tls[name], `tls.${name}`)) : undefined);
  return defined({ ca: path('ca'), cert: path('cert'), key: path('key') });
}

function oauthOf(raw: JsonObject, variables: Variables): OAuthSettings | undefined {
  // Cursor has these under `auth`, and Codex has `scopes` beside the URL.
  const { CLIENT_ID, CLIENT_SECRET, scopes = raw.scopes } = asObject(raw.auth);
  const given: JsonObject = { clientId: CLIENT_ID, clientSecret: CLIENT_SECRET, scopes, ...asObject(raw.oauth) };
  if (typeof given.clientId === 'number') given.clientId = String(given.clientId);
  if (typeof given.scopes === 'string') given.scopes = given.scopes.split(/\s+/).filter(Boolean);
  const wrong = wrongField(OAUTH_SHAPE, given);
  if (wrong) throw new Refusal(`"oauth.${wrong}" is not a value that this setting takes.`);
  const members = Object.keys(OAUTH_SHAPE).map((name) => {
    const value = given[name];
    if (typeof value !== 'string') return [name, value];
    const text = textOf(value, `oauth.${name}`);
    return [
      name,
      text === '' ? undefined : name === 'privateKeyFile' ? variables.path(text) : variables.fill(text, name),
    ];
  });
  return defined(Object.fromEntries(members) as OAuthSettings);
}

/** An object, or its JSON in a string, which keeps every digit. */
function objectJson(value: unknown, field: string): string | undefined {
  if (value == null) return undefined;
  const text = asString(value) ?? JSON.stringify(value);
  if (!isObject(parseJson(text))) throw new Refusal(`"${field}" must be a JSON object.`);
  return text;
}

function settingsOf(raw: JsonObject): Partial<ClientSettings> | undefined {
  const { roots, capabilities, metadata } = raw;
  const metaPairs = asArray(metadata).map((pair): [string, unknown] => [
    textOf(asObject(pair).key, 'metadata.key'),
    asObject(pair).value,
  ]);
  return defined({
    roots: Array.isArray(roots)
      ? roots.map((root) => ({ uri: textOf(asObject(root).uri ?? root, 'roots'), name: asString(asObject(root).name) }))
      : undefined,
    features: Array.isArray(capabilities) ? CLIENT_FEATURES.filter((each) => capabilities.includes(each)) : undefined,
    extensions: objectJson(raw.extensions, 'extensions'),
    meta: objectJson(raw.meta ?? (metaPairs.length > 0 ? Object.fromEntries(metaPairs) : undefined), 'meta'),
    logLevel: asString(raw.logLevel),
  });
}

/** The members of an entry that hold these client settings; the reverse of `settingsOf`. */
export function settingsMembers(settings: Partial<ClientSettings>): JsonObject {
  const json = (text?: string) =>
    text && JSON.stringify(parseJson(text)) === compactJson(text) ? parseJson(text) : text;
  return {
    ...('roots' in settings && { roots: settings.roots }),
    ...('features' in settings && { capabilities: settings.features }),
    ...('extensions' in settings && { extensions: json(settings.extensions) }),
    ...('meta' in settings && { meta: json(settings.meta) }),
    ...('logLevel' in settings && { logLevel: settings.logLevel }),
  };
}

export function entryOptions(raw: JsonObject, host: Host | undefined, variables: Variables): ConnectOptions {
  // Other hosts have a `timeout` too, in seconds or in milliseconds as they see fit.
  const timeout = host === 'gemini' || host === 'claude-code' ? duration(raw, 'timeout') : undefined;
  const options = {
    protocol: revision(raw),
    timeoutMs: duration(raw, 'requestTimeout') ?? duration(raw, 'tool_timeout_sec', 1000) ?? timeout,
    startupMs:
      duration(raw, 'connectionTimeout') ??
      duration(raw, 'startup_timeout_sec', 1000) ??
      duration(raw, 'startup_timeout_ms'),
    tls: tlsOf(asObject(raw.tls), variables),
    oauth: oauthOf(raw, variables),
    settings: settingsOf(raw),
  };
  return defined(options) ?? {};
}

// Reads an endpoint and its key as people type and paste them. No message quotes the input, which may be a key.
import { type ModelEndpoint, type Provider, webUrl } from '@wirebench/wire';
import { Refusal } from '../refusal.ts';

/** What each library adds to the base URL, and so must not be in it. */
const ADDED: Record<Provider, RegExp> = {
  openai: /(\/chat\/completions)?\/*$/,
  anthropic: /(\/v1(\/messages)?)?\/*$/,
};

/** Loopback, the private IPv4 and IPv6 ranges, and names that only a local network resolves. */
const NEARBY =
  /^((127|10)(\.\d+){3}|(192\.168|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))(\.\d+){2}|0\.0\.0\.0|\[(::1|f[cd][\da-f]{2}:.*)\]|[\w-]+|.+\.(localhost|local|internal|lan|home\.arpa))$/;

function baseUrl(provider: Provider, typed: string): string {
  const url = webUrl(typed.trim());
  if (!url) throw new Refusal('The endpoint must be a URL that starts with http:// or https://.');
  if (url.username || url.password || url.search)
    throw new Refusal('The endpoint cannot have a user name, a password or a query. A key goes under Key.');
  return url.origin + url.pathname.replace(ADDED[provider], '');
}

export function typedEndpoint(provider: Provider, { url, model, maxTokens, textOnly }: ModelEndpoint): ModelEndpoint {
  const base = baseUrl(provider, url);
  if (model.trim() === '') throw new Refusal('Give the name of the model, as the endpoint spells it.');
  if (maxTokens !== undefined && !(Number.isSafeInteger(maxTokens) && maxTokens > 0))
    throw new Refusal('The reply limit must be a whole number of tokens above 0, or be left empty.');
  return { url: base, model: model.trim(), maxTokens, textOnly };
}

export function requireSafeForKey(url: string): void {
  const { protocol, hostname } = new URL(url);
  if (protocol === 'http:' && !NEARBY.test(hostname))
    throw new Refusal(`The key would cross the internet to ${hostname} unencrypted. Use https://.`);
}

export function typedKey(typed: string): string {
  const key = typed
    .trim()
    .replace(/^(["'])(.*)\1$/, '$2')
    .replace(/^Bearer\s+/i, '');
  if (/^[!-~]+$/.test(key)) return key;
  throw new Refusal('The key is empty, or has a space, a line break or a character outside ASCII. Copy it again.');
}

export const typedVariable = (typed: string): string => typed.trim().replace(/^(?:\$\{?|%)(\w+)[}%]?$/, '$1');

export function keyInVariable(name: string): string {
  const value = Object.hasOwn(process.env, name) ? process.env[name] : undefined;
  if (value?.trim()) return typedKey(value);
  const named = /^[A-Z][A-Z\d]*(_[A-Z\d]+)+$/.test(name) ? `The variable ${name}` : 'That variable';
  throw new Refusal(`${named} was not set when Wirebench started. Set it and start Wirebench again, or type the key.`);
}

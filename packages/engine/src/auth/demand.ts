import { asObject, asString, parseJson } from '@wirebench/wire';

/** What a `WWW-Authenticate` header asks for. */
export interface Demand {
  /** In lower case. */
  schemes: string[];
  error?: string;
  description?: string;
  scopes: string[];
  resourceMetadata?: string;
}

// A name with a value is a parameter; a word at the start of an item is a scheme.
const PART = /([^\s,="]+)(?:\s*=\s*(?:"((?:[^"\\]|\\.)*)"?|([^\s,]*)))?/g;

export const scopesIn = (text: string | undefined): string[] => text?.split(/\s+/).filter(Boolean) ?? [];

/** Reads every challenge in the header, where the SDK reads only a first one. Parameters count under Bearer and DPoP. */
export function readDemand(headers: Headers): Demand {
  const header = headers.get('www-authenticate') ?? '';
  const schemes: string[] = [];
  const params = new Map<string, string>();
  for (const { 1: word = '', 2: quoted, 3: bare, index } of header.matchAll(PART)) {
    const [name, value] = [word.toLowerCase(), quoted?.replace(/\\(.)/g, '$1') ?? bare];
    if (value === undefined) {
      if (index === 0 || header.slice(0, index).trimEnd().endsWith(',')) schemes.push(name);
    } else if (/^(bearer|dpop)$/.test(schemes.at(-1) ?? 'bearer') && !params.has(name)) params.set(name, value);
  }
  return {
    schemes,
    error: params.get('error'),
    description: params.get('error_description'),
    scopes: scopesIn(params.get('scope')),
    resourceMetadata: params.get('resource_metadata'),
  };
}

/** What the body of a refusal says, and its OAuth error code if it has one. */
export function readRefusal(body: string): { said: string; code?: string } {
  const { error, error_description: description } = asObject(parseJson(body));
  const code = asString(error);
  if (code) return { said: [code, asString(description)].filter(Boolean).join(': '), code };
  return { said: /^\s*</.test(body) ? 'an HTML page' : (asString(asObject(error).message) ?? body.trim()) };
}

/** The body speaks where the header does not: it may name the key that the server wants. */
export function describeDemand(status: number, { error, description, scopes }: Demand, body: string): string {
  const said = [error, description].filter(Boolean).join(': ') || readRefusal(body).said;
  return [`HTTP ${status}`, scopes.length > 0 && `scope ${scopes.join(' ')}`, said].filter(Boolean).join(', ');
}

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

export function describeDemand(status: number, { error, description, scopes }: Demand): string {
  const said = [error, description].filter(Boolean).join(': ');
  return [`HTTP ${status}`, scopes.length > 0 && `scope ${scopes.join(' ')}`, said].filter(Boolean).join(', ');
}

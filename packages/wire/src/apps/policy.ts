// From the domains that a server declares to the content security policy that its app runs under.
import { asObject } from '../json/values.ts';

export const DOMAIN_LISTS = ['connectDomains', 'resourceDomains', 'frameDomains', 'baseUriDomains'] as const;
export type DomainList = (typeof DOMAIN_LISTS)[number];
export type Domains = Record<DomainList, string[]>;

/** Far more than an app needs, and few enough for a header. */
const MOST_PER_LIST = 64;
const SOURCE =
  /^(?:(https?|wss?):\/\/)?(\*|(?:\*\.)?[a-z\d_-]+(?:\.[a-z\d_-]+)*)(?::(\d{1,5}|\*))?(\/[\w.~%@+=/-]*)?$/i;
/** An address, in any spelling, ends in a label that starts with a digit. */
const PUBLIC_NAME = /[^*]\.(?!(localhost|localdomain|local|internal|lan|home|corp|arpa|test)$)[a-z][a-z\d-]*$/;

export interface Source {
  /** As it goes into the policy. */
  text: string;
  /** Reached with TLS on its usual port, under a public name: no local server can answer for it. */
  public: boolean;
}

/** Only an origin, with or without a path, is a source: no keyword, bare scheme, space or separator passes. */
export function readSource(declared: unknown): Source | undefined {
  const match = typeof declared === 'string' && declared.length <= 300 ? SOURCE.exec(declared) : null;
  if (!match) return undefined;
  const [, given, name = '', port, path = ''] = match;
  const host = name.toLowerCase();
  const named = PUBLIC_NAME.test(host) && (port ?? '443') === '443';
  // A browser takes a missing scheme from the sandbox, whose own is http.
  const scheme = given?.toLowerCase() ?? (named ? 'https' : 'http');
  return {
    text: `${scheme}://${host}${port ? `:${port}` : ''}${path === '/' ? '' : path}`,
    public: named && (scheme === 'https' || scheme === 'wss'),
  };
}

/** What the person has agreed to for one app. */
export interface Grants {
  /** Sources that were `held`. */
  sources: string[];
  /** `eval`, and `blob:` and `data:` wherever a source can stand. The specification's policy has none of them. */
  relaxed: boolean;
}

export interface Policy {
  allowed: Domains;
  /** Declared, and left out until the person agrees: these could lead to this machine or its network. */
  held: string[];
  /** The start of each entry that is no origin, or is past the limit. */
  ignored: string[];
  directives: string[];
}

function directivesFor(allowed: Domains, relaxed: boolean): string[] {
  const local = relaxed ? ['blob:', 'data:'] : [];
  const resources = [...local, ...allowed.resourceDomains];
  const sources = {
    'default-src': [],
    'script-src': ["'unsafe-inline'", ...(relaxed ? ["'unsafe-eval'"] : []), ...resources],
    'style-src': ["'unsafe-inline'", ...resources],
    'img-src': ['data:', ...resources],
    'media-src': ['data:', ...resources],
    'font-src': resources,
    'connect-src': [...local, ...allowed.connectDomains],
    'frame-src': allowed.frameDomains,
    'object-src': [],
    'form-action': [],
    'base-uri': ["'self'", ...allowed.baseUriDomains],
  };
  return Object.entries(sources).map(([name, list]) => `${name} ${[...new Set(list)].join(' ') || "'none'"}`);
}

/** `csp` is the resource's `_meta.ui.csp`, and may be anything. */
export function policyFor(csp: unknown, grants: Grants): Policy {
  const allowed: Domains = { connectDomains: [], resourceDomains: [], frameDomains: [], baseUriDomains: [] };
  const held = new Set<string>();
  const ignored: string[] = [];
  for (const list of DOMAIN_LISTS) {
    const entries = [asObject(csp)[list] ?? []].flat();
    for (const entry of entries.slice(0, MOST_PER_LIST)) {
      const source = readSource(entry);
      if (!source) ignored.push(JSON.stringify(entry).slice(0, 100));
      // A framed page is under no policy of ours, so it could ask any server.
      else if ((source.public && list !== 'frameDomains') || grants.sources.includes(source.text))
        allowed[list].push(source.text);
      else held.add(source.text);
    }
    if (entries.length > MOST_PER_LIST) ignored.push(`all but the first ${MOST_PER_LIST} of ${list}`);
  }
  return { allowed, held: [...held], ignored, directives: directivesFor(allowed, grants.relaxed) };
}

import { eraOf, type Mark, MODERN_REVISION, type Side } from '@wirebench/wire';

/** A broken MUST, a broken SHOULD, and advice. */
export type Severity = Mark;

export interface Rule {
  id: string;
  severity: Severity;
  /** Whose fault it is. With `either`, it is that of the side which sent the frame. */
  side: Side | 'either';
  /** The first and the last revision that it applies to. Outside them, it is never reported. */
  since?: string;
  until?: string;
  /** The requirement, in a few words. */
  title: string;
  /** One sentence. */
  fix: string;
  /** A page of the specification, such as `server/tools#tool-names`, or a whole URL. */
  spec: string;
  /** The page in the legacy revisions, where that differs. */
  legacySpec?: string;
}

/** Rules by id, each of which takes its id from its key. */
export function defineRules<Id extends string>(rules: Record<Id, Omit<Rule, 'id'>>): Record<Id, Rule> {
  const entries = Object.entries<Omit<Rule, 'id'>>(rules).map(([id, rule]) => [id, { id, ...rule }]);
  return Object.fromEntries(entries) as Record<Id, Rule>;
}

export const appliesTo = ({ since, until }: Pick<Rule, 'since' | 'until'>, revision: string): boolean =>
  (since === undefined || revision >= since) && (until === undefined || revision <= until);

/** The legacy revisions after the first: one brought Streamable HTTP, and the next structured results. */
export const STREAMABLE = '2025-03-26';
export const STRUCTURED = '2025-06-18';
export const LAST_LEGACY = '2025-11-25';
/** The one revision that has JSON-RPC batches. */
export const BATCHING = '2025-03-26';

export const MODERN = { since: MODERN_REVISION } as const;
export const LEGACY = { until: LAST_LEGACY } as const;

/** Legacy revisions all link to the last of them, whose pages and headings are the fullest. */
export function specUrl(rule: Rule, revision: string = rule.until ?? MODERN_REVISION): string {
  const legacy = eraOf(revision) === 'legacy';
  const page = (legacy && rule.legacySpec) || rule.spec;
  if (page.startsWith('https://')) return page;
  return `https://modelcontextprotocol.io/specification/${legacy ? LAST_LEGACY : MODERN_REVISION}/${page}`;
}

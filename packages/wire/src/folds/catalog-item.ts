import { appHints } from '../apps/declarations.ts';
import { toolTokens } from '../host/tokens.ts';
import { asArray, asObject, asString, type JsonObject } from '../json/values.ts';
import { LISTS, type ListKind } from '../protocol.ts';

/** What a list shows of a tool, resource, template, prompt or skill. */
export interface Item {
  /** The name, URI or template; with a suffix where that is missing or repeated, so that it is unique in its list. */
  key: string;
  /** What a request names the item by, where that differs from `key`; empty if the server gave nothing. */
  name?: string;
  /** What to show in place of `key`: a skill's name, told apart from its namesakes. */
  label?: string;
  title?: string;
  description?: string;
  /** Argument names, for search. */
  args?: string;
  hints?: string[];
  icons?: unknown;
  /** What it costs a model to be offered this; 0 for all but the tools that a model is given. */
  tokens: number;
  change?: 'new' | 'changed';
}

const HINTS = Object.entries({
  readOnlyHint: 'read-only',
  destructiveHint: 'destructive',
  idempotentHint: 'idempotent',
  openWorldHint: 'open world',
});

function summarizeSkill({ uri, frontmatter, resources }: JsonObject): Item {
  const { name, description } = asObject(frontmatter);
  return {
    key: asString(uri) ?? '',
    label: asString(name) || undefined,
    description: asString(description),
    hints: resources === 'dynamic' ? ['dynamic'] : undefined,
    tokens: 0,
  };
}

export function summarize(kind: ListKind, value: unknown): Item {
  const entry = asObject(value);
  if (kind === 'skills') return summarizeSkill(entry);
  const annotations = asObject(entry.annotations);
  const hints = HINTS.filter(([hint]) => annotations[hint] === true).map(([, label]) => label);
  if (kind === 'tools') hints.push(...appHints(entry));
  const args =
    kind === 'tools'
      ? Object.keys(asObject(asObject(entry.inputSchema).properties))
      : asArray(entry.arguments).map((each) => asString(asObject(each).name));
  return {
    key: asString(entry[LISTS[kind].id]) ?? '',
    title:
      asString(entry.title) ??
      asString(annotations.title) ??
      (LISTS[kind].id === 'name' ? undefined : asString(entry.name)),
    description: asString(entry.description),
    args: args.join(' ') || undefined,
    hints: hints.length > 0 ? hints : undefined,
    icons: entry.icons,
    tokens: kind === 'tools' ? toolTokens(entry) : 0,
  };
}

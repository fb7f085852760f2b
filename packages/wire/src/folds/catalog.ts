import { eachChild, sliceOf, spanAt } from '../json/spans.ts';
import { asArray, asObject, asString, isObject, type JsonObject } from '../json/values.ts';
import { LIMITS } from '../limits.ts';
import type { Reply } from '../message.ts';
import { readableText } from '../payload.ts';
import { LIST_KINDS, LISTS, type ListKind, META, perList } from '../protocol.ts';
import type { Exchange, Step } from './exchanges.ts';

/** What a list shows of a tool, resource, template or prompt. */
export interface Item {
  /** The name, URI or template; with a suffix where that is missing or repeated, so that it is unique in its list. */
  key: string;
  /** What a request names the item by, where that differs from `key`; empty if the server gave nothing. */
  name?: string;
  title?: string;
  description?: string;
  /** Argument names, for search. */
  args?: string;
  hints?: string[];
  icons?: unknown;
  tokens: number;
  problem?: string;
  change?: 'new' | 'changed';
}

export interface Listing {
  items: Item[];
  /** Keys that the listing before this one had. */
  removed: string[];
  /** The reply that brought the latest page, or the error. */
  reply?: number;
  problem?: string;
  ttlMs?: unknown;
  cacheScope?: unknown;
}

/** From the reply to `server/discover` or `initialize`. */
export interface Identity {
  reply: number;
  info: JsonObject;
  capabilities: JsonObject;
  instructions?: string;
  supportedVersions?: unknown;
  ttlMs?: unknown;
  cacheScope?: unknown;
}

/** A rough figure for JSON and English; tokenizers differ. */
export const estimateTokens = (text: string): number => Math.ceil(text.length / 4);

const HINTS = {
  readOnlyHint: 'read-only',
  destructiveHint: 'destructive',
  idempotentHint: 'idempotent',
  openWorldHint: 'open world',
};

function problemOf(kind: ListKind, value: unknown): string | undefined {
  if (!isObject(value)) return 'This entry is not an object.';
  if (!asString(value[LISTS[kind].id])) return `This entry has no ${LISTS[kind].id}.`;
  if (kind !== 'tools') return undefined;
  if (!isObject(value.inputSchema)) return 'This tool has no inputSchema object.';
  return value.inputSchema.type === 'object' ? undefined : 'This tool’s inputSchema does not have "type": "object".';
}

function summarize(kind: ListKind, value: unknown, text: string): Item {
  const entry = asObject(value);
  const annotations = asObject(entry.annotations);
  const hints = Object.entries(HINTS).flatMap(([hint, label]) => (annotations[hint] === true ? label : []));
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
    tokens: estimateTokens(text),
    problem: problemOf(kind, value),
  };
}

/** The server's identity and its latest listing of each kind. */
export class Catalog {
  identity?: Identity;
  readonly listings = perList((): Listing => ({ items: [], removed: [] }));
  /** How often the server has said that a resource changed, by URI. */
  readonly updates = new Map<string, number>();
  version = 0;
  private readonly definitions = perList(() => new Map<string, string>());
  private readonly earlier = perList((): Map<string, string> | undefined => undefined);
  private readonly cursors = perList(() => new Set<unknown>());
  private readonly marks = perList(() => new Map<string, Item['change']>());

  /** An item's definition, as sent. */
  definition(kind: ListKind, key: string): string | undefined {
    return this.definitions[kind].get(key);
  }

  push({ event, message, exchange }: Step): void {
    const kind = exchange?.auto && LIST_KINDS.find((each) => LISTS[each].method === exchange.method);
    if (kind && event.type === 'failure' && event.kind !== 'stopped') {
      this.listings[kind].problem = `${LISTS[kind].method} failed: ${event.message}`;
      this.version++;
    }
    if (event.type !== 'frame' || event.from !== 'server' || !message) return;
    if (message.kind === 'notification' && message.method === 'notifications/resources/updated') {
      const uri = asString(message.params.uri) ?? '';
      this.updates.set(uri, (this.updates.get(uri) ?? 0) + 1);
    }
    // The person's own requests may ask for any page, or be wrong on purpose.
    if (!exchange?.auto || (message.kind !== 'result' && message.kind !== 'error')) return;
    if (kind) this.page(kind, exchange, message, readableText(event));
    else if (message.kind === 'result') this.identify(exchange.method, event.seq, message.result);
  }

  private identify(method: string, reply: number, result: JsonObject): void {
    if (method !== 'initialize' && !(method === 'server/discover' && result.supportedVersions)) return;
    const { supportedVersions, ttlMs, cacheScope } = result;
    const info = asObject(asObject(result._meta)[META.serverInfo] ?? result.serverInfo);
    this.identity = {
      reply,
      info,
      capabilities: asObject(result.capabilities),
      instructions: asString(result.instructions),
      supportedVersions,
      ttlMs,
      cacheScope,
    };
    this.version++;
  }

  private page(kind: ListKind, exchange: Exchange, message: Reply, text: string): void {
    const { method, field } = LISTS[kind];
    const listing = this.listings[kind];
    this.version++;
    if (!exchange.paged) {
      if (listing.reply) this.earlier[kind] = this.definitions[kind];
      this.definitions[kind] = new Map();
      this.cursors[kind].clear();
      Object.assign(listing, { items: [], removed: [], problem: undefined });
    }
    listing.reply = exchange.reply;
    if (message.kind === 'error') {
      listing.problem = `${method} failed: ${asString(message.error.message) ?? 'the error has no message'}`;
      return;
    }
    const { [field]: values, nextCursor, ttlMs, cacheScope } = message.result;
    Object.assign(listing, { ttlMs, cacheScope });
    const span = Array.isArray(values) ? spanAt(text, ['result', field]) : undefined;
    if (!span) listing.problem = `The reply to ${method} has no "${field}" array.`;
    const repeats = typeof nextCursor === 'string' && this.cursors[kind].has(nextCursor);
    for (const child of span ? eachChild(text, span) : [])
      this.add(kind, asArray(values)[Number(child.key)], sliceOf(text, child), repeats);
    if (repeats) listing.problem = repeatedCursor(method, nextCursor);
    this.cursors[kind].add(nextCursor);
    if (typeof nextCursor === 'string' && this.cursors[kind].size >= LIMITS.listPages)
      listing.problem = tooManyPages(method);
    if (typeof nextCursor !== 'string')
      listing.removed = [...(this.earlier[kind]?.keys() ?? [])].filter((key) => !this.definitions[kind].has(key));
  }

  private add(kind: ListKind, value: unknown, text: string, mayRepeat: boolean): void {
    const item = summarize(kind, value, text);
    const { items } = this.listings[kind];
    const definitions = this.definitions[kind];
    if (mayRepeat && definitions.get(item.key) === text) return;
    if (item.key === '' || definitions.has(item.key)) {
      item.problem ??= `An earlier entry has the same ${LISTS[kind].id}.`;
      item.name = item.key;
      item.key = `${item.key || 'entry'} #${items.length + 1}`;
    }
    // A mark outlasts later listings, since one change often brings several of them.
    const earlier = this.earlier[kind];
    if (earlier && earlier.get(item.key) !== text)
      this.marks[kind].set(item.key, earlier.has(item.key) ? 'changed' : 'new');
    item.change = this.marks[kind].get(item.key);
    definitions.set(item.key, text);
    items.push(item);
  }
}

export const repeatedCursor = (method: string, cursor: string): string =>
  `${method} repeated the cursor ${JSON.stringify(cursor.slice(0, 100))}, so Wirebench stopped there; the list may be incomplete.`;

export const tooManyPages = (method: string): string =>
  `${method} is past the limit of 10,000 pages, so Wirebench stopped there; the list is incomplete.`;

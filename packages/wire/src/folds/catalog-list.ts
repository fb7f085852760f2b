import { childrenAt, sliceOf } from '../json/spans.ts';
import { asArray, asString } from '../json/values.ts';
import { LIMITS } from '../limits.ts';
import type { Reply } from '../message.ts';
import { LISTS, type ListKind } from '../protocol.ts';
import { skillLabels } from '../skills/labels.ts';
import { type Item, summarize } from './catalog-item.ts';
import type { Exchange } from './exchanges.ts';

export interface Listing {
  items: Item[];
  /** The keys that went missing last, and have not come back. */
  removed: string[];
  /** The reply that brought the latest page, or the error. */
  reply?: number;
  problem?: string;
  ttlMs?: unknown;
  cacheScope?: unknown;
}

/** A definition's text is found in its page only when it is asked for, which spares a first listing a scan. */
type Entries = Map<string, { item: Item; text: () => string | undefined }>;

/** The pages of one listing, as far as they have come. */
interface Draft {
  conn: number;
  listing: Listing;
  entries: Entries;
  cursors: Set<string>;
  chars: number;
  /** How often each name has been listed. */
  names: Map<string, number>;
}

/** One kind of list. A new listing replaces the one on show only when it has ended, so no item blinks out between pages. */
export class CatalogList {
  listing: Listing = { items: [], removed: [] };
  /** The connection that was last asked for this list. */
  askedOn?: number;
  private shown: Entries = new Map();
  /** The last listing that came whole. Only against this can an item be called new or removed. */
  private whole?: { entries: Entries; removed: string[] };
  private draft?: Draft;

  constructor(private readonly kind: ListKind) {}

  definition(key: string): string | undefined {
    return this.shown.get(key)?.text();
  }

  page({ conn, paged, reply }: Exchange, message: Reply, text: string): void {
    const { method, field } = LISTS[this.kind];
    if (!paged)
      this.draft = {
        conn,
        listing: { items: [], removed: [] },
        entries: new Map(),
        cursors: new Set(),
        chars: 0,
        names: new Map(),
      };
    const { draft } = this;
    if (draft?.conn !== conn) return;
    const { listing, cursors } = draft;
    listing.reply = reply;
    if (message.kind === 'error')
      return this.finish(draft, `${method} failed: ${asString(message.error.message) ?? 'the error has no message'}`);
    const { [field]: values, nextCursor, ttlMs, cacheScope } = message.result;
    Object.assign(listing, { ttlMs, cacheScope });
    if (!Array.isArray(values)) listing.problem = `The reply to ${method} has no "${field}" array.`;
    const repeats = typeof nextCursor === 'string' && cursors.has(nextCursor);
    const textOf = itemTextsIn(text, field);
    for (const [index, value] of asArray(values).entries()) this.add(draft, value, textOf(index), repeats);
    if (typeof nextCursor === 'string') cursors.add(nextCursor);
    const tooLong = listPastLimit(method, cursors.size, (draft.chars += text.length));
    if (typeof nextCursor !== 'string') this.finish(draft, listing.problem);
    else if (repeats) this.finish(draft, repeatedCursor(method, nextCursor));
    else if (tooLong) this.finish(draft, tooLong);
    else if (this.listing.items.length === 0) this.show(draft);
  }

  /** A page never came. If Wirebench only stopped waiting, a whole listing on show stays as it is. */
  failed({ conn, failure }: Exchange): void {
    const draft = this.draft?.conn === conn ? this.draft : undefined;
    if (failure?.kind === 'stopped' && draft?.listing !== this.listing) return;
    const problem = `${LISTS[this.kind].method} failed: ${failure?.message}`;
    if (draft) this.finish(draft, problem);
    else this.listing.problem = problem;
  }

  /** The server no longer offers this list. */
  withdraw(): void {
    this.askedOn = this.draft = undefined;
    this.show({ listing: { items: [], removed: [...this.shown.keys()] }, entries: new Map() });
  }

  private show({ listing, entries }: Pick<Draft, 'listing' | 'entries'>): void {
    this.listing = listing;
    this.shown = entries;
  }

  private finish(draft: Draft, problem: string | undefined): void {
    const { listing, entries } = draft;
    this.draft = undefined;
    if (this.kind === 'skills') tellApart(listing.items);
    this.show(draft);
    listing.problem = problem;
    if (problem !== undefined) return;
    const missing = (keys: Iterable<string> = []) => [...keys].filter((key) => !entries.has(key));
    const removed = missing(this.whole?.entries.keys());
    listing.removed = removed.length > 0 ? removed : missing(this.whole?.removed);
    this.whole = { entries, removed: listing.removed };
  }

  private add(
    { listing, entries, names }: Draft,
    value: unknown,
    text: () => string | undefined,
    mayRepeat: boolean,
  ): void {
    const item = summarize(this.kind, value);
    const name = item.key;
    if (mayRepeat && entries.get(name)?.text() === text()) return;
    let nth = (names.get(name) ?? 0) + 1;
    if (name === '' || entries.has(name)) {
      // Numbered among its namesakes, so that the key holds when other entries come and go.
      const numbered = () => `${name || 'entry'} #${nth}`;
      while (entries.has(numbered())) nth++;
      item.name = name;
      item.key = numbered();
      item.tokens = 0;
    }
    names.set(name, nth);
    // A mark outlasts later listings, since one change often brings several of them.
    const earlier = this.whole?.entries.get(item.key);
    if (earlier) item.change = earlier.text() === text() ? earlier.item.change : 'changed';
    else if (this.whole) item.change = 'new';
    entries.set(item.key, { item, text });
    listing.items.push(item);
  }
}

function itemTextsIn(page: string, field: string) {
  let texts: string[] | undefined;
  return (index: number) => () =>
    (texts ??= childrenAt(page, ['result', field]).map((child) => sliceOf(page, child)))[index];
}

function tellApart(skills: Item[]): void {
  const labels = skillLabels(skills.map(({ key, label }) => ({ uri: key, name: label ?? key })));
  for (const [index, skill] of skills.entries()) skill.label = labels[index];
}

export const repeatedCursor = (method: string, cursor: string): string =>
  `${method} repeated the cursor ${JSON.stringify(cursor.slice(0, 100))}, so Wirebench stopped there; the list may be incomplete.`;

/** Why no further page is asked for after these. All of them are held at once, so together they may be as large as a frame. */
export function listPastLimit(method: string, pages: number, chars: number): string | undefined {
  const limit = pages >= LIMITS.listPages ? '10,000 pages' : chars > LIMITS.frameBytes && '256 MiB for all its pages';
  return limit
    ? `${method} is past the limit of ${limit}, so Wirebench stopped there; the list is incomplete.`
    : undefined;
}

import {
  asArray,
  asObject,
  asString,
  type JsonObject,
  LISTS,
  type ListKind,
  listKindOf,
  type Reply,
} from '@wirebench/wire';
import type { Entry, Seen, WholeList } from './group.ts';
import { quote } from './words.ts';

const NOUNS: Record<ListKind, string> = {
  tools: 'Tool',
  resources: 'Resource',
  templates: 'Resource template',
  prompts: 'Prompt',
  skills: 'Skill',
};

interface Draft extends WholeList {
  names: Map<string, number>;
  cursors: Set<unknown>;
  next?: unknown;
}

/** Joins the pages of each listing. Unlike the catalog, it also follows a tapped host's requests. */
export class Lists {
  /** Where the latest listing of each kind began. */
  readonly began = new Map<ListKind, { seq: number; conn: number }>();
  private readonly drafts = new Map<ListKind, Draft>();

  /** `cursor` is that of the request. */
  page(
    { event, message, exchange }: Seen<Reply>,
    cursor: unknown,
  ): { entries: Entry[]; whole?: WholeList } | undefined {
    const kind = exchange?.from === 'client' ? listKindOf(exchange.method) : undefined;
    if (!kind || message.kind !== 'result') return undefined;
    const { seq, conn } = event;
    const { field, id } = LISTS[kind];
    const { [field]: values, nextCursor } = message.result;
    const open = this.drafts.get(kind);
    const first = typeof cursor !== 'string';
    const follows = !first && open?.conn === conn && open.next === cursor;
    const draft: Draft = follows ? open : { kind, conn, entries: [], names: new Map(), cursors: new Set() };
    if (first) this.began.set(kind, { seq, conn });
    if (first || follows) this.drafts.delete(kind);
    // A page that leads back to an earlier one most likely repeats its entries.
    const loops = draft.cursors.has(nextCursor);
    const entries = asArray(values).flatMap((value, index): Entry[] => {
      const name = asString(asObject(value)[id]) ?? '';
      const nth = (draft.names.get(name) ?? 0) + 1;
      if (loops && nth > 1) return [];
      draft.names.set(name, nth);
      const key = name === '' || nth > 1 ? `${name || 'entry'} #${nth}` : name;
      const other = asString(asObject(value).name);
      const label = `${NOUNS[kind]} ${name || other ? quote(name || other) : `at ${field}[${index}]`}`;
      return [{ item: { kind, key }, name, label, value, seq, path: ['result', field, index] }];
    });
    if (loops || !(first || follows) || !Array.isArray(values)) return { entries };
    for (const entry of entries) draft.entries.push(entry);
    if (typeof nextCursor !== 'string') return { entries, whole: draft };
    draft.cursors.add(nextCursor);
    draft.next = nextCursor;
    this.drafts.set(kind, draft);
    return { entries };
  }
}

/** A filter may leave some pages empty. After this many in a row, the cursor has run past the list's end. */
export const ENDLESS_PAGES = 100;

export const isEmptyPage = (kind: ListKind, page: JsonObject): boolean => asArray(page[LISTS[kind].field]).length === 0;

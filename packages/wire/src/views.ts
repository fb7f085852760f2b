import type { EventMarks } from './api/findings.ts';
import type { Call } from './folds/call.ts';
import type { Identity, Item, Listing } from './folds/catalog.ts';
import type { Folds } from './folds/folds.ts';
import { StepsView } from './present/steps-view.ts';
import { LIST_KINDS, type ListKind, perList } from './protocol.ts';
import { SequenceView } from './sequence.ts';
import type { EventStore } from './store.ts';
import { createStories } from './story.ts';
import { TrafficView, type WindowPage, type WindowQuery, windowStart } from './traffic-view.ts';

export interface CatalogView {
  identity?: Identity;
  listings: Record<ListKind, Listing>;
}

/** More than a screen of any list. */
const GLIMPSE = 60;
const LARGE_CATALOG = 500;

/** The questions that a page can ask of one recording. Every answer is plain data. */
export function createViews(folds: Folds, store: EventStore, marks?: EventMarks) {
  const traffic = new TrafficView(folds, store, marks);
  const sequence = new SequenceView(folds, store);
  const steps = new StepsView(folds, store, sequence);
  return {
    rows: traffic.rows.bind(traffic),
    detail: traffic.detail.bind(traffic),
    sequence: sequence.arrows.bind(sequence),
    mermaid: sequence.mermaid.bind(sequence),
    steps: steps.around.bind(steps),
    told: steps.told.bind(steps),

    catalog: (_: object): CatalogView => ({ identity: folds.catalog.identity, listings: folds.catalog.listings }),

    /** The start of each list of a large catalog, to paint while the whole is on its way. */
    catalogStart(this: void, _: object): Record<ListKind, { items: Item[]; total: number }> | null {
      const { listings } = folds.catalog;
      if (LIST_KINDS.every((kind) => listings[kind].items.length < LARGE_CATALOG)) return null;
      return perList((kind) => ({ items: listings[kind].items.slice(0, GLIMPSE), total: listings[kind].items.length }));
    },

    hosts: (_: object) => ({ declared: folds.hosts.declared, variables: folds.hosts.variables }),

    definition: ({ kind, key }: { kind: ListKind; key: string }): string | null =>
      folds.catalog.definition(kind, key) ?? null,

    calls(this: void, query: WindowQuery): WindowPage<Call> {
      const { all } = folds.calls;
      const from = windowStart(query, all.length);
      return { from, rows: all.slice(from, from + query.count), total: all.length };
    },

    story: createStories(folds, store),
  };
}

export type Views = ReturnType<typeof createViews>;

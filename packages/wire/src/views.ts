import type { Call } from './folds/calls.ts';
import type { Identity, Listing } from './folds/catalog.ts';
import type { Folds } from './folds/folds.ts';
import type { ListKind } from './protocol.ts';
import { SequenceView } from './sequence.ts';
import { type EventRef, type EventStore, eventRef } from './store.ts';
import { TrafficView } from './traffic-view.ts';

export type RunSummary = Pick<Call, 'seq' | 't' | 'status' | 'name' | 'fork' | 'experiment'>;

/** The runs of one catalog item, with one of them in full. */
export interface Story {
  runs: RunSummary[];
  call?: Call;
  /** Every frame that `call` mentions. */
  frames: EventRef[];
}

export interface CatalogView {
  identity?: Identity;
  listings: Record<ListKind, Listing>;
}

/** Picks calls by method, and by name or by a URI template's literal parts. */
export interface Subject {
  method: string;
  name?: string;
  template?: string;
}

function fitsTemplate(template: string, uri: string): boolean {
  const [head = '', ...parts] = template.split(/\{[^}]*\}/);
  let at = uri.startsWith(head) ? head.length : -1;
  for (const part of parts) if (at >= 0) at = uri.includes(part, at) ? uri.indexOf(part, at) + part.length : -1;
  return at >= 0;
}

/** The questions that a page can ask of one recording. Every answer is plain data. */
export function createViews(folds: Folds, store: EventStore) {
  const traffic = new TrafficView(folds, store);
  const sequence = new SequenceView(folds, store);
  return {
    rows: traffic.rows.bind(traffic),
    detail: traffic.detail.bind(traffic),
    sequence: sequence.arrows.bind(sequence),
    mermaid: sequence.mermaid.bind(sequence),

    catalog: (_: object): CatalogView => ({ identity: folds.catalog.identity, listings: folds.catalog.listings }),

    definition: ({ kind, key }: { kind: ListKind; key: string }): string | null =>
      folds.catalog.definition(kind, key) ?? null,

    /** `run` names the call to give in full; without it, that is the latest that is not an experiment. */
    story({ subject, run }: { subject?: Subject; run?: number }): Story {
      const chosen = folds.calls.byRequest.get(run ?? 0);
      const { method, name, template }: Partial<Subject> = subject ?? { method: chosen?.method, name: chosen?.name };
      const calls = folds.calls.all.filter(
        (each) =>
          each.method === method &&
          (template === undefined ? each.name === name : fitsTemplate(template, each.name ?? '')),
      );
      const call = chosen && calls.includes(chosen) ? chosen : calls.findLast((each) => !each.experiment);
      const seqs = call
        ? [
            call.seq,
            call.request,
            call.reply,
            ...call.rounds.flatMap((round) => [round.request, round.asked, round.answer]),
          ]
        : [];
      return {
        runs: calls.map((each) => ({
          seq: each.seq,
          t: each.t,
          status: each.status,
          name: each.name,
          fork: each.fork,
          experiment: each.experiment,
        })),
        call,
        frames: [...new Set(seqs)].flatMap((seq) => (seq ? eventRef(store, seq) : [])),
      };
    },
  };
}

export type Views = ReturnType<typeof createViews>;

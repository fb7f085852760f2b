import type { Call, Round } from './folds/calls.ts';
import type { Folds } from './folds/folds.ts';
import { type EventRef, type EventStore, eventRef } from './store.ts';
import { fitsTemplate } from './uri-template.ts';

/** Picks calls by method, and by name or by a URI template's literal parts. */
export interface Subject {
  method: string;
  name?: string;
  template?: string;
}

export interface StoryQuery {
  subject?: Subject;
  /** The call to give in full, by any of its requests; without it, the latest that is not an experiment. */
  run?: number;
}

/** One of a subject's calls in full, with what surrounds it. */
export interface Story {
  call?: Call;
  /** Where the call's tree stands among the subject's runs, from 1, and the runs on either side. */
  position: { index: number; total: number; previous?: number; next?: number };
  /** The first call of the tree and all its branches, experiments included. */
  tree: Call[];
  /** The same round of the latest other run that answered it, if the call is waiting. */
  earlier?: Round;
  /** Every frame that is needed to tell the above. */
  frames: EventRef[];
}

export const rootOf = (call: Call): number => call.fork?.root ?? call.seq;

/** The frame with which the server replied to a branch's first request. */
export const firstReplyOf = (branch: Call): number | undefined =>
  branch.rounds[(branch.fork?.round ?? -1) + 1]?.asked ?? branch.reply;

export function storyOf(folds: Folds, store: EventStore, { subject, run }: StoryQuery): Story {
  const chosen = folds.calls.byRequest.get(run ?? 0);
  const { method, name, template }: Partial<Subject> = subject ?? { method: chosen?.method, name: chosen?.name };
  const fits = (each: Call) =>
    each.method === method && (template === undefined ? each.name === name : fitsTemplate(template, each.name ?? ''));
  const calls = folds.calls.all.filter(fits);
  // An app's own calls must not take the place of the result that shows it.
  const latest = calls.findLast((each) => !each.experiment && !each.byApp) ?? calls.findLast((each) => each.byApp);
  const call = chosen && fits(chosen) ? chosen : latest;
  if (!call) return { position: { index: 0, total: 0 }, tree: [], frames: [] };

  const runs = calls.filter((each) => !each.fork);
  const index = runs.findIndex(({ seq }) => seq === rootOf(call));
  const tree = calls.filter((each) => rootOf(each) === rootOf(call));
  const open = call.status === 'waiting' ? call.rounds.length - 1 : -1;
  const earlier = calls.findLast((each) => each !== call && !each.experiment && each.rounds[open]?.answer)?.rounds[
    open
  ];
  const seqs = [
    call.seq,
    ...call.rounds.flatMap((round) => [round.request, round.asked, round.answer]),
    // After the rounds, so that their frames keep their places as the call goes on.
    call.reply,
    earlier?.asked,
    earlier?.answer,
    ...tree.flatMap((each) => (each.fork ? [each.seq, each.experiment ? firstReplyOf(each) : undefined] : [])),
  ];
  return {
    call,
    position: { index: index + 1, total: runs.length, previous: runs[index - 1]?.seq, next: runs[index + 1]?.seq },
    tree,
    earlier,
    frames: [...new Set(seqs)].flatMap((seq) => (seq ? eventRef(store, seq) : [])),
  };
}

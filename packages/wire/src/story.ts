import type { Call, Round } from './folds/call.ts';
import type { Folds } from './folds/folds.ts';
import { addTo } from './maps.ts';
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

const rootOf = (call: Call): number => call.fork?.root ?? call.seq;

/** The frame with which the server replied to a branch's first request. */
export const firstReplyOf = (branch: Call): number | undefined =>
  branch.rounds[(branch.fork?.round ?? -1) + 1]?.asked ?? branch.reply;

const SUBJECTS_KEPT = 16;

/** One subject's calls. A story is asked for at every change, and a load makes very many calls. */
class SubjectCalls {
  readonly all: Call[] = [];
  /** Those that are no branch. */
  readonly runs: Call[] = [];
  /** By the `seq` of each run: its index in `runs`, and its branches. */
  readonly indexes = new Map<number, number>();
  readonly branches = new Map<number, Call[]>();
  private seen = 0;

  constructor(private readonly subject: Partial<Subject>) {}

  fits(call: Call): boolean {
    const { method, name, template } = this.subject;
    return (
      call.method === method && (template === undefined ? call.name === name : fitsTemplate(template, call.name ?? ''))
    );
  }

  /** An app's own calls must not take the place of the result that shows it. */
  get latest(): Call | undefined {
    return this.all.findLast((each) => !each.experiment && !each.byApp) ?? this.all.findLast((each) => each.byApp);
  }

  catchUp(calls: Call[]): void {
    for (const call of calls.slice(this.seen).filter((each) => this.fits(each))) {
      this.all.push(call);
      if (!call.fork) this.indexes.set(call.seq, this.runs.push(call) - 1);
      else addTo(this.branches, call.fork.root, call);
    }
    this.seen = calls.length;
  }
}

export function createStories(folds: Folds, store: EventStore): (query: StoryQuery) => Story {
  const subjects = new Map<string, SubjectCalls>();
  return ({ subject, run }) => {
    const chosen = folds.calls.byRequest.get(run ?? 0);
    const { method, name, template }: Partial<Subject> = subject ?? { method: chosen?.method, name: chosen?.name };
    const key = JSON.stringify([method, name, template]);
    if (!subjects.has(key) && subjects.size >= SUBJECTS_KEPT) subjects.clear();
    const calls = subjects.get(key) ?? new SubjectCalls({ method, name, template });
    subjects.set(key, calls);
    calls.catchUp(folds.calls.all);
    const call = chosen && calls.fits(chosen) ? chosen : calls.latest;
    return call ? storyOf(call, calls, store) : { position: { index: 0, total: 0 }, tree: [], frames: [] };
  };
}

function storyOf(call: Call, { all, runs, indexes, branches }: SubjectCalls, store: EventStore): Story {
  const index = indexes.get(rootOf(call)) ?? -1;
  const tree = [runs[index] ?? [], branches.get(rootOf(call)) ?? []].flat();
  const open = call.rounds.length - 1;
  const answered = (each: Call) => each !== call && !each.experiment && each.rounds[open]?.answer;
  const earlier = call.status === 'waiting' ? all.findLast(answered)?.rounds[open] : undefined;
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

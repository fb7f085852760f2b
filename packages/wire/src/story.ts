import { BranchTree, type Branches } from './branch-tree.ts';
import { type Call, firstRoundOf, type Round, rootOf, roundCount } from './folds/call.ts';
import type { Calls } from './folds/calls.ts';
import type { Folds } from './folds/folds.ts';
import { roundsOf } from './folds/lineage.ts';
import { type Paging, pageStart } from './paging.ts';
import { type EventRef, type EventStore, eventRef } from './store.ts';
import { fitsTemplate } from './uri-template.ts';

export const ROUNDS_A_PAGE = 20;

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
  /** The page of rounds with this index; without it, that of the first round that waits, or else the last. */
  round?: number | 'all';
  /** The page of branches with this index; without it, that of the call. */
  branch?: number;
}

/** One of a subject's calls, with what surrounds it. Its size does not grow with the rounds or the branches. */
export interface Story {
  /** Its `rounds` are one page of all that led to it, and so may be from before its fork. */
  call?: Call;
  rounds: Paging;
  /** Where the call's tree stands among the subject's runs, from 1, and the runs on either side. */
  position: { index: number; total: number; previous?: number; next?: number };
  branches: Branches;
  /** For each of those rounds, the latest experiment of each kind. */
  experiments: Call[];
  /** The same round of the latest other run that answered it, if the call is waiting. */
  earlier?: Round;
  /** Every frame that is needed to tell the above. */
  frames: EventRef[];
}

export const NO_STORY: Story = {
  rounds: { from: 0, total: 0 },
  position: { index: 0, total: 0 },
  branches: { from: 0, total: 0, rows: [] },
  experiments: [],
  frames: [],
};

/** The frame with which the server replied to a branch's first request. */
export const firstReplyOf = ({ rounds, reply }: Call): number | undefined => rounds[1]?.asked ?? reply;

/** Whether nobody has answered or dismissed it. */
export const isUnanswered = ({ answer, humanMs }: Round): boolean => answer === undefined && humanMs === undefined;

const SUBJECTS_KEPT = 16;

/** One subject's calls. A story is asked for at every change, and a load makes very many calls. */
class SubjectCalls {
  readonly all: Call[] = [];
  /** Those that are no branch. */
  readonly runs: Call[] = [];
  /** By the `seq` of each run: its index in `runs`, and its tree if it has branches. */
  readonly indexes = new Map<number, number>();
  readonly trees = new Map<number, BranchTree>();
  /** By the `asked` of their round, and then by kind. */
  readonly experiments = new Map<number, Map<string, Call>>();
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
      else this.addBranch(call);
    }
    this.seen = calls.length;
  }

  private addBranch(call: Call): void {
    const [root, asked = 0] = [this.runs[this.indexes.get(rootOf(call)) ?? -1], call.rounds[0]?.asked];
    if (!root) return;
    const tree = this.trees.get(root.seq) ?? new BranchTree(root);
    this.trees.set(root.seq, tree);
    if (!call.experiment) tree.add(call);
    else
      this.experiments.set(asked, (this.experiments.get(asked) ?? new Map<string, Call>()).set(call.experiment, call));
  }
}

export function createStories(folds: Folds, store: EventStore): (query: StoryQuery) => Story {
  const subjects = new Map<string, SubjectCalls>();
  return (query) => {
    const { subject, run } = query;
    const chosen = folds.calls.byRequest.get(run ?? 0);
    const { method, name, template }: Partial<Subject> = subject ?? { method: chosen?.method, name: chosen?.name };
    const key = JSON.stringify([method, name, template]);
    if (!subjects.has(key) && subjects.size >= SUBJECTS_KEPT) subjects.clear();
    const calls = subjects.get(key) ?? new SubjectCalls({ method, name, template });
    subjects.set(key, calls);
    calls.catchUp(folds.calls.all);
    const call = chosen && calls.fits(chosen) ? chosen : calls.latest;
    return call ? storyOf(call, query, calls, folds.calls, store) : NO_STORY;
  };
}

function pageOfRounds(calls: Calls, call: Call, wanted: StoryQuery['round']): { from: number; rounds: Round[] } {
  if (wanted === 'all') return { from: 0, rounds: roundsOf(calls, call) };
  const waiting = call.status === 'waiting' ? call.rounds.findIndex(isUnanswered) : -1;
  const index = wanted ?? (waiting < 0 ? Infinity : firstRoundOf(call) + waiting);
  const from = pageStart(index, ROUNDS_A_PAGE, roundCount(call));
  return { from, rounds: roundsOf(calls, call, from, from + ROUNDS_A_PAGE) };
}

function earlierRound(calls: Calls, call: Call, others: Call[]): Round | undefined {
  if (call.status !== 'waiting') return undefined;
  const open = roundCount(call) - 1;
  const answered = (each: Call) => open < firstRoundOf(each) || each.rounds[open - firstRoundOf(each)]?.answer;
  const other = others.findLast((each) => each !== call && !each.experiment && answered(each));
  return other && roundsOf(calls, other, open, open + 1)[0];
}

function storyOf(call: Call, query: StoryQuery, subject: SubjectCalls, calls: Calls, store: EventStore): Story {
  const { runs } = subject;
  const index = subject.indexes.get(rootOf(call)) ?? -1;
  const { from, rounds } = pageOfRounds(calls, call, query.round);
  const branches = subject.trees.get(rootOf(call))?.page(call, query.branch) ?? NO_STORY.branches;
  const experiments = rounds.flatMap(({ asked }) => [...(subject.experiments.get(asked)?.values() ?? [])]);
  const earlier = earlierRound(calls, call, subject.all);
  const seqs = [
    call.seq,
    ...rounds.flatMap((round) => [round.request, round.asked, round.answer]),
    // After the rounds, so that their frames keep their places as the call goes on.
    call.reply,
    earlier?.asked,
    earlier?.answer,
    ...branches.rows.map(({ seq, fork }) => fork && seq),
  ];
  return {
    call: { ...call, rounds },
    rounds: { from, total: roundCount(call) },
    position: { index: index + 1, total: runs.length, previous: runs[index - 1]?.seq, next: runs[index + 1]?.seq },
    branches,
    experiments,
    earlier,
    frames: [...new Set(seqs)].flatMap((seq) => (seq ? eventRef(store, seq) : [])),
  };
}

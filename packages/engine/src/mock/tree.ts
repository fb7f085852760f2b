// Every recorded run of one request, merged into a tree that branches by the answers given.
import {
  type Answers,
  type AskedBy,
  actionOf,
  answersIn,
  bisect,
  type Call,
  type Difference,
  parseJson,
  type Question,
  questionsIn,
  type Round,
  reduceRounds,
  requestStateIn,
  type Task,
  textAt,
} from '@wirebench/wire';
import { answersKey, mismatches } from './keys.ts';
import type { Requests } from './requests.ts';

/** What the server did next: its notifications, and then the frame that asked for input or ended the call. */
export interface Turn {
  /** The request that was being served. */
  request: number;
  notices: number[];
  frame: number;
  by?: AskedBy;
  keys?: string[];
  /** The task that the call had become by then. */
  task?: Task;
  /** The JSON text of the `requestState` that leads back to this turn. */
  state?: string;
}

/** A point in a call, reached by some answers. */
export class Point {
  readonly turns: Turn[] = [];
  readonly branches = new Map<string, Point>();
  /** Why a run got no further, for a point with no turn. */
  silence?: string;
  /** When each of the questions that still wait for a retry was served. */
  readonly waiting: number[] = [];
  private served = 0;

  /** In the order recorded, and then the last again and again. */
  nextTurn(): Turn | undefined {
    return this.turns[Math.min(this.served++, this.turns.length - 1)];
  }
}

export type Followed = { point: Point } | { point?: undefined; nearest?: Difference[] };

/** How far a call's rounds have led, and the frame that asked the last of them. */
interface Reached {
  point: Point;
  after: number;
  /** An experiment that only gave a known answer again. What the server did with that is not served. */
  repeatedBy?: Call;
}

/** An error that asks for a visit is followed by a retry with no answers. */
const VISITED = '[]';

export class Tree {
  readonly root = new Point();
  /** Where the next request starts, once a legacy client has been sent to visit a page. */
  afterVisit?: Point;
  private readonly byState = new Map<string | undefined, Map<Point, Turn>>();
  private readonly seen = new Set<number>();

  /** With `asTask`, a call that became a task of 2025-11-25 ends at the reply that gave the task. */
  constructor(
    private readonly requests: Requests,
    private readonly textOf: (seq: number) => string,
    seqs: number[],
    asTask: boolean,
  ) {
    const ordinary = seqs.filter((seq) => !requests.odd.has(seq));
    const own = new Set(ordinary.length > 0 ? ordinary : seqs);
    const reach = reduceRounds<Reached | undefined>(
      requests.calls,
      () => ({ point: this.root, after: 0 }),
      (reached, round, call) => reached && this.addRound(reached, round, call),
    );
    for (const seq of own) {
      const call = requests.calls.byRequest.get(seq);
      const polls = requests.calls.tasks.concerns(seq) && requests.exchanges.bySeq.get(seq)?.method !== 'tasks/result';
      if (!call || polls || (asTask && call.task?.form === 'legacy')) this.finish(this.root, seq, 0);
      else if (!call.fork || own.has(call.fork.root)) this.addEnd(reach(call), call);
    }
  }

  questionsOf({ frame, by = 'result', keys }: Turn): Question[] {
    return questionsIn(this.textOf(frame), by, keys);
  }

  /** The points whose question carried this state. A server may give none, or the same in every round. */
  pointsWith(state: string | undefined): [Point, Turn][] {
    const waited = ([point]: [Point, Turn]) => point.waiting.at(-1) ?? 0;
    return [...(this.byState.get(state) ?? [])].sort((a, b) => waited(b) - waited(a));
  }

  follow(from: Point, turn: Turn, answers: Answers): Followed {
    const questions = this.questionsOf(turn);
    const accepted = answers.length === questions.length && answers.every(([, each]) => actionOf(each) === 'accept');
    const key = turn.by === 'error' && accepted ? VISITED : answersKey(questions, answers);
    const exact = from.branches.get(key);
    if (exact) return { point: exact };
    // No two models give the same reply, nor two clients the same roots.
    const matters = ({ path: [index] }: Difference) => !/^(sampling|roots)$/.test(questions[Number(index)]?.kind ?? '');
    let nearest: Difference[] | undefined;
    for (const [recorded, point] of from.branches) {
      const found = mismatches(recorded, key).filter(matters);
      if (found.length === 0) return { point };
      if (found.length < (nearest?.length ?? Infinity)) nearest = found;
    }
    const named = ({ path: [index, ...rest], ...sides }: Difference) => {
      const question = questions[Number(index)]?.key;
      return { ...sides, path: question ? [question, ...rest] : rest };
    };
    return { nearest: nearest?.map(named) };
  }

  visited(from: Point): Point | undefined {
    return from.branches.get(VISITED);
  }

  /** Where a round's answer leads, if the mock goes on from there. */
  private addRound({ point, after, repeatedBy }: Reached, round: Round, call: Call): Reached | undefined {
    if (repeatedBy === call) return undefined;
    // The server did not wait for these.
    if ((round.by === 'push' || round.by === 'task') && (round.outlived || (!round.answer && call.reply)))
      return { point, after };
    const asked = this.textOf(round.asked);
    if (!this.seen.has(round.asked)) this.ask(point, round, asked, after, call.task);
    if (round.answer === undefined) return undefined;
    const answer = this.textOf(round.answer);
    // A retry with an altered state is a test of the server, and no branch of the call.
    if (round.by === 'result' && textAt(answer, ['params', 'requestState']) !== requestStateIn(asked)) return undefined;
    const key =
      round.by === 'error'
        ? VISITED
        : answersKey(questionsIn(asked, round.by, round.keys), answersIn(answer, round.by));
    const known = point.branches.get(key);
    const next = known ?? new Point();
    point.branches.set(key, next);
    return {
      point: next,
      after: round.asked,
      repeatedBy: known && call.experiment && round.answer === call.seq ? call : undefined,
    };
  }

  private addEnd(reached: Reached | undefined, call: Call): void {
    if (!reached || reached.repeatedBy === call) return;
    const { point, after } = reached;
    const { task, reply } = call;
    const request = task?.origin?.request ?? call.seq;
    if (!task) this.finish(point, call.request, after);
    else if (reply === undefined) point.silence = call.failure?.message ?? 'The recording ends before its task does.';
    else point.turns.push({ request, notices: this.noticesOf(request, after, reply), frame: reply, task });
  }

  private ask(
    point: Point,
    { by, request, asked: frame, keys }: Round,
    asked: string,
    after: number,
    task?: Task,
  ): void {
    // Written anew, as a client will write it.
    const state = JSON.stringify(
      by === 'result' ? (parseJson(requestStateIn(asked)) ?? undefined) : `wirebench-mock-${frame}`,
    );
    const turn = {
      request,
      notices: this.noticesOf(request, after, frame),
      frame,
      by,
      state,
      keys,
      task: by === 'task' ? task : undefined,
    };
    this.seen.add(frame);
    point.turns.push(turn);
    this.byState.set(turn.state, (this.byState.get(state) ?? new Map<Point, Turn>()).set(point, turn));
  }

  private finish(point: Point, request: number, after: number): void {
    const { reply, failure } = this.requests.exchanges.bySeq.get(request) ?? {};
    if (reply === undefined) point.silence = failure?.message ?? 'The recording ends first.';
    else if (!this.requests.misshapen.has(request))
      point.turns.push({ request, notices: this.noticesOf(request, after, reply), frame: reply });
  }

  private noticesOf(request: number, after: number, before: number): number[] {
    const all = this.requests.notices.get(request) ?? [];
    const from = (seq: number) => bisect(all.length, (index) => (all[index] ?? 0) >= seq);
    return all.slice(from(after + 1), from(before));
  }
}

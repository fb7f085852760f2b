// Where a replay has been in a tree of forks, so that a branch leaves the live call as it left the recorded one.
import { type Question, type SavedAnswer, type SentStep, type Trail, trailBack } from '@wirebench/wire';

/** A round that the live server asked in a result, and that can therefore be answered again. */
export interface LiveRound {
  request: number;
  questions: Question[];
}

/** How to send a step: from a live round, or else from the start. */
export interface Route {
  from?: LiveRound;
  answers: SavedAnswer[];
  /** The index of the first of those among all the call's answers. */
  first: number;
  /** For a call in a tree of forks, the point before each answer, and the one after the last. */
  points: Trail[];
}

export class ForkPoints {
  private readonly live = new Map<Trail, LiveRound>();
  /** The points that a call stopped short of, with its name. Another call would stop at the same place. */
  private readonly missed = new Map<Trail, string>();

  /** Or the name of the call that did not get as far as this step's fork. */
  routeOf({ answers, trail }: SentStep): Route | { missedBy: string } {
    if (!trail) return { answers, first: 0, points: [] };
    const points: Trail[] = [];
    for (const point of trailBack(trail)) {
      if (points.push(point) <= answers.length) continue;
      const missedBy = this.missed.get(point);
      if (missedBy !== undefined) {
        for (const each of points) this.missed.set(each, missedBy);
        return { missedBy };
      }
      if (this.live.has(point)) break;
    }
    const [start = trail, ...later] = points.reverse();
    return {
      from: this.live.get(start),
      answers: later.flatMap(({ answer }) => answer ?? []),
      first: start.count,
      points,
    };
  }

  /** The server asked this round once it had the first `given` of the call's answers. */
  reached({ first, points }: Route, given: number, round: LiveRound): void {
    const point = points[given - first];
    if (point) this.live.set(point, round);
  }

  /** A call has ended, and gave no answer from this index on. */
  ended({ first, points }: Route, unreached: number, name: string): void {
    for (const point of points.slice(unreached - first + 1)) this.missed.set(point, name);
  }
}

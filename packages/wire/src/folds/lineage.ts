// A branch holds only its own rounds. These read the earlier ones from the calls that it descends from.
import { type Call, firstRoundOf, type Round, roundCount } from './call.ts';
import type { Calls } from './calls.ts';

/** A call's rounds from the one before index `end` back to index `from`. */
function* backwards({ byRequest }: Calls, call: Call, from = 0, end = Infinity): Generator<Round> {
  let index = Math.min(end, roundCount(call)) - 1;
  for (let owner: Call | undefined = call; owner && index >= from; owner = owner.fork && byRequest.get(owner.fork.call))
    for (const first = firstRoundOf(owner); index >= Math.max(first, from); index--) {
      const round = owner.rounds[index - first];
      if (round) yield round;
    }
}

/** All the rounds that led to a call, those before its fork included, or a slice of them. */
export const roundsOf = (calls: Calls, call: Call, from?: number, end?: number): Round[] =>
  [...backwards(calls, call, from, end)].reverse();

/**
 * Gives a function that reduces all the rounds of a call. A round that branches share is stepped through once, so
 * all the calls of a tree together cost no more than its rounds.
 */
export function reduceRounds<State>(
  calls: Calls,
  start: (call: Call) => State,
  step: (state: State, round: Round, call: Call) => State,
): (call: Call) => State {
  const after = new Map<Round, State>();
  return (call) => {
    const todo: Round[] = [];
    let known: Round | undefined;
    for (const round of backwards(calls, call)) {
      if (after.has(round)) {
        known = round;
        break;
      }
      todo.push(round);
    }
    let state = known ? (after.get(known) as State) : start(call);
    for (const round of todo.reverse()) {
      state = step(state, round, call);
      if (calls.isForked(call)) after.set(round, state);
    }
    return state;
  };
}

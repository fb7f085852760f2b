import { asObject, asString, BoundedMap, type JsonObject } from '@wirebench/wire';
import { fingerprint } from './fingerprint.ts';

/** A host's request, as far as is needed to know its retry. */
export interface Attempt {
  seq: number;
  conn: number;
  /** The method, and the tool, prompt or resource. */
  subject: string;
  args: string;
}

interface OpenRound extends Attempt {
  state?: string;
  /** It asked in an error, so its retry carries nothing to tell it from a new call. */
  bare: boolean;
}

const stateIn = ({ requestState }: JsonObject) =>
  typeof requestState === 'string' ? fingerprint(requestState) : undefined;

// A host may build its retry afresh, with the keys in another order.
const sorted = (_: string, value: unknown) =>
  value === asObject(value)
    ? Object.fromEntries(Object.entries(asObject(value)).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

export const attemptOf = (conn: number, method: string, params: JsonObject): Omit<Attempt, 'seq'> => ({
  conn,
  subject: fingerprint(`${method} ${asString(params.name) ?? asString(params.uri)}`),
  args: fingerprint(JSON.stringify(params.arguments ?? {}, sorted)),
});

/** Works out which round a host's request answers: by `requestState`, else by a unique match, else not at all. */
export class RoundLinks {
  private readonly open = new BoundedMap<number, OpenRound>(1000);
  /** States that a retry has already brought back. One that comes again does not name a round by itself. */
  private readonly spent = new BoundedMap<string, true>(1000);

  /** `result` is absent where the server asked in an error. */
  asked(attempt: Attempt, result: JsonObject | undefined): void {
    this.open.set(attempt.seq, { ...attempt, state: result && stateIn(result), bare: !result });
  }

  /** The `seq` of the request that this one retries, if that is certain. */
  retried({ conn, subject, args }: Omit<Attempt, 'seq'>, params: JsonObject): number | undefined {
    const state = stateIn(params);
    const again = state !== undefined && this.spent.has(state);
    if (state !== undefined) this.spent.set(state, true);
    const bare = state === undefined && params.inputResponses === undefined;
    const alike = [...this.open.values()].filter((round) => round.subject === subject && round.bare === bare);
    const sameState = alike.filter((round) => state !== undefined && round.state === state);
    const candidates = sameState.length > 0 || again ? sameState : alike;
    const [match, rival] =
      sameState.length === 1 && !again
        ? sameState
        : candidates.filter((round) => round.args === args && round.conn === conn);
    if (!match || rival) return undefined;
    this.open.delete(match.seq);
    return match.seq;
  }
}

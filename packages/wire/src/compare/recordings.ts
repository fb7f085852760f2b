// Compares two recordings: their latest catalogs, and their calls.
import { type Difference, differences } from '../diff.ts';
import { type Call, callSubject } from '../folds/call.ts';
import type { Calls } from '../folds/calls.ts';
import { reduceRounds, roundsOf } from '../folds/lineage.ts';
import { addTo } from '../maps.ts';
import { withoutMaskNumbers } from '../masks.ts';
import { type Recorded, storedFrame } from '../store.ts';
import { askedIn, callDocument, type FrameTexts, paramsOf, roundsDocument } from './call-document.ts';
import { canonicalJson } from './canonical.ts';
import { catalogChanges, catalogGaps, snapshotOf } from './catalogs.ts';
import type { Change } from './change.ts';
import { hashOf } from './json-index.ts';
import type { PathPattern } from './path.ts';

export interface Comparison {
  catalog: Change[];
  /** What could not be compared in full, in words. */
  gaps: string[];
  calls: Change[];
  /** How many calls are the same on both sides. */
  sameCalls: number;
}

type Pause = () => Promise<void> | undefined;

/** Keeps no payload in memory. A rare collision pairs two other calls, whose differences are then shown. */
const digestOf = (sign: string) => (hashOf(sign) >>> 0) * 2 ** 21 + (hashOf(sign, sign.length) >>> 11);

/** The means to read the calls of one recording. */
interface Side {
  calls: Calls;
  text: FrameTexts;
  /** How many questions led to a call's end, and a digest of their answers. */
  answered(call: Call): { count: number; digest: number };
}

function sideOf(recording: Recorded): Side {
  const { calls } = recording.folds;
  const text: FrameTexts = (seq) => withoutMaskNumbers(storedFrame(recording, seq));
  const answered = reduceRounds(
    calls,
    () => ({ count: 0, digest: 0 }),
    (before, round) =>
      askedIn(round, text).reduce(
        ({ count, digest }, [, answer = 'null']) => ({
          count: count + 1,
          digest: digestOf(`${digest} ${canonicalJson(answer)}`),
        }),
        before,
      ),
  );
  return { calls, text, answered };
}

const withParams = (call: Call, { text }: Side) => `${call.method} ${canonicalJson(paramsOf(call, text))}`;
const withAnswers = (call: Call, side: Side) => `${withParams(call, side)} ${side.answered(call).digest}`;

/** From the surest sign that two calls are the same one to the weakest. Calls that share one are paired in order. */
const SIGNS: ((call: Call, side: Side) => string)[] = [withAnswers, withParams, callSubject];

/** For each call that has a partner, on either side, that partner. */
async function pairCalls(left: Side, right: Side, pause: Pause | undefined): Promise<Map<Call, Call>> {
  const partners = new Map<Call, Call>();
  const unpaired = ({ calls }: Side) => calls.all.filter((call) => !partners.has(call));
  for (const sign of SIGNS) {
    const [ours, theirs] = [unpaired(left), unpaired(right)];
    if (ours.length === 0 || theirs.length === 0) break;
    const waiting = new Map<number, Call[]>();
    // Both sides are read forwards, which a file does far faster.
    for (const call of theirs) {
      const key = digestOf(sign(call, right));
      addTo(waiting, key, call);
      await pause?.();
    }
    for (const calls of waiting.values()) calls.reverse();
    for (const call of ours) {
      const partner = waiting.get(digestOf(sign(call, left)))?.pop();
      if (partner) partners.set(call, partner).set(partner, call);
      await pause?.();
    }
  }
  return partners;
}

/** One call, and the side that it is on. */
type Run = [call: Call, side: Side];

function wholeDifferences(left: Run, right: Run, ignore: readonly PathPattern[]): Generator<Difference> {
  const whole = ([call, { calls, text }]: Run) => callDocument(call, text, roundsOf(calls, call));
  return differences(whole(left), whole(right), ignore);
}

/** Those from the forks on. What came before them is compared with the calls that the two branches left. */
function* branchDifferences(left: Run, right: Run, ignore: readonly PathPattern[]): Generator<Difference> {
  const own = ([call, { text }]: Run) => roundsDocument(call.rounds, text);
  const rest = ([call, { text }]: Run) => callDocument(call, text, []);
  const [call, side] = right;
  const earlier = side.answered(call).count - call.rounds.flatMap((round) => askedIn(round, side.text)).length;
  yield* differences(own(left), own(right), ignore, ['rounds'], earlier);
  yield* differences(rest(left), rest(right), ignore);
}

function faultOf({ status, failure }: Call): string | undefined {
  if (status.endsWith('error')) return 'ends in an error';
  return failure?.kind === 'transport' || failure?.kind === 'timeout' ? 'gets no reply' : undefined;
}

function changeOf(
  left: Run,
  right: Run,
  ignore: readonly PathPattern[],
  compare = wholeDifferences,
): Change | undefined {
  const find = () => compare(left, right, ignore);
  if (find().next().done) return undefined;
  const [[before], [after]] = [left, right];
  const fault = before.status === 'complete' && faultOf(after);
  return {
    of: 'calls',
    name: callSubject(after),
    change: 'changed',
    breaking: fault && withAnswers(...left) === withAnswers(...right) ? [`The same call now ${fault}.`] : [],
    differences: find,
    seq: { left: before.seq, right: after.seq },
  };
}

/** How the second of a recording's calls differs from the first, if it does. */
export function callChange(recording: Recorded, before: Call, after: Call): Change | undefined {
  const side = sideOf(recording);
  return changeOf([before, side], [after, side], []);
}

function alone(call: Call, { text }: Side, side: 'left' | 'right'): Change {
  return {
    of: 'calls',
    name: callSubject(call),
    change: side === 'left' ? 'removed' : 'added',
    breaking: [],
    differences: () => [{ path: ['params'], [side]: paramsOf(call, text) }],
    seq: { [side]: call.seq },
  };
}

/** `pause` is awaited between pieces of the work, so that a caller can let other things run. */
export async function compareRecordings(
  left: Recorded,
  right: Recorded,
  ignore: readonly PathPattern[] = [],
  pause?: Pause,
): Promise<Comparison> {
  const [before, after] = [snapshotOf(left.folds.catalog, left), snapshotOf(right.folds.catalog, right)];
  const gaps = catalogGaps(before, after, ['the first', 'the second']);
  const found: Comparison = { catalog: [], gaps, calls: [], sameCalls: 0 };
  for (const change of catalogChanges(before, after, ignore)) {
    found.catalog.push(change);
    await pause?.();
  }

  const [ours, theirs] = [sideOf(left), sideOf(right)];
  const partners = await pairCalls(ours, theirs, pause);
  const forkAlike = ({ fork }: Call, other: Call) => {
    const parent = fork && fork.round === other.fork?.round && ours.calls.byRequest.get(fork.call);
    return parent && partners.get(parent)?.seq === other.fork?.call;
  };
  for (const call of ours.calls.all) {
    const partner = partners.get(call);
    const compare = partner && forkAlike(call, partner) ? branchDifferences : wholeDifferences;
    const change = partner ? changeOf([call, ours], [partner, theirs], ignore, compare) : alone(call, ours, 'left');
    if (change) found.calls.push(change);
    else found.sameCalls++;
    await pause?.();
  }
  for (const call of theirs.calls.all) if (!partners.has(call)) found.calls.push(alone(call, theirs, 'right'));
  return found;
}

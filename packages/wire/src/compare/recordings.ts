// Compares two recordings: their latest catalogs, and their calls.
import { differences } from '../diff.ts';
import { type Call, callSubject } from '../folds/call.ts';
import type { Folds } from '../folds/folds.ts';
import { addTo } from '../maps.ts';
import { withoutMaskNumbers } from '../masks.ts';
import { type EventStore, storedFrame } from '../store.ts';
import { askedIn, callDocument, type FrameTexts, paramsOf } from './call-document.ts';
import { canonicalJson } from './canonical.ts';
import { catalogChanges, catalogGaps, snapshotOf } from './catalogs.ts';
import type { Change } from './change.ts';
import { hashOf } from './json-index.ts';
import type { PathPattern } from './path.ts';

/** A recording on disk, in memory or still being written. */
export type Comparable = EventStore & { folds: Folds };

export interface Comparison {
  catalog: Change[];
  /** What could not be compared in full, in words. */
  gaps: string[];
  calls: Change[];
  /** How many calls are the same on both sides. */
  sameCalls: number;
}

type Pause = () => Promise<void> | undefined;

/** One call, with the means to read it. */
interface Run {
  call: Call;
  text: FrameTexts;
}

export const runIn = (store: EventStore, call: Call): Run => ({
  call,
  text: (seq) => withoutMaskNumbers(storedFrame(store, seq)),
});

const withParams = ({ call, text }: Run) => `${call.method} ${canonicalJson(paramsOf(call, text))}`;
const withAnswers = (run: Run) =>
  run.call.rounds
    .flatMap((round) => askedIn(round, run.text))
    .reduce(
      (key, [{ kind }, answer = 'null']) => (kind === 'roots' ? key : `${key} ${canonicalJson(answer)}`),
      withParams(run),
    );

/** From the surest sign that two calls are the same one to the weakest. Calls that share one are paired in order. */
const SIGNS = [withAnswers, withParams, ({ call }: Run) => callSubject(call)];

/** Keeps no payload in memory. A rare collision pairs two other calls, whose differences are then shown. */
const digestOf = (sign: string) => (hashOf(sign) >>> 0) * 2 ** 21 + (hashOf(sign, sign.length) >>> 11);

/** For each call that has a partner, on either side, that partner. */
async function pairCalls(left: Comparable, right: Comparable, pause: Pause | undefined): Promise<Map<Call, Call>> {
  const partners = new Map<Call, Call>();
  const unpaired = ({ folds }: Comparable) => folds.calls.all.filter((call) => !partners.has(call));
  for (const sign of SIGNS) {
    const [ours, theirs] = [unpaired(left), unpaired(right)];
    if (ours.length === 0 || theirs.length === 0) break;
    const waiting = new Map<number, Call[]>();
    // Both sides are read forwards, which a file does far faster.
    for (const call of theirs) {
      const key = digestOf(sign(runIn(right, call)));
      addTo(waiting, key, call);
      await pause?.();
    }
    for (const calls of waiting.values()) calls.reverse();
    for (const call of ours) {
      const partner = waiting.get(digestOf(sign(runIn(left, call))))?.pop();
      if (partner) partners.set(call, partner).set(partner, call);
      await pause?.();
    }
  }
  return partners;
}

/** How the second of two calls differs from the first, if it does. */
export function callChange(left: Run, right: Run, ignore: readonly PathPattern[] = []): Change | undefined {
  const find = () => differences(callDocument(left.call, left.text), callDocument(right.call, right.text), ignore);
  if (find().next().done) return undefined;
  const fails = left.call.status === 'complete' && right.call.status.endsWith('error');
  return {
    of: 'calls',
    name: callSubject(right.call),
    change: 'changed',
    breaking: fails && withAnswers(left) === withAnswers(right) ? ['The same call now ends in an error.'] : [],
    differences: find,
    seq: { left: left.call.seq, right: right.call.seq },
  };
}

function alone({ call, text }: Run, side: 'left' | 'right'): Change {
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
  left: Comparable,
  right: Comparable,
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

  const partners = await pairCalls(left, right, pause);
  for (const call of left.folds.calls.all) {
    const [run, partner] = [runIn(left, call), partners.get(call)];
    const change = partner ? callChange(run, runIn(right, partner), ignore) : alone(run, 'left');
    if (change) found.calls.push(change);
    else found.sameCalls++;
    await pause?.();
  }
  for (const call of right.folds.calls.all)
    if (!partners.has(call)) found.calls.push(alone(runIn(right, call), 'right'));
  return found;
}

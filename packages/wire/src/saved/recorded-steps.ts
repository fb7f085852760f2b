// Chooses what a replay of a recording sends.
import { CLIENT_FEATURES, type ClientSettings } from '../api.ts';
import { probeNameIn } from '../events.ts';
import { type Call, rootOf } from '../folds/call.ts';
import { reduceRounds } from '../folds/lineage.ts';
import { declaredExtension } from '../extensions.ts';
import { FAILURE_WORDS } from '../folds/row-text.ts';
import type { Row } from '../folds/row.ts';
import { textAt } from '../json/spans.ts';
import { asObject, isObject, parseJson } from '../json/values.ts';
import { oncePer } from '../maps.ts';
import { META } from '../protocol.ts';
import { type EventStore, type Recorded, storedFrame } from '../store.ts';
import { answersOf, editedCalls, recordedCall, runsTheConnection, whyNotRepeatable } from './recorded-call.ts';
import type { ReplayStep, Trail } from './saved-call.ts';

function whyNoReply({ failure, reply, task }: Call): string | undefined {
  if (failure) return `It ended with no reply to compare (${FAILURE_WORDS[failure.kind]}).`;
  if (reply === undefined) return 'It had not ended when the recording did.';
  return task?.gone ? 'Its task was gone before it gave a result.' : undefined;
}

function typedFrame(store: EventStore, { seq, kind, from, method }: Row): ReplayStep | undefined {
  if (from !== 'client' || (kind !== 'malformed' && kind !== 'notification')) return undefined;
  if (kind === 'malformed') return { seq, name: 'malformed frame', skipped: 'It is not a request.' };
  const event = store.read(seq);
  if (event.type !== 'frame' || event.auto) return undefined;
  return { seq, name: method ?? '', skipped: 'It is a notification, which has no reply to compare.' };
}

/** Gives a name, or "name 2" if that is taken. */
export function uniqueNames(taken: Iterable<string> = []): (name: string) => string {
  const used = new Set(taken);
  const counts = new Map<string, number>();
  return (name) => {
    let [unique, count] = [name, counts.get(name) ?? 1];
    while (used.has(unique)) unique = `${name} ${++count}`;
    counts.set(name, count);
    used.add(unique);
    return unique;
  };
}

export const callTitle = ({ method, name }: Pick<Call, 'method' | 'name'>): string =>
  name?.trim().slice(0, 200) || method.trim() || 'call';

/** The person's calls in order, read one at a time. Listing, probes and what runs the connection are left out. */
export function* recordedSteps(recording: Recorded): Generator<ReplayStep> {
  const { folds } = recording;
  const unique = uniqueNames();
  const isEdited = editedCalls(recording);
  const originOf = oncePer((_root: Call): Trail => ({ count: 0 }));
  const trailOf = reduceRounds<Trail>(
    folds.calls,
    (call) => originOf(folds.calls.byRequest.get(rootOf(call)) ?? call),
    (trail, round) =>
      answersOf(recording, round).reduce<Trail>(
        (before, answer) => ({ count: before.count + 1, answer, before }),
        trail,
      ),
  );
  const typed = folds.rows.inOrder.filter(({ kind }) => kind === 'malformed' || kind === 'notification');
  for (const each of [...folds.calls.all, ...typed].sort((one, other) => one.seq - other.seq)) {
    if ('kind' in each) {
      const step = typedFrame(recording, each);
      if (step) yield { ...step, name: unique(step.name) };
      continue;
    }
    const { seq, experiment } = each;
    if (folds.exchanges.bySeq.get(seq)?.from !== 'client' || probeNameIn(each) !== undefined) continue;
    const name = unique(each.fork && !experiment ? `${callTitle(each)} branch` : callTitle(each));
    const skipped = whyNotRepeatable(recording, each, isEdited) ?? whyNoReply(each);
    if (skipped) {
      yield { seq, name, skipped };
      continue;
    }
    const own = each.rounds.flatMap((round) => answersOf(recording, round));
    const trail = folds.calls.isForked(each) ? trailOf(each) : undefined;
    yield { seq, tookMs: each.serverMs, trail, ...recordedCall(recording, each, name, own) };
  }
}

/** What the recorded client said that it could be asked, since a server may ask only for that. */
export function recordedFeatures(recording: Recorded): ClientSettings['features'] | undefined {
  const { calls, exchanges } = recording.folds;
  const call = calls.all.find(({ method }) => !runsTheConnection(method));
  const opening = [...exchanges.bySeq.values()].find(
    ({ method, conn }) => method === 'initialize' && conn === call?.conn,
  );
  const declared = parseJson(
    textAt(storedFrame(recording, call?.seq), ['params', '_meta', META.capabilities]) ??
      textAt(storedFrame(recording, opening?.seq), ['params', 'capabilities']),
  );
  if (!isObject(declared)) return undefined;
  const modes = asObject(declared.elicitation);
  // An elicitation capability that names no mode means forms.
  const form = modes.form ?? (modes.url ? undefined : declared.elicitation);
  const features = {
    form,
    url: modes.url,
    sampling: declared.sampling,
    roots: declared.roots,
    // A 2025-11-25 client declares nothing in order to ask for tasks.
    tasks: declaredExtension(declared, 'tasks') ?? calls.all.some(({ task }) => task),
    apps: declaredExtension(declared, 'apps'),
    skills: declaredExtension(declared, 'skills'),
  };
  return CLIENT_FEATURES.filter((feature) => features[feature]);
}

/** Whether the server was given roots outside any call, and so not as an answer that a replay repeats. */
export function hadRoots(recording: Recorded): boolean {
  const { calls, exchanges } = recording.folds;
  return [...exchanges.bySeq.values()].some(
    ({ seq, method, reply }) =>
      method === 'roots/list' &&
      !calls.byRequest.has(seq) &&
      textAt(storedFrame(recording, reply), ['result', 'roots', 0]),
  );
}

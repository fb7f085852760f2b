// Does what the steps call for. Each sends its call once, and first whatever that call builds on.
import { asString, isUnderWay, LISTS, messageOf, objectText, type ServerState } from '@wirebench/wire';
import { expandTemplate, paramsFor } from '../request/shape.ts';
import { fillRequest } from '../request/useRequest.ts';
import { showServer, stateOf } from '../shell/openServers.ts';
import { ask } from '../source/hooks.ts';
import { servers, source } from '../source/live.ts';
import { currentSelection, select } from '../source/selection.ts';
import { pointedOut } from '../traffic/showRow.ts';
import { createStore } from '../ui/store.ts';
import { ORDER_ANSWERS, openRound, suggestion } from './answers.ts';
import { booksFound, CALL } from './basics.tsx';
import { QUESTIONS } from './conversations.tsx';
import { type CallEvidence, callEvidence } from './evidence.ts';
import { type Progress, progress, setProgress } from './progress.ts';
import type { CallingStep } from './step.ts';
import { stepAt } from './steps.ts';

/** `leads` counts the times that the person asked to be led somewhere. */
export const activity = createStore<{ busy: boolean; leads: number; problem?: string }>({ busy: false, leads: 0 });

const isStarting = ({ connection }: ServerState) =>
  connection.status === 'connecting' || (connection.status === 'ready' && !connection.listed);

/** Throws once the person has left, which stops whatever was under way. */
function now(): Progress {
  const current = progress.get();
  if (!current) throw new Error('The tour has ended.');
  return current;
}
const update = (change: Partial<Progress>) => setProgress({ ...now(), ...change });

async function attempt(work: () => Promise<unknown>): Promise<void> {
  const { leads } = activity.get();
  activity.set({ busy: true, leads });
  const problem = await work().then(() => undefined, messageOf);
  activity.set({ busy: false, leads: leads + 1, problem });
}

/** The tour's server, opened or restarted if need be. */
async function bookshop(): Promise<ServerState> {
  let id = stateOf(now().server)?.id;
  if (id === undefined) {
    id = await source.ask('openTourServer', {});
    update({ server: id, calls: {} });
    await showServer(id);
  } else if (stateOf(id)?.connection.status === 'failed') {
    const failed = stateOf(id)?.connection;
    await ask(id, 'restart', {});
    await servers.until(() => stateOf(id)?.connection !== failed);
  }
  await servers.until((all) => !all?.some((server) => server.id === id && isStarting(server)));
  const server = stateOf(id);
  if (server?.connection.status !== 'ready') throw new Error('The demo server is not running.');
  return server;
}

async function answer(evidence: CallEvidence): Promise<void> {
  const round = openRound(evidence);
  if (round) await ask(evidence.server, 'answer', { asked: round.asked, answers: suggestion(evidence, round).answers });
}

/** A step's call once it has ended, with any question answered. */
async function ended(server: ServerState, step: CallingStep): Promise<CallEvidence> {
  const run = await callOf(server, step);
  for (;;) {
    const version = stateOf(server.id)?.versions.calls;
    const evidence = await callEvidence(server.id, run);
    if (!isUnderWay(evidence.call)) return evidence;
    await answer(evidence);
    await servers.until(() => stateOf(server.id)?.versions.calls !== version);
  }
}

async function paramsOf(server: ServerState, { item, sends }: CallingStep): Promise<string> {
  const isbn = async () => {
    const found = asString(booksFound(await ended(server, CALL))[0]?.isbn);
    if (found) return found;
    forget(CALL);
    throw new Error('The search found no book to go on with.');
  };
  const args = JSON.stringify('args' in sends ? await sends.args(isbn) : {});
  fillRequest(server.target, item, objectText([['arguments', args]]));
  return paramsFor(item.key, item.kind === 'templates' ? expandTemplate(item.key, args) : undefined, args, undefined);
}

/** Answers the last round of a step's call anew, unless the person has forked it already. */
async function fork(server: ServerState, step: CallingStep): Promise<number> {
  const evidence = await ended(server, step);
  const own = evidence.story.branches.rows.findLast((each) => each.fork && each.status !== 'failed');
  if (own) return own.seq;
  const round = evidence.call.rounds.at(-1);
  if (round) return ask(server.id, 'fork', { request: round.request, answers: suggestion(evidence, round).answers });
  forget(step);
  throw new Error(`${step.item.key} asked no question, so there is no round to fork.`);
}

async function callOf(server: ServerState, step: CallingStep): Promise<number> {
  const known = now().calls[step.title];
  if (known !== undefined) return known;
  const { sends, item } = step;
  const seq =
    'forks' in sends
      ? await fork(server, sends.forks)
      : await ask(server.id, 'call', { method: LISTS[item.kind].use, params: await paramsOf(server, step) });
  update({ calls: { ...now().calls, [step.title]: seq } });
  return seq;
}

const forget = ({ title }: CallingStep) => update({ calls: { ...now().calls, [title]: undefined } });

export const goTo = (index: number) =>
  attempt(async () => {
    update({ step: index });
    const step = stepAt(index);
    if (step.kind === 'eras' && now().eras) return;
    const server = await bookshop();
    if (step.kind === 'calling') await callOf(server, step);
    if (step.kind !== 'eras') return;
    const params = await paramsOf(server, QUESTIONS);
    update({ eras: await source.ask('callInBothEras', { params, answers: ORDER_ANSWERS }) });
  });

export function runAgain(): Promise<void> {
  const step = stepAt(now().step);
  if (step.kind === 'calling') forget(step);
  return goTo(now().step);
}

export const answerFor = (evidence: CallEvidence) =>
  attempt(async () => {
    await bookshop();
    await answer(evidence);
  });

export const leadBack = () => activity.set({ ...activity.get(), leads: activity.get().leads + 1 });

/** Ends the tour and those of its calls that are still open. The bookshop stays, to be explored. */
export function leave(): void {
  const { server, calls } = now();
  setProgress(undefined);
  pointedOut.set(undefined);
  const open = stateOf(server);
  if (currentSelection().server === 'tour') select({ server: open?.id ?? 'new' }, 'replace');
  if (open) for (const run of Object.values(calls)) if (run) void cancelIfOpen(open.id, run).catch(() => {});
}

async function cancelIfOpen(server: string, run: number): Promise<void> {
  const { call } = await ask(server, 'story', { run });
  if (call && isUnderWay(call)) await ask(server, 'cancel', { call: run });
}

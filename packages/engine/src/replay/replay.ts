// The one runner of saved calls and recordings, for the page and the command line.
import {
  type Call,
  type CallVerdict,
  type Failure,
  LONGEST_TIMER_MS,
  objectText,
  ownReplyOf,
  parseIgnores,
  type ReplayStep,
  type SavedCall,
  type SentStep,
  storedFrame,
  textAt,
} from '@wirebench/wire';
import type { Answerer } from '../calls.ts';
import type { Client } from '../client.ts';
import { DEFAULT_TIMEOUT_MS } from '../connector.ts';
import type { Outcome, Sent } from '../pending.ts';
import { Refusal } from '../refusal.ts';
import { AnswerSheet } from './answer-sheet.ts';
import { onlyValueAt, type Shortfall, shortfall } from './expectations.ts';
import { ForkPoints, type LiveRound } from './fork-points.ts';
import { comparable, withSecrets } from './secrets.ts';
import { withoutSuspects, withWithheld } from './withheld.ts';

export interface ReplayOptions {
  /** For every call, beside its own. */
  ignore?: readonly string[];
  /** Answer a question whose message has changed. */
  reworded?: boolean;
  /** The rules that the server broke in a call, each as a sentence. The engine knows no rules. */
  findingsOn(call: number): Promise<string[]>;
  /** Cancels the call that is under way. No verdict follows. */
  signal?: AbortSignal;
}

/** What the server did, masked, for a file that is to accept it. */
export interface Seen {
  call: SavedCall;
  /** Every path that was ignored. */
  ignore: readonly string[];
  reply?: string;
  /** By the index of their answers, the questions that have changed and those that were not asked. */
  changed: Map<number, string>;
  unasked: number[];
  /** Once this is accepted, the call passes. */
  settles: boolean;
}

export interface Replayed {
  verdict: CallVerdict;
  /** Given if there is anything to accept. */
  seen?: Seen;
}

/** A call may take this many times as long as it did when it was recorded, whatever the timeout. */
const SLOW_FACTOR = 3;

const unjudged = (
  name: string,
  status: 'error' | 'skipped',
  reason: string,
  failure?: Failure['kind'],
): CallVerdict => ({
  name,
  status,
  reasons: [reason],
  differences: [],
  failure,
});

/** The reply's own member, without the envelope. */
const replyOf = (frame: string, { status }: Call) => {
  const member = status === 'error' ? 'error' : 'result';
  return objectText([[member, textAt(frame, [member])]]);
};

interface Driving {
  sheet: AnswerSheet;
  limitMs: number;
  signal?: AbortSignal;
  /** Hears of each round that could be forked, before it is answered. */
  onRound(this: void, round: LiveRound): void;
}

/** Takes a call to its end, from its start or `from` a live round. There it is not sent if the sheet has no answer. */
async function drive(
  { calls, recorder }: Client,
  start: { method: string; params?: string; from?: LiveRound },
  { sheet, limitMs, signal, onRound }: Driving,
): Promise<{ call?: Call; outcome: Outcome }> {
  const answerer: Answerer = (questions, by) => {
    if (call && by === 'result') onRound({ request: call.request, questions });
    return sheet.answerer(questions, by);
  };
  let sent: Sent;
  if (start.from) {
    const answers = sheet.answerer(start.from.questions, 'result');
    if ('kind' in answers) return { outcome: { kind: 'failure', failure: answers } };
    sent = await calls.fork(start.from.request, answers, { answerer, limitMs });
  } else sent = calls.start(start.method, start.params, { answerer, limitMs });
  const call = recorder.folds.calls.byRequest.get(sent.seq);
  const cancel = () => calls.cancel(sent.seq);
  signal?.addEventListener('abort', cancel);
  return { call, outcome: await sent.outcome.finally(() => signal?.removeEventListener('abort', cancel)) };
}

async function send(client: Client, saved: SentStep, forks: ForkPoints, options: ReplayOptions): Promise<Replayed> {
  const { name, method, expect, tookMs = 0 } = saved;
  const route = forks.routeOf(saved);
  if ('missedBy' in route) {
    const reason = `It was not sent, since ${JSON.stringify(route.missedBy)} did not get to the round that it forks.`;
    return { verdict: unjudged(name, 'error', reason) };
  }
  const { masker } = client.recorder;
  const mask = (text: string) => comparable(masker, text);
  const ignored = [...(options.ignore ?? []), ...saved.ignore];
  const ignore = parseIgnores(ignored);
  const withheld = new Set<string>();
  const outgoing = (text: string) => withSecrets(masker, withWithheld(masker, text, withheld));
  const answers = route.answers.map((each) => ({ ...each, answer: outgoing(each.answer) }));
  const hasRoots = client.settings.roots.length > 0;
  const sheet = new AnswerSheet(answers, { ignore, mask, hasRoots, reworded: options.reworded, first: route.first });
  const { timeoutMs = DEFAULT_TIMEOUT_MS } = client.options;
  const limitMs = Math.min(LONGEST_TIMER_MS, Math.max(timeoutMs, SLOW_FACTOR * tookMs, expect.withinMs ?? 0));
  const params = saved.params && outgoing(saved.params);
  const onRound = (round: LiveRound) => sheet.inOrder && forks.reached(route, sheet.furthest, round);
  const { call, outcome } = await drive(
    client,
    { method, params, from: route.from },
    { sheet, limitMs, signal: options.signal, onRound },
  );
  forks.ended(route, sheet.furthest, name);

  const timing = { call: call?.seq, ms: call?.serverMs };
  if (!sheet.derailed && outcome.kind === 'failure') {
    const { kind, message, stderr } = outcome.failure;
    const reason = masker.text(stderr ? `${message} Its last stderr:\n${stderr}` : message);
    return { verdict: { ...unjudged(name, 'error', reason, kind), ...timing } };
  }
  const changed = new Map(Array.from(sheet.changed, ([index, text]) => [index, withoutSuspects(text, withheld)]));
  const seen: Seen = { call: saved, ignore: ignored, changed, unasked: [], settles: false };
  let short: Shortfall = { reasons: [], differences: [] };
  if (!sheet.derailed && outcome.kind === 'reply' && call) {
    const reply = mask(replyOf(ownReplyOf(call.task, storedFrame(client.recorder, outcome.seq)), call));
    const equals = (expect.equals ?? []).map(([path, value]): [string, string] => [path, mask(value)]);
    short = shortfall({ ...expect, equals, reply: expect.reply && mask(expect.reply) }, call, reply, ignore);
    if (expect.noFindings) short.reasons.push(...(await options.findingsOn(call.seq)));
    if (short.differences.length > 0) seen.reply = withoutSuspects(reply, withheld);
    seen.unasked = sheet.conclude();
    seen.settles = short.reasons.length === 0 && equals.every(([path]) => onlyValueAt(reply, path) !== undefined);
  }
  const reasons = [...sheet.reasons, ...short.reasons].map(mask);
  const differences = sheet.differences.concat(short.differences);
  const status = reasons.length + differences.length > 0 ? 'failed' : 'passed';
  const news = seen.changed.size + seen.unasked.length + short.differences.length > 0;
  return { verdict: { name, status, reasons, differences, ...timing }, seen: news ? seen : undefined };
}

/** Sends each call once the one before it has ended, and judges it. It asks nobody, and never restarts the server. */
export async function* replay(
  client: Client,
  steps: Iterable<ReplayStep>,
  options: ReplayOptions,
): AsyncGenerator<Replayed> {
  const forks = new ForkPoints();
  for (const step of steps) {
    if (options.signal?.aborted) return;
    if ('skipped' in step) {
      yield { verdict: unjudged(step.name, 'skipped', step.skipped) };
      continue;
    }
    const replayed = await send(client, step, forks, options).catch((error: unknown): Replayed => {
      if (!(error instanceof Refusal)) throw error;
      return client.state.status === 'ready'
        ? { verdict: unjudged(step.name, 'error', `It cannot be replayed. ${error.message}`) }
        : { verdict: unjudged(step.name, 'error', 'It was not sent, since the server had gone.', 'transport') };
    });
    if (!options.signal?.aborted) yield replayed;
  }
}

/** The verdict of a call whose file has accepted what was seen. */
export const afterAccepting = ({ verdict, seen }: Replayed): CallVerdict =>
  seen ? { ...verdict, status: seen.settles ? 'passed' : 'failed', updated: true } : verdict;

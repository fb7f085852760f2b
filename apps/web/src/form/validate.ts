// Checks values in a worker with a deadline, so that no schema can hang the page.
import type { Question, Verdict } from './check/check.ts';
import type { Problem } from './check/explain.ts';

const DEADLINE_MS = 1000;
const KEPT = 8;

const NO_WORKER: Verdict = { problems: [], unchecked: 'The validator could not be loaded.' };
const TOO_SLOW: Verdict = { problems: [], unchecked: 'Checking against this schema takes too long.' };
const SLOW_PATTERNS = 'A pattern in the schema took too long, so its patterns are skipped.';

let started: Promise<Worker | undefined> | undefined;

function start(): Promise<Worker | undefined> {
  const worker = new Worker(new URL('./check/check.worker.ts', import.meta.url), { type: 'module' });
  return new Promise((resolve) => {
    worker.addEventListener('message', () => resolve(worker), { once: true });
    worker.addEventListener('error', () => resolve(undefined), { once: true });
  });
}

/** The worker's verdict, or undefined if it ran out of time. Its start-up does not count against the deadline. */
async function ask(question: Question): Promise<Verdict | undefined> {
  const worker = await (started ??= start());
  if (!worker) {
    started = undefined;
    return NO_WORKER;
  }
  return new Promise((resolve) => {
    const deadline = setTimeout(() => {
      worker.terminate();
      started = undefined;
      resolve(undefined);
    }, DEADLINE_MS);
    const answer = ({ data }: MessageEvent<Verdict>) => {
      clearTimeout(deadline);
      resolve(data);
    };
    worker.addEventListener('message', answer, { once: true });
    worker.postMessage(question);
  });
}

/** Schemas that have run out of time, so that none is waited for again. */
const slow = new Map<string, 'patterns' | 'whole'>();

async function judge(schema: string, json: string): Promise<Verdict> {
  const known = slow.get(schema);
  if (known === 'whole') return TOO_SLOW;
  const verdict = await ask({ schema, json, skipPatterns: known === 'patterns' });
  if (verdict) return known ? { ...verdict, unchecked: SLOW_PATTERNS } : verdict;
  slow.set(schema, !known && schema.includes('"pattern') ? 'patterns' : 'whole');
  return judge(schema, json);
}

let recent: { schema: string; json: string; verdict: Promise<Verdict> }[] = [];

/** Never rejects. The form asks as the person types, so by the time of Run the answer is at hand. */
export function verdictOn(schema: string, json: string): Promise<Verdict> {
  const known = recent.find((each) => each.json === json && each.schema === schema);
  if (known) return known.verdict;
  const verdict = Promise.resolve(recent[0]?.verdict).then(() => judge(schema, json));
  recent = [{ schema, json, verdict }, ...recent.slice(0, KEPT)];
  return verdict;
}

/** What is wrong with `json`. What cannot be checked is no problem: the form names it, and Run goes ahead. */
export const schemaProblems = async (schema: string, json: string): Promise<Problem[]> =>
  (await verdictOn(schema, json)).problems;

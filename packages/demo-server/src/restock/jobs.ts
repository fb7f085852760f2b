// A restock is a small file, and its state follows from the clock. So it goes on while no process of the shop runs.
import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { CallToolResult, ElicitRequestFormParams } from '@modelcontextprotocol/server';
import * as z from 'zod';
import { cacheFolder } from '../cache-folder.ts';
import { say } from '../tools/replies.ts';

export const TTL_MS = 30 * 60_000;
export const POLL_MS = 250;
const STEP_MS = 800;
const SUPPLIERS = ['Quill & Crate', 'Northern Bindery'];

export const QUESTION = {
  message: 'Which supplier should send them?',
  requestedSchema: {
    type: 'object',
    properties: { supplier: { type: 'string', enum: SUPPLIERS } },
    required: ['supplier'],
  },
} satisfies ElicitRequestFormParams;

export interface Wanted {
  title: string;
  copies: number;
}

interface Job extends Wanted {
  createdAt: number;
  /** With no supplier, the question was turned down. */
  answered?: { at: number; supplier?: string };
  cancelledAt?: number;
}

export interface JobState {
  taskId: string;
  status: 'working' | 'input_required' | 'completed' | 'cancelled';
  statusMessage: string;
  createdAt: string;
  lastUpdatedAt: string;
}

export const resultOf = ({ title, copies }: Wanted, supplier: string | undefined): CallToolResult =>
  say(supplier ? `${supplier} is sending ${copies} × ${title}.` : 'No supplier was chosen, so nothing was ordered.');

/** The supplier that an answer names; null if the answer is not one that the question allows. */
export function supplierIn({ action, content }: Record<string, unknown>): string | undefined | null {
  if (action === 'decline' || action === 'cancel') return undefined;
  return z.object({ supplier: z.enum(SUPPLIERS) }).safeParse(content).data?.supplier ?? null;
}

const folder = () => join(cacheFolder(), 'restocks');

function write(id: string, job: Job): void {
  const draft = join(folder(), randomUUID());
  writeFileSync(draft, JSON.stringify(job), { mode: 0o600 });
  renameSync(draft, join(folder(), id));
}

function read(id: string): Job | undefined {
  const path = join(folder(), id);
  if (!/^[\da-f-]{36}$/.test(id) || !statSync(path, { throwIfNoEntry: false })) return undefined;
  const job = JSON.parse(readFileSync(path, 'utf8')) as Job;
  return Date.now() < job.createdAt + TTL_MS ? job : undefined;
}

function phaseOf({ createdAt, answered, cancelledAt }: Job): [JobState['status'], string, since: number] {
  const now = Date.now();
  if (cancelledAt !== undefined) return ['cancelled', 'Called off', cancelledAt];
  if (answered && now >= answered.at + STEP_MS) return ['completed', 'Done', answered.at + STEP_MS];
  if (answered) return ['working', answered.supplier ? 'Placing the order' : 'Telling the suppliers', answered.at];
  if (now >= createdAt + STEP_MS) return ['input_required', 'Two suppliers have it', createdAt + STEP_MS];
  return ['working', 'Asking the suppliers', createdAt];
}

function stateOf(taskId: string, job: Job): JobState {
  const [status, statusMessage, since] = phaseOf(job);
  const [createdAt = '', lastUpdatedAt = ''] = [job.createdAt, since].map((at) => new Date(at).toISOString());
  return { taskId, status, statusMessage, createdAt, lastUpdatedAt };
}

export function startJob(wanted: Wanted): JobState {
  mkdirSync(folder(), { recursive: true, mode: 0o700 });
  for (const path of readdirSync(folder()).map((name) => join(folder(), name)))
    if ((statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Infinity) < Date.now() - TTL_MS)
      rmSync(path, { force: true });
  const [id, job] = [randomUUID(), { ...wanted, createdAt: Date.now() }];
  write(id, job);
  return stateOf(id, job);
}

export function findJob(id: string): { state: JobState; result: CallToolResult } | undefined {
  const job = read(id);
  return job && { state: stateOf(id, job), result: resultOf(job, job.answered?.supplier) };
}

/** An answer counts only while the question is open. */
export function answerJob(id: string, supplier: string | undefined): void {
  const job = read(id);
  if (job && phaseOf(job)[0] === 'input_required') write(id, { ...job, answered: { at: Date.now(), supplier } });
}

/** Whether there was still something to cancel. */
export function cancelJob(id: string): boolean {
  const job = read(id);
  if (!job || /completed|cancelled/.test(phaseOf(job)[0])) return false;
  write(id, { ...job, cancelledAt: Date.now() });
  return true;
}

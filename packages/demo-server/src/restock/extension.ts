// Restocks as tasks of the extension, for clients of 2026-07-28.
import { ProtocolError, ProtocolErrorCode } from '@modelcontextprotocol/server';
import { TasksExtension } from '@modelcontextprotocol/server/ext/tasks';
import * as z from 'zod';
import { answerJob, cancelJob, findJob, POLL_MS, QUESTION, startJob, supplierIn, TTL_MS } from './jobs.ts';

const TIMES = { ttlMs: TTL_MS, pollIntervalMs: POLL_MS };
const wanted = z.object({ title: z.string(), copies: z.number() });

export const restockTasks = new TasksExtension({
  create: async ({ context }) => ({ ...startJob(wanted.parse(context)), ...TIMES }),

  async get(id) {
    const job = findJob(id);
    if (!job) return undefined;
    const { status, ...common } = { ...job.state, ...TIMES };
    if (status === 'completed') return { ...common, status, result: job.result };
    if (status !== 'input_required') return { ...common, status };
    return { ...common, status, inputRequests: { supplier: { method: 'elicitation/create', params: QUESTION } } };
  },

  async update(id, { supplier: answer }) {
    if (!findJob(id)) return false;
    if (!answer) return true;
    const supplier = supplierIn({ ...answer });
    if (supplier === null)
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, 'That is not one of the suppliers.');
    answerJob(id, supplier);
    return true;
  },

  cancel: async (id) => cancelJob(id) || findJob(id) !== undefined,
});

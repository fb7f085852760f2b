// Restocks as tasks of 2025-11-25. The SDK knows that revision's messages, and leaves serving them to us.
import { setTimeout as sleep } from 'node:timers/promises';
import { type McpServer, ProtocolError, ProtocolErrorCode } from '@modelcontextprotocol/server';
import * as z from 'zod';
import { answerJob, cancelJob, findJob, type JobState, POLL_MS, QUESTION, supplierIn, TTL_MS } from './jobs.ts';

const params = z.object({ taskId: z.string() });
const answer = z.object({
  action: z.enum(['accept', 'decline', 'cancel']),
  content: z.record(z.string(), z.string()).optional(),
});

export const legacyTask = (state: JobState) => ({ ...state, ttl: TTL_MS, pollInterval: POLL_MS });

function requireJob(id: string) {
  const job = findJob(id);
  if (!job) throw new ProtocolError(ProtocolErrorCode.InvalidParams, 'Task not found');
  return job;
}

export function serveLegacyTasks({ server }: McpServer): void {
  server.registerCapabilities({ tasks: { cancel: {}, requests: { tools: { call: {} } } } });
  server.setRequestHandler('tasks/get', { params }, ({ taskId }) => legacyTask(requireJob(taskId).state));
  server.setRequestHandler('tasks/cancel', { params }, ({ taskId }) => {
    const { status } = requireJob(taskId).state;
    if (!cancelJob(taskId)) throw new ProtocolError(ProtocolErrorCode.InvalidParams, `The task is already ${status}.`);
    return legacyTask(requireJob(taskId).state);
  });
  server.setRequestHandler('tasks/result', { params }, async ({ taskId }, { mcpReq }) => {
    const _meta = { 'io.modelcontextprotocol/related-task': { taskId } };
    const { signal } = mcpReq;
    for (; ; await sleep(POLL_MS / 5, undefined, { signal })) {
      const { state, result } = requireJob(taskId);
      if (state.status === 'completed') return { ...result, _meta };
      if (state.status === 'cancelled')
        throw new ProtocolError(ProtocolErrorCode.InternalError, 'The task was cancelled.');
      if (state.status !== 'input_required') continue;
      const question = { method: 'elicitation/create', params: { ...QUESTION, _meta } };
      const supplier = supplierIn(await mcpReq.send(question, answer, { timeout: TTL_MS, signal }));
      if (supplier !== null) answerJob(taskId, supplier);
    }
  });
}
